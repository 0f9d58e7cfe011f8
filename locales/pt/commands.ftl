usage_tip = Dica: { $tip }.
usage_help = Acrescente --help para ver o que este comando aceita.
usage_language = use { $codes }. Outros sistemas de escrita não precisam de --language
usage_trusted_proxy = indique um endereço IP ou um intervalo, como 127.0.0.1 ou 10.0.0.0/8
usage_public_url = indique um esquema e um host, sem caminho, como https://words.example.org

source_missing = Não há arquivo nem pacote chamado { $name }. Verifique o caminho, ou veja `wordtwirl words packs`.
source_is_input = Um jogo precisa da entrada padrão para as jogadas. Indique um arquivo ou um pacote.
source_in_usual_language = { $path } foi lido no idioma das suas palavras, { $code }. Para outro, acrescente --language.
source_not_built_in = Não há dicionário integrado para { $language }. Indique uma lista com --words.
source_lost_accents = os acentos desta lista foram retirados. Se forem importantes, acrescente --language com { $codes }.
source_taken_for_english = esta lista tem acentos. Se não for em inglês, acrescente --language com { $codes }, e nenhuma palavra terá como pista um significado inglês.
source_is_pack = { $name } é um pacote, lido quando foi adicionado. Para ler o arquivo de outra forma, adicione-o de novo.
source_is_unnamed = Nenhum arquivo foi indicado, então as opções de leitura não têm efeito. Indique-o com --words.
source_read_as_pairs = lida como itens com pistas, a começar por "{ $entry }". Se forem só palavras, acrescente --shape words.
source_read_as_phrases = alguns itens são expressões, como "{ $entry }". Para separá-los, acrescente --shape words.
source_read_as_words = as linhas com várias palavras foram separadas. Acrescente --shape lines para expressões, ou --shape pairs para palavras com pistas.
source_read_columns =
    { $clue ->
        [0] os itens vieram da coluna { $column }
       *[other] os itens vieram da coluna { $column } e as pistas, da coluna { $clue }
    }. Para usar outras, acrescente --column ou --clue-column: há { $columns }.
source_read_one_sheet = só foi lida a folha "{ $sheet }". Para escolher, acrescente --sheet com { $sheets }.
source_guessed_encoding = não está em UTF-8, e a leitura foi em { $name }. Se as letras parecerem erradas, acrescente --encoding.
source_too_long_to_print = Esta lista tem { $count } itens, e em uma ficha cabem { $most }. Encurte-a, ou acrescente --count para sortear alguns.
source_cut_clues = as pistas com mais de 500 caracteres foram cortadas.
source_left_out =
    { $count ->
        [one] { $examples } ficou de fora, por ser um cabeçalho ou não ter de 1 a 64 letras sem números nem símbolos.
       *[other] ficaram de fora { $count } cabeçalhos ou itens que não têm de 1 a 64 letras sem números nem símbolos, como { $examples }.
    }{ $names ->
        [yes] {" "}Os nomes também ficam de fora, a menos que você acrescente --names keep.
       *[no] {""}
    }
source_blocked =
    { $count ->
        [one] mais { $count } item é uma palavra que os jogos nunca mostram.
       *[other] mais { $count } itens são palavras que os jogos nunca mostram.
    }
source_is_short = --words substitui o dicionário, por isso só valem as palavras desta lista curta. Para aceitar também as outras palavras que existem, use --deal-from.

solve_min_above_max = --min { $min } está acima do maior tamanho, { $max }. Diminua-o.
search_nothing = nada serve.
solve_nothing = Nenhuma palavra serve.
solve_summary =
    { $count ->
        [one] { $count } palavra, com seus pontos.
       *[other] { $count } palavras, cada uma com seus pontos.
    }
solve_blanks = Uma maiúscula é jogada com um curinga.
solve_fault_on_line = linha { $line }: { $fault }
solve_faults =
    { $lines ->
        [one] Não foi possível resolver { $faults } de { $lines } linha. Corrija o que está indicado acima.
       *[other] Não foi possível resolver { $faults } de { $lines } linhas. Corrija o que está indicado acima.
    }

pack_added =
    { $count ->
        [one] Pacote { $name } adicionado: { $count } palavra. Experimente `wordtwirl play sprint --deal-from { $name }`.
       *[other] Pacote { $name } adicionado: { $count } palavras. Experimente `wordtwirl play sprint --deal-from { $name }`.
    }
