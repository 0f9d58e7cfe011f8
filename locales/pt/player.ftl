list_or = { $others } ou { $last }
list_and = { $others } e { $last }
span = { $least } a { $most }
span_open = { $least } ou mais

meaning_sense = { $part }: { $gloss }
meaning_form = { $relation } de { $base }
meaning_missing = Não há significado disponível.
meaning_missing_of_word = A palavra existe, mas não há significado disponível.
meaning_spellings = Escreve-se: { $spellings }
meaning_unknown_word = Não está no dicionário integrado.
meaning_near_words = Não está no dicionário integrado. Você quis dizer { $near }?

correction_never = { $word } não será mais pedida, exceto em jogos de ranking, corridas, jogos do dia, níveis e desafios.
correction_accepted = { $word } passa a valer, exceto em jogos de ranking, corridas, jogos do dia e desafios.
correction_undone = O dicionário volta a decidir sobre { $word }.

daily_share = Wordtwirl { $date }: { $found }/{ $possible } palavras { $squares }
daily_share_ranked = Wordtwirl { $date }: { $found }/{ $possible } palavras, { $rank } { $squares }

name_anonymous = Sem nome
name_host = Anfitrião
name_watcher = Visitante { $seat }

list_pasted = Esta lista
list_standard_input = A entrada padrão
list_skipped =
    { $count ->
        [one] ficou de fora { $count } item que não é uma só palavra de 1 a 64 letras, como { $examples }.
       *[other] ficaram de fora { $count } itens que não são uma só palavra de 1 a 64 letras, como { $examples }.
    }{ $names ->
        [yes] {" "}Isso inclui os nomes, a menos que você acrescente --names keep.
       *[no] {""}
    }

spreadsheet_name = nome
spreadsheet_rank = posição
spreadsheet_score = pontos
spreadsheet_found = encontrou
spreadsheet_missed = não encontrou
spreadsheet_taken = capturada por outro
spreadsheet_stuck = sem resposta
spreadsheet_given_up = desistiu
spreadsheet_not_reached = não chegou
spreadsheet_typed = escreveu para { $word }
spreadsheet_non_words = não são palavras

setting_packs = Pacotes de palavras
setting_language = Idioma das palavras
setting_locale = Idioma das telas
setting_no_repeats = Sem repetições
setting_statistics = Estatísticas gerais
setting_terse = Modo linha conciso
setting_sorted_letters = Letras em ordem
setting_phonetic = Soletrar com palavras
setting_line_mode_help = No modo linha: dizer menos, ordenar as letras e soletrá-las como Amor, Bola.
setting_wheel = Roda de letras
setting_sound = Notas
setting_haptics = Vibração
setting_browser_help = No navegador: uma roda em vez da fila de peças, notas ao jogar e uma leve vibração.
setting_tick_sound = Tique-taque
setting_end_sound = Som no fim
setting_block_words = Bloquear ofensas
setting_plain = Iniciar no modo linha

settings_file_head =
    Ajustes do Wordtwirl. Seus comentários são mantidos quando o jogo grava este arquivo.
    As opções da linha de comando têm prioridade sobre o que está aqui.
setting_packs_help = Pacotes de palavras que se juntam ao dicionário, como ["semana3"]. Veja `wordtwirl words packs`.
setting_language_help = O código do idioma das palavras, como "pt". Com "auto" são em inglês, a menos que as telas estejam em outro idioma no primeiro jogo.
setting_locale_help = O código do idioma das telas, ou "auto" para seguir o sistema.
setting_no_repeats_help = Lembrar os conjuntos sorteados, para que nenhum volte antes de saírem todos os outros.
setting_statistics_help = Somar os jogos terminados às estatísticas gerais.
setting_block_words_help = Deixar insultos e palavrões fora do jogo, também nas suas listas.
setting_sounds_help = Tocar o sinal em cada um dos últimos dez segundos e no fim de um jogo.
setting_plain_help = Usar o modo linha em vez da tela inteira. É o indicado para leitores de tela.
