option_of_another_game = A opção { $option } é de { $owners }, não de { $game }. Retire-a.
game_has_no_clock = { $game } não tem relógio. Retire a opção timer.
no_such_timer = { $game } não tem esse tempo. Use { $choices }.
timer_of_no_seconds = O relógio precisa de pelo menos 1 segundo. Para jogar sem relógio, use off.
no_auto_timer = Só a Caçada tem o tempo auto. Use um número de segundos, ou off.
no_such_length = { $game } não tem conjuntos de tamanho { $length }. Use um tamanho de { $lengths }, ou random.
category_with_own_list = Sua lista já é uma categoria. Retire a opção category.

no_such_locale = { $given } não é um idioma que o Wordtwirl fale. Use { $choices }.

cannot_deal_blocked = Uma palavra bloqueada não pode ser dada. Escolha outra.
cannot_deal_unknown = Não é possível usar { $word }: não está no dicionário. Escolha outra palavra.
cannot_deal_length = Não é possível usar { $word }: este jogo precisa de { $lengths } letras. Escolha outra palavra.
cannot_scramble = Não é possível usar { $word }: qualquer ordem das suas letras forma uma palavra. Escolha outra.
nothing_to_deal = Nada para sortear: a lista só tem palavras bloqueadas, ou que você pediu para nunca receber. Adicione outras.
nothing_of_length =
    Nada para sortear: a lista não tem palavras de { $lengths } letras que deem para misturar. { $option ->
        [level] Adicione algumas, ou escolha outro nível.
        [length] Adicione algumas, ou escolha outro tamanho.
       *[other] Adicione algumas.
    }

no_such_game = Você não tem esse jogo. Comece um novo.
game_expired = Este jogo ficou inacabado por 30 dias e foi apagado. Comece um novo.
game_is_full = Este jogo chegou ao limite de 20.000 jogadas. Comece um novo.
game_moved_on = Este jogo já avançou. Carregue-o de novo e envie seq { $seq }.
round_has_passed = Essa jogada era para uma palavra anterior e não foi feita. Jogue a palavra atual.
game_unreadable = Não é possível continuar: { $cause }

bad_date = Isso não é uma data. Escreva-a como AAAA-MM-DD, por exemplo 2026-01-31.
daily_not_begun = O dia { $date } ainda não começou em nenhum lugar. Verifique a data do aparelho, ou volte nesse dia.
daily_too_early = O primeiro jogo do dia é o de { $first }. Escolha uma data posterior.
daily_too_late = Esta versão não tem jogo do dia para { $date }. Escolha uma data anterior, ou atualize.
bad_day_count = São dias a mais ou a menos. Escolha de 1 a { $most }.
bad_utc_offset = Isso não é uma diferença para o UTC. Indique-a em minutos, como 60 ou -300.
no_such_level = Esse nível não existe. Escolha um de 1 a { $last }.
no_such_chapter = Esse capítulo não existe. Escolha um de 1 a { $last }.
level_locked = O nível { $level } ainda não abriu. Os níveis abrem por ordem, e o seu próximo é o { $next }.
journey_finished = Você concluiu a jornada. Escolha um nível de 1 a { $last } para jogá-lo de novo.
code_mistyped = Esse código tem um erro. Confira letra por letra, ou cole-o.
code_is_newer = Esse código é de um Wordtwirl mais recente. Atualize para jogar.
nothing_to_practise = Nada para treinar agora. As palavras que escapam tornam-se cartões e voltam nos dias seguintes.
practice_done_today =
    { $count ->
        [one] Já foram as dez de hoje. Mais { $count } palavra fica para amanhã.
       *[other] Já foram as dez de hoje. Mais { $count } palavras ficam para amanhã.
    }

bad_board_name = O nome de um ranking tem de 1 a 64 letras, números, - e _, como wordscramble_animals_60s.
game_not_ranked = Este jogo não conta para o ranking. Jogue Relâmpago com as palavras do jogo até o tempo acabar.
score_entered_already = A pontuação deste jogo já foi guardada. Jogue de novo para marcar outra.
score_too_low = Esta pontuação não está entre as 10 melhores. Jogue de novo para superá-la.
name_too_long = Um nome tem no máximo 24 caracteres. Use um mais curto.
name_has_controls = Um nome não pode ter caracteres de controle ou de direção do texto. Digite-o de novo sem eles.
name_is_unseen = Esse nome não tem nada visível. Digite um com uma letra ou um sinal.
name_is_blocked = Esse nome contém uma palavra bloqueada. Escolha outro.
name_needed = Para jogar é preciso um nome. Digite um.

correction_not_a_word = Isso não é uma palavra. Use de 1 a 64 letras.
correction_is_blocked = Essa palavra está bloqueada. O ajuste block_words permite palavras assim.
too_many_corrections = Você chegou ao limite de 5.000 correções. Desfaça algumas primeiro.
no_such_correction = Você não tem correção para essa palavra. Confira sua lista de correções.