pack_replaced =
    { $count ->
        [one] Pacote { $name } substituído: { $count } palavra. Experimente `wordtwirl play sprint --deal-from { $name }`.
       *[other] Pacote { $name } substituído: { $count } palavras. Experimente `wordtwirl play sprint --deal-from { $name }`.
    }
pack_removed = Pacote { $name } removido.
pack_none_yet = ainda não há pacotes. Crie um com `wordtwirl words add NOME ARQUIVO`.
extract_left_out =
    { $count ->
        [one] ficou de fora { $count } item ilegível ou com mais de 8 MiB.
       *[other] ficaram de fora { $count } itens ilegíveis ou com mais de 8 MiB.
    }
extract_nothing =
    { $count ->
        [0] nenhuma palavra nova em { $count } arquivos de código.
        [one] nenhuma palavra nova em { $count } arquivo de código.
       *[other] nenhuma palavra nova em { $count } arquivos de código.
    }

join_needs_name = Para jogar é preciso um nome. Indique-o com --name.
join_name_question = Seu nome:
join_name_question_again = Seu nome (Enter para { $name }):

stats_switched_on = Estatísticas ligadas.
stats_switched_off = Estatísticas desligadas.
stats_are_off = as estatísticas estão desligadas. `wordtwirl stats on` volta a contar os novos jogos.
stats_chart_heading = Palavras encontradas em cada um dos últimos { $days } dias, no máximo { $most }
stats_reset = Estatísticas apagadas.
settings_how_to_edit = edite { $path }, ou use `wordtwirl settings set`.

scores_none_yet = ainda não há pontuações. Jogue Relâmpago até o tempo acabar para marcar uma.
scores_board_empty = { $board } não tem pontuações. `wordtwirl scores` lista os rankings que têm.
scores_no_such_rank = { $board } não tem a posição { $rank }. Veja `wordtwirl scores list { $board }`.
scores_removed = A pontuação de { $name }, { $score }, foi removida de { $board }.
scores_exported =
    { $count ->
        [0] { $count } rankings gravados em { $path }.
        [one] { $count } ranking gravado em { $path }.
       *[other] { $count } rankings gravados em { $path }.
    }
scores_imported =
    { $count ->
        [0] { $count } pontuações adicionadas; já havia { $known }.
        [one] { $count } pontuação adicionada; já havia { $known }.
       *[other] { $count } pontuações adicionadas; já havia { $known }.
    }
scores_left_out = de fora: { $count } com pontuação abaixo de 1 ou nome não permitido.

export_folder_missing = A pasta de { $path } não existe. Verifique o caminho.
export_left_out = Não foi possível ler isto, que ficou de fora: { $part }.
export_done =
    { $count ->
        [0] { $count } jogos gravados em { $path }.
        [one] { $count } jogo gravado em { $path }.
       *[other] { $count } jogos gravados em { $path }.
    }
import_done =
    { $count ->
        [0] { $count } jogos adicionados; já havia { $known }.
        [one] { $count } jogo adicionado; já havia { $known }.
       *[other] { $count } jogos adicionados; já havia { $known }.
    }
replay_no_such_game = { $path } não tem o jogo { $number }: contém { $count }.
replay_heading = Jogo { $number }: { $game }.

serve_own_url = Jogue em { $url }
serve_shared_url = Os outros jogam em { $url }
serve_not_shared = nenhum outro aparelho alcança este endereço. Verifique --listen e a rede.
serve_port_in_use = A porta de { $address } já está em uso. Pare o programa que a ocupa, ou escolha outra com --listen.
serve_cannot_listen = Não é possível escutar em { $address }: { $cause }. Tente --listen 127.0.0.1:8080.

site_written = Site gravado em { $path }. Ponha essa pasta em qualquer servidor de arquivos.
site_folder_in_use = { $path } contém outros arquivos, como { $file }. Indique uma pasta nova ou vazia.
site_not_a_folder = { $path } é um arquivo. Indique uma pasta nova ou vazia.
site_file_in_the_way = O site precisa de { $path }, onde há um arquivo que não é dele. Mova esse arquivo.

