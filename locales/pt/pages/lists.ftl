lists_example =
    amigo
    escola
    exemplo
lists_words = Palavras
lists_upload = Carregar arquivo
lists_file_too_large = Esse arquivo passa de { $limit } MiB, mais do que uma página consegue ler. Use um menor.
lists_language = Idioma
lists_default_language = Inglês (padrão)
lists_use = Usar estas palavras
lists_clear = Recomeçar
lists_empty = Ainda não há palavras. Digite ou cole algumas, ou carregue um arquivo.
lists_reading = Lendo…
lists_count =
    { $count ->
        [0] { $figure } palavras para jogar.
        [one] { $figure } palavra para jogar.
       *[other] { $figure } palavras para jogar.
    }
lists_marked =
    { $count ->
        [one] { $figure } linha marcada não conta.
       *[other] { $figure } linhas marcadas não contam.
    }
lists_foreign = Muitas destas palavras têm acentos. Escolha o idioma delas para manter suas letras.
lists_no_game = Nenhum jogo consegue sortear estas palavras.
lists_choose_shape = Ler como
lists_choose_sheet = Folha
lists_choose_column = Palavras de
lists_choose_clue_column = Pistas de
lists_choose_encoding = Codificação
lists_automatic = Automático
lists_shape_words = Só palavras
lists_shape_lines = Linhas inteiras
lists_shape_pairs = Com pistas
lists_column = { $number }: { $name }
lists_no_clues = Sem pistas
lists_script =
    { $script ->
        [western] Ocidental
        [central] Centro-europeia
        [baltic] Báltica
        [turkish] Turca
        [greek] Grega
        [cyrillic] Cirílica
        [hebrew] Hebraica
        [arabic] Árabe
        [thai] Tailandesa
        [japanese] Japonesa
        [chinese] Chinesa
        [korean] Coreana
       *[unicode] Unicode
    } ({ $name })
lists_note_pairs = Isto foi lido como palavras com pistas. Se não for o caso, mude “Ler como”.
lists_note_phrases = Alguns itens são expressões e ficaram inteiros. Para separá-los, mude “Ler como”.
lists_note_split = As linhas com várias palavras foram separadas. Para mantê-las inteiras, mude “Ler como”.
lists_note_columns = Isto é uma tabela. Confira se as palavras e as pistas vêm das colunas certas.
lists_note_sheets = Este arquivo tem várias folhas, e só uma é lida.
lists_note_encoding = A codificação deste arquivo foi deduzida. Se as letras parecerem erradas, escolha outra.
lists_note_long_clues = Algumas pistas foram cortadas aos 500 caracteres.
lists_skipped =
    { $count ->
        [one] { $figure } item ignorado
       *[other] { $figure } itens ignorados
    }
lists_more =
    { $count ->
        [one] E mais { $figure }.
       *[other] E mais { $figure }.
    }
lists_restore = Incluir
lists_restore_named = Incluir { $text } na tabela

lists_mark_heading = Parece um cabeçalho
lists_mark_name = Parece um nome
lists_mark_characters = Tem números ou símbolos
lists_mark_too_long = Mais de 64 letras
lists_mark_no_entry = Pista sem palavra
lists_mark_repeat = Repetida: sai uma vez
lists_mark_blocked = Ofensiva: nunca sai

lists_table = Palavras e pistas
lists_entry = Palavra
lists_clue = Pista
lists_drop = Remover
lists_entry_of = Palavra { $row }
lists_clue_of = Pista { $row }
lists_drop_row = Remover a linha { $row }
lists_add_row = Nova linha
lists_find = Procurar
lists_only_marked = Só linhas marcadas
lists_earlier = Anterior
lists_later = Seguinte
lists_range = { $first }–{ $last } de { $all }
lists_none_found = Nenhuma linha

lists_heading = Nova lista
lists_about = Digite ou cole palavras, com pistas se quiser, ou carregue uma planilha, um documento ou um arquivo de texto.
lists_edit_heading = Editar a lista
lists_name = Nome da lista
lists_unnamed = Minha lista
lists_save = Guardar lista
lists_discard = Descartar mudanças
lists_unsaved = Você mudou esta lista. Guarde-a para jogar e receber o novo link. Os links já distribuídos mantêm as palavras que tinham.
lists_yours = Suas listas
lists_all = Todas as suas listas
lists_pick = Escolha uma
lists_packs = Pacotes de palavras
lists_play = Jogar
lists_play_this = Jogar esta lista
lists_share = Compartilhar
lists_edit = Editar
lists_rename = Renomear
lists_delete = Apagar
lists_play_named = Jogar { $name }
lists_share_named = Compartilhar { $name }
lists_edit_named = Editar { $name }
lists_worksheet_named = Ficha de { $name }
lists_make_worksheet = Criar uma ficha
lists_rename_named = Renomear { $name }
lists_delete_named = Apagar { $name }
lists_rename_heading = Renomear a lista
lists_delete_question = Apagar “{ $name }”?
lists_delete_warning = Ela sai de todos os seus aparelhos. Os links já distribuídos continuam funcionando.
lists_deleted = Você apagou { $name }.

lists_strict = Grafia exata
lists_strict_means = Só vale a palavra da lista, com os acentos. Outra palavra com as mesmas letras não custa nada, mas não conta.
lists_making_link = Criando um link…
lists_type_at = Digite este código em { $address }
lists_code_is = O código é { $letters }
lists_qr = Código QR do link
lists_no_server = Este site guarda suas listas só neste aparelho, por isso não há código curto.
lists_offline = Sem conexão: esta lista está só neste aparelho. O código curto aparece quando a conexão voltar.
lists_in_link = O link abaixo leva a lista inteira dentro dele.
lists_not_in_link = Esta lista é longa demais para um link. Para passá-la a alguém, envie o arquivo.
lists_too_large = Esta lista é grande demais para o servidor, por isso está só neste aparelho. Para compartilhá-la, encurte-a.

lists_code = Tem o código de uma lista?
lists_open = Abrir
lists_refused = Esta lista não abriu
lists_link_cut = Este link não está completo. Peça-o de novo e copie tudo.
lists_make = Criar sua própria lista
lists_choose = Escolha um jogo