no_such_list = Essa lista de palavras não existe. Confira o link ou o código, ou adicione a lista de novo.
no_such_kept_list = Essa lista já não está entre as suas. Pode ter sido apagada em outro aparelho.
bad_list_name = O nome de uma lista tem de 1 a 60 caracteres, em uma linha. Escolha outro.
bad_rack_review = Falta o baralho ou o conjunto de letras. Envie o id do baralho e as letras.
bad_list_key = A chave de uma lista tem de 1 a 64 letras e números. Escolha outra.
bad_list_table = A tabela não é um array JSON de linhas. Escreva-a como [["gato", "um animal"], ["cão", ""]].
too_many_kept_lists = Você tem 200 listas, o máximo que pode guardar. Apague uma primeiro.
no_such_language = Esse idioma não existe aqui. Veja os códigos em /api/lists.
no_built_in_words = Esse idioma não tem palavras integradas. Escolha { $codes }.
no_such_pack = Não há pacote chamado { $name }. Veja `wordtwirl words packs`.
bad_pack_name = O nome de um pacote tem de 1 a 40 letras, números, - e _, como semana3.
lists_differ_in_language = As duas listas estão em idiomas diferentes. Use só um.
list_is_binary = { $list } é um arquivo binário, não uma lista de palavras. Use um arquivo de texto simples ou CSV.
list_is_spreadsheet = { $list } está em um formato antigo ou binário do Office, como .xls ou .doc. Guarde como .xlsx, .docx ou CSV e use essa cópia.
list_is_document = { $list } é um tipo de documento ou arquivo compactado que não pode ser lido. Guarde como texto simples, CSV, .xlsx ou .docx, ou cole o texto.
list_is_pdf = { $list } é um PDF, que não pode ser lido. Copie as palavras e cole-as como texto.
list_is_encrypted = { $list } tem proteção por senha. Guarde uma cópia sem senha e use-a.
list_is_damaged = { $list } tem dados danificados ou incompletos. Transfira ou guarde de novo, em CSV se for preciso, ou cole o texto.
list_unpacks_too_large = { $list } é grande demais: ao descompactar, passa do limite de { $mebibytes } MiB. Copie só as palavras para uma folha nova, ou guarde como CSV.
list_is_bad_json = { $list } não é JSON válido: veja a linha { $line }. Escreva um array de textos, como ["gato", "cão"].
list_lacks_column = { $list } não tem a coluna "{ $name }". Escolha entre { $choices }.
list_lacks_sheet = { $list } não tem a folha "{ $name }". Escolha entre { $choices }.
no_such_encoding = Não há codificação chamada "{ $name }". Use uma como utf-8, utf-16, windows-1252 ou macintosh.
list_too_long = { $list } passa do limite de 5 milhões de palavras. Use uma lista mais curta.
list_is_empty = { $list } não tem palavras utilizáveis: está em branco. Ponha uma palavra em cada linha.
list_has_no_words = { $list } não tem palavras utilizáveis, só itens como { $examples }. Uma palavra só tem letras.
bad_word_count = A quantidade deve ser de 1 a 500.

file_unreadable = Não é possível ler { $path }: { $cause }. Verifique o caminho.
file_too_large = { $path } passa do limite de 256 MiB. Use um arquivo menor.
file_not_utf8 = { $path } não é texto UTF-8. Veja se é o arquivo certo e guarde-o como UTF-8.

profile_damaged = Isto não é um perfil completo do Wordtwirl: { $cause }. Exporte-o de novo e copie o arquivo inteiro.
profile_is_newer = Este perfil é de um Wordtwirl mais recente (formato { $format }). Atualize para importá-lo.
setting_does_not_fit = { $value } não serve. Use um valor como { $choices }.
unknown_setting = Não há ajuste chamado { $name }. Veja os nomes em /api/me.
bad_sync_part = Uma parte identifica seu aparelho com 1 a 64 letras e números, e contém no máximo 200 itens.

no_letters = Não há letras para resolver. Indique algumas, como caretas.
digit_in_letters = { $digit } é um algarismo. Use só letras.
not_a_letter = { $mark } não é uma letra. Use letras, e ? para qualquer letra.
too_many_letters = { $count } letras passam do limite de 64. Use menos.
too_many_blanks = { $count } curingas passam do limite de 8. Use menos.
cannot_include = O texto não tem as letras de { $word }. Inclua outra palavra.
bad_lengths = { $text } não é uma lista de tamanhos. Informe quantas letras tem cada palavra, como em 5,4.
lengths_differ = Os tamanhos somam { $wanted }, mas as letras do texto somam { $letters }. Mude os tamanhos ou o texto.
pattern_differs = As letras do padrão somam { $wanted }, mas as do texto somam { $letters }. Escreva um _ para cada letra desconhecida.
pattern_lacks = Não sobra nenhum { $letter } no texto para o padrão. Confira as letras dos dois.
open_pattern = O padrão de uma frase não pode ter *. Escreva um _ para cada letra desconhecida.
shapes_disagree = Os tamanhos e o padrão dividem as palavras de formas diferentes. Informe só um dos dois.
too_many_shaped_words = Os tamanhos ou o padrão pedem mais palavras ({ $words }) que o máximo permitido ({ $most }). Tire esse limite.
shape_too_short = Os tamanhos ou o padrão pedem uma palavra mais curta ({ $length }) que o mínimo permitido ({ $min }). Tire esse limite.
no_place_for = Os tamanhos ou o padrão não deixam lugar para { $word }. Inclua outra palavra ou mude-os.
too_many_shapes = São formas diferentes demais para tantas letras diferentes. Tire do texto as palavras que você já sabe.