location_unsupported = Não há suporte para bases de dados { $scheme }. Use sqlite:CAMINHO ou postgres://.
location_not_a_url = Isso não é um URL. Escreva postgres://CONTA:SENHA@HOST/NOME.
location_needs_path = --database precisa de um caminho.
location_missing = Não há base de dados em { $path }. Indique uma com --database.
copy_needs_postgres = Este comando copia para o PostgreSQL. Indique um URL como postgres://CONTA@HOST/NOME.
copy_source_missing = Não há base de dados em { $path }. Indique uma com --from.
copy_target_in_use = { $target } já contém jogos ou jogadores. Copie para uma nova.
copy_failed = Nada foi copiado: { $fault }
copy_either_database = uma das bases de dados
copy_done =
    { $count ->
        [0] { $count } linhas copiadas. Inicie o servidor com o mesmo URL em --database.
        [one] { $count } linha copiada. Inicie o servidor com o mesmo URL em --database.
       *[other] { $count } linhas copiadas. Inicie o servidor com o mesmo URL em --database.
    }

postgres_option_unknown = O URL do PostgreSQL tem a opção { $name }, que o Wordtwirl não conhece. Confira a grafia, ou retire-a.
postgres_option_malformed = A opção { $name } do URL do PostgreSQL não tem um valor válido. Corrija-a ou retire-a.
postgres_option_after_password = Não é possível ler uma opção depois da senha no URL do PostgreSQL. Escreva um & da senha como %26, ou ponha a senha no fim.
postgres_sslmode_unknown = Não é possível ler sslmode ou PGSSLMODE. Use disable, allow, prefer, require, verify-ca ou verify-full.
postgres_certificate_unreadable = Não é possível ler { $path }: { $cause }. Verifique sslrootcert ou PGSSLROOTCERT.
postgres_no_certificate_in_file = { $path } não contém nenhum certificado em PEM. Verifique sslrootcert ou PGSSLROOTCERT.
tls_not_offered = ela não oferece TLS. Defina ssl = on nela, ou mude sslmode ou PGSSLMODE.
tls_failed = o TLS falhou ({ $cause }). Verifique a configuração ssl da base de dados.
tls_unknown_issuer = o certificado não é de uma autoridade de confiança. Indique em sslrootcert o certificado da autoridade, ou o da própria base de dados.
tls_expired = o certificado expirou. Renove-o, ou verifique o relógio desta máquina.
tls_not_valid_yet = o certificado ainda não é válido. Verifique o relógio desta máquina.
tls_wrong_name = o certificado é de outro nome de host. Conecte-se por esse nome, ou use sslmode=verify-ca.
tls_version_1 = o certificado é X.509 versão 1, cujo emissor não pode ser verificado. Emita-o de novo com um subjectAltName, ou indique esse mesmo certificado em sslrootcert.
tls_certificate_unfit = o certificado não pode ser usado ({ $cause }). Emita-o de novo como certificado de servidor, com um subjectAltName.

backup_done = Cópia de { $source } gravada em { $path }.
backup_file_exists = { $path } já existe. Indique um arquivo novo.
backup_needs_sqlite = Este comando copia uma base de dados SQLite. Para o PostgreSQL, use pg_dump.
backup_failed = A cópia de segurança não foi feita: { $fault }
backup_either_file = { $source } ou sua cópia { $path }
prune_counts =
    { $players ->
        [0] { $players } jogadores
        [one] { $players } jogador
       *[other] { $players } jogadores
    } e { $lists ->
        [0] { $lists } listas de palavras
        [one] { $lists } lista de palavras
       *[other] { $lists } listas de palavras
    }
prune_nothing = Nenhum jogador ou lista de palavras está sem uso há { $days } dias.
prune_would_delete = Sem uso há { $days } dias: { $what }. Nada foi apagado. Faça uma cópia de segurança e depois acrescente --yes.
prune_deleted = Foram apagados { $what }, sem uso há { $days } dias.
prune_progress = Apagando: { $figure }

licenses_own = O Wordtwirl tem a licença MIT ou a Apache-2.0, à sua escolha.
licenses_sources = As palavras vêm destas fontes.
word_cannot_be_packed = Não é possível compactar "{ $word }". Deve ter só letras, sem maiúsculas além da primeira, e não coincidir com outra palavra ao perder os acentos.
