not_a_game = { $given } não é um jogo. Use { $choices }.
not_a_level = { $given } não é um nível. Use { $choices }.
not_a_category = { $given } não é uma categoria. Use { $choices }.
not_a_requirement = { $given } não é um tipo de palavra a exigir. Use { $choices }.
not_a_move = { $given } não é uma jogada. Use { $choices }.
not_a_phase = { $given } não é uma fase. Use { $choices }.
not_an_outcome = { $given } não é um desfecho. Use { $choices }.
not_a_result = { $given } não é um resultado. Use { $choices }.
not_a_timer = { $given } não é um tempo. Use segundos inteiros, auto ou off.
not_a_direction = { $given } não é uma direção. Use { $choices }.
not_a_length = { $given } não é um tamanho. Use um número de letras, ou random.

record_is_newer = este jogo foi guardado por um Wordtwirl mais recente (formato { $format }). Atualize para abri-lo.
record_is_damaged = a gravação deste jogo está danificada no evento { $event }. Use outra cópia.
profile_of_other_format = é de outro formato
profile_cut_short = está cortado
profile_unreadable_at = está danificado na linha { $line }, coluna { $column }
profile_has_bad_name = um nome é longo demais ou tem caracteres de controle
profile_has_bad_score = uma pontuação está fora dos limites
profile_has_bad_list = o nome ou as palavras de uma lista foram alterados
profile_has_bad_level = um nível ou suas estrelas estão fora dos limites
profile_has_long_key = um identificador ou uma palavra passa do tamanho máximo

left_out_game = o jogo { $id }
left_out_rows =
    { $count ->
        [one] parte da tabela “{ $table }”
       *[other] { $count } partes da tabela “{ $table }”
    }
left_out_settings = os ajustes ({ $cause })

settings_lack_field = campo desconhecido { $name }
section_lacks_field = campo desconhecido { $name }; { $game } tem { $known }
setting_is_null = { $name } não pode ser null
body_not_an_object = não é um objeto JSON
body_broken_off = foi interrompido
body_has_unknown_option = não há opção chamada { $name }

socket_room_closed = A sala fechou.
socket_database_unavailable = A base de dados está indisponível.
socket_needs_text = Envie texto.
socket_frame_refused = Envie UTF-8, dentro do limite de 16 KiB.
socket_unreadable = Não é possível ler essa mensagem.

the_database = A base de dados
the_postgres_database = A base de dados PostgreSQL
the_postgres_database_on = A base de dados PostgreSQL em { $host }
store_lacks_number = falta um número
store_lacks_text = falta um texto
store_has_foreign_tables = contém tabelas de outro programa
store_file_moved = o arquivo foi movido ou apagado
store_file_unopened = não é possível abrir o arquivo
store_too_slow = não respondeu em 10 segundos
store_connection_lost = a conexão caiu
store_not_utf8 = a codificação não é UTF8, por isso crie uma com createdb --encoding UTF8
store_request_failed = um pedido falhou
store_server_stopping = o servidor está parando
store_written_twice = isso já estava guardado
postgres_url_unreadable = Não é possível ler o URL do PostgreSQL. Escreva-o como postgres://CONTA:SENHA@HOST:PORTA/NOME, com %40 no lugar de um @ da senha.
cannot_save = Você pode jogar, mas o Wordtwirl não consegue guardar. { $cause }

download_damaged = Um arquivo do jogo chegou danificado. Recarregue a página.
device_request_unreadable = Não é possível jogar isso: { $cause }. Confira o link.

file_unwritable = Não é possível gravar { $path }: { $cause }. Verifique a pasta e o disco.
file_unremovable = Não é possível remover { $path }: { $cause }. Verifique a pasta.
fault_in_file = { $path }: { $fault }
fault_on_line = { $path }, linha { $line }: { $fault }
no_board_files = { $folder } não contém <ranking>/{ $file }. Indique a pasta acima das pastas dos rankings.
board_file_unreadable = { $cause }. O arquivo deve ser um array JSON de name, score e date.
bad_moment = Isso não é uma data com hora. Escreva-a como 2026-01-31T09:30:00Z.
board_file_bad_date = { $date } não é uma data. Escreva-a como 2026-01-31.

settings_line_unreadable = { $line }: { $cause }. Corrija ou apague a linha.
fault_in_setting = { $name }: { $fault }
no_such_setting = esse ajuste não existe. Veja `wordtwirl settings`.
no_such_setting_but = esse ajuste não existe. Você quis dizer { $near }?