no_such_room = A sala { $code } não existe. Confira o código com o anfitrião: uma sala fecha após um dia sem jogo.
bad_room_code = Isso não é um código de sala. Um código tem seis letras, sem vogais.
room_damaged = Esta sala está danificada. Crie uma nova.
room_worn_out = Esta sala já teve todo o jogo que cabe nela. Crie uma nova.
room_is_full = Esta sala está cheia: o limite é de 50 jogadores. Peça ao anfitrião para criar outra.
room_too_many_connections = Esta sala chegou ao limite de 250 conexões. Feche algumas abas.
room_name_taken = Alguém nesta sala já tem esse nome. Escolha outro.
removed_from_room = O anfitrião removeu você desta sala. Peça para voltar.
removed_name_taken = Outra pessoa aqui agora se chama { $name }. Peça que ela saia e entre com outro nome.
already_seated = Você já tem um lugar nesta sala. Deixe-o antes de pedir outro.
seat_not_away = Esse lugar está em uso, ou é do anfitrião. Entre com outro nome.
host_only = Só o anfitrião pode fazer isso. Peça a ele.
host_cannot_be_removed = O anfitrião não pode ser removido. Escolha outro jogador.
race_is_on = Há uma corrida em curso. Espere que termine.
race_needs_two = Uma corrida precisa de dois jogadores. Compartilhe o código.
race_fixes_setup = Há uma corrida em curso. Mude o jogo depois dela.
race_fixes_name = Você está nesta corrida como { $name }. Mantenha esse nome até o fim.
not_in_race = Você não está nessa corrida. Entre e espere pela próxima.
race_not_running = Sua corrida não está em curso. Espere pela próxima.
race_moved_on = Seu jogo já avançou. Envie seq { $seq }.
report_not_ready = Só há relatório depois de uma corrida. Espere que termine.
no_such_race = Esta sala não teve a corrida { $race }. Escolha uma anterior.
no_such_race_option = Uma corrida não tem a opção { $name }. Retire-a.
game_not_raced = Uma corrida é de { $games }. Escolha um desses jogos.
game_has_no_claims = A Captura é para { $games }. Escolha um desses jogos, ou desligue a Captura.
bad_race_clock = O relógio de uma corrida é de 1 a 3.600 segundos, ou off. Escolha um desses valores.
race_list_too_long = Essa lista passa do limite de 5.000 palavras de uma corrida. Use uma mais curta.

database_unavailable = { $database } está indisponível: { $cause }. Verifique o disco e as permissões e tente de novo.
database_unreachable = { $database } está indisponível: { $cause }. Veja se está em execução e se o URL está certo, e tente de novo.
database_insecure = { $database } não está acessível com segurança: { $cause }
database_row_damaged = { $database } contém uma linha danificada: { $cause }. Restaure uma cópia de segurança, ou comece outro jogo.
database_damaged = { $database } tem danos: { $cause }. Restaure uma cópia de segurança, ou mova a base para outro lugar e comece do zero.
database_is_newer = { $database } vem de um Wordtwirl mais recente (formato { $format }). Atualize para abrir.

malformed_body = Não é possível ler o corpo do pedido: { $cause }. Veja o formato em /api/openapi.json.
malformed_query = Não é possível ler os parâmetros do pedido: { $cause }. Veja o formato em /api/openapi.json.
malformed_message = Não é possível ler essa mensagem: { $cause }. Veja docs/http-api.md.
websocket_needed = Não é possível ler o cabeçalho do pedido: este endereço espera um WebSocket. Veja o formato em /api/openapi.json.
body_too_large = O corpo do pedido passa do limite de { $limit }. Envie um menor.
body_too_many_items = Esse arquivo tem mais itens do que este servidor lê de uma vez. Envie um mais curto.
body_too_slow = O corpo do pedido não chegou a tempo. Envie-o de novo.
foreign_origin = Este pedido veio de outro site. Atrás de um proxy, inicie com --public-url.
no_such_route = Não há nada neste endereço. Veja as rotas em /api/openapi.json.
wrong_method = Este endereço não aceita esse método. Veja quais aceita em /api/openapi.json.
too_many_requests = Isso passa do limite de 25 pedidos por segundo por jogador. Espere um segundo e tente de novo.
too_many_from_address = O servidor está recebendo pedidos demais da sua rede. Espere um segundo e tente de novo.
solver_busy = A busca de anagramas está ocupada com outras pessoas. Tente de novo daqui a pouco.
too_many_lists = Você já compartilhou todas as listas que este servidor aceita em 30 dias: 200, ou 16 MiB no total. Use uma já compartilhada, ou tente mais tarde.
too_many_lists_from_address = Sua rede já compartilhou todas as listas que este servidor aceita por enquanto. Use uma já compartilhada, ou tente amanhã.
