screen_too_small = Aumente a janela para { $width }×{ $height } ou mais, ou use --plain.

key_enter = Enter
key_escape = Esc
key_space = Espaço
key_tab = Tab
key_backspace = Backspace
key_backspace_short = Del
key_control = Ctrl+{ $letter }
key_mouse = Mouse

button_back = Voltar
button_cancel = Cancelar
button_change = Mudar
button_choose = Escolher
button_clear = Limpar
button_close = Fechar
button_exit = Sair
button_help = Ajuda
button_open = Abrir
button_play = Jogar
button_quit = Sair
button_reset = Apagar
button_save = Guardar
button_scroll = Rolar
button_start = Começar
button_undo = Desfazer
button_game = Jogo
button_keep_them = Manter
button_chart = Gráfico
button_days = Por dia
button_weeks = Por semana
button_chapter = Capítulo
button_past_days = Outros dias
button_other_saved_games = Outros guardados
button_next_field = Campo
button_names = Nomes
button_no_names = Sem nomes
button_hooks = Ganchos
button_no_hooks = Sem ganchos
button_all_words = Todas
button_only_common = Só comuns

button_submit = Enviar
button_hint = Dica
button_shuffle = Mexer
button_skip = Passar
button_pause = Pausa
button_resume = Retomar
button_level = Nível
button_reveal = Letra
button_reveal_it = Revelar
button_choose_for_me = Qualquer uma
button_use_help = Sim, quero
button_end_it = Terminar
button_save_for_later = Guardar
button_give_up = Desistir
button_keep_playing = Continuar
button_new_game = Novo jogo
button_next_level = Próximo
button_try_again = De novo
button_replay = Repetir
button_map = Mapa
button_meanings = Sentidos
button_share = Divulgar
button_never_ask = Não pedir
button_never_ask_it = Nunca pedir
button_menu = Menu

button_clue = Pista
button_letter = Letra
button_table = Tabela
button_define = Ver

button_play_again = De novo
button_answers = Respostas
button_standings = Posições
button_end_the_race = Encerrar
button_leave_the_room = Sair da sala
button_stay = Ficar
button_make_room = Criar uma sala
button_join_room = Entrar em uma sala
button_this_computer = Este computador
button_change_race = Mudar jogo
button_players = Jogadores
button_do_it = Confirmar

title_help = Ajuda
title_note = Aviso
title_exit = Sair
title_reset = Apagar
title_settings = Ajustes
title_statistics = Estatísticas
title_corrections = Minhas correções
title_journey = Jornada
title_challenge = Desafio
title_standings = Posições
title_board = Os 10 melhores
title_words = Palavras
title_meanings = Significados
title_initials = Faltam
title_share = Compartilhar (selecione com Shift)
title_noted = Anotado
title_never = Nunca pedir
title_name = Recorde
list_has_more = { $arrows } mais

help_start_game = Começar já esse jogo
help_choose_item = Escolher no menu, ou clicar duas vezes
help_change_option = Mudar o nível, a categoria ou o relógio do jogo
help_pack = Jogar com um pacote: veja wordtwirl words add --help
help_leave = Sair a qualquer momento; o jogo em curso fica guardado
help_submit = Enviar a palavra
help_shuffle = Misturar as peças
help_pause = Pausar ou retomar
help_aids = Comprar uma pista por 2 pontos; ver o que falta, de graça
help_take_back = Apagar uma letra; Ctrl+U apaga todas
help_meanings = Ver significados (ou clicar na palavra); divulgar o jogo
help_corrections = Aceitar a palavra recusada; nunca pedir uma resposta
help_exit = Terminar o jogo, ou guardá-lo para depois
help_mouse = Clique em uma peça, ou em uma tecla da última linha
help_choose_setting = Escolher um ajuste
help_change_setting = Mudá-lo
help_other_values = Para outros valores: wordtwirl settings set hunt.timer 200
help_other_game = Mostrar outro jogo
help_reset_game = Apagar as estatísticas deste jogo
help_chart = Gráfico de palavras, jogos ou pontos
help_chart_weeks = Uma barra por dia, ou por semana
help_choose_level = Escolher um nível já alcançado, ou clicar nele
help_play_level = Jogá-lo. Só conta seu melhor resultado em estrelas
help_chapter = Ir para outro capítulo
help_words_learned = Mostrar as palavras do capítulo e seus significados
help_choose_word = Escolher uma palavra
help_undo = Deixar o dicionário decidir de novo

menu_continue = Continuar { $game }
menu_journey_start = Começar a jornada
menu_journey = Continuar nível { $level }
menu_journey_done = Jornada concluída
menu_map = Mapa da jornada
menu_daily = Jogo do dia
menu_daily_streak = Do dia, série de { $days }
menu_practice = Treino, { $due } a rever
menu_challenge = Aceitar um desafio
menu_race = Corrida com amigos
menu_more = Anagramas e mais
menu_solver = Buscar anagramas
menu_pack = Palavras
menu_no_pack = do jogo

menu_game_title = { $game }: { $tagline }
menu_about_saved = Seu jogo guardado de { $game }, como você o deixou.
menu_saved_since = Início: { $date }, { $time }.
menu_about_journey = { $levels } níveis de { $game }, a partir de três letras. Cada vitória abre o seguinte.
menu_journey_state = Nível { $level }, em { $chapter }. { $stars } até agora.
menu_about_map = Seus capítulos, estrelas e palavras. Jogue qualquer nível já alcançado.
menu_about_daily = Um jogo de { $game } por dia, igual para todos.
menu_daily_unplayed = ainda não jogado
menu_about_practice = As palavras que escaparam voltam misturadas, cada vez menos à medida que você aprende.
menu_about_race = Crie uma sala ou entre em uma pelo código. Todos recebem as mesmas letras, no celular ou no terminal.
menu_about_challenge = Jogue as letras que outra pessoa já jogou e supere a pontuação dela.
menu_about_solver = As palavras em quaisquer letras, e as frases em qualquer nome.
menu_about_statistics = Seus recordes e totais em cada jogo, e um gráfico dos seus dias.
menu_about_settings = Relógios, sons, repetições e mais.
menu_about_corrections = As palavras que você mandou aceitar, ou nunca mais pedir.
menu_code_question = Digite ou cole o código, ou o link.

screen_settings_saved = Tudo é guardado na hora
screen_languages = Idioma
screen_language_of_screens = Telas
screen_language_of_words = Palavras
screen_all_games = Geral
screen_line_mode = Modo linha
screen_extra_pack = Pacote { $name }
screen_no_packs = nenhum
screen_reset_all = Apagar as estatísticas
screen_reset_asked = s confirma
screen_reset_done = feito
value_on = sim
value_off = não
value_by_level = pelo nível
value_never = nunca
value_auto = auto
value_auto_language = auto ({ $name })
value_random = ao acaso
value_seconds = { $seconds } s

screen_statistics_off = Desligadas nos ajustes
screen_reset_question = Apagar estatísticas e recorde de { $game }?
screen_chart_title =
    { $measure ->
        [games] { $weekly ->
            [yes] Jogos por semana
           *[no] Jogos por dia
        }
        [points] { $weekly ->
            [yes] Pontos por semana
           *[no] Pontos por dia
        }
       *[words] { $weekly ->
            [yes] Palavras por semana
           *[no] Palavras por dia
        }
    }
screen_chart_first =
    { $weekly ->
        [yes] há { $count } semanas
       *[no] há { $count } dias
    }
screen_chart_last =
    { $weekly ->
        [yes] últimos 7 dias
       *[no] hoje
    }
screen_corrections_remark = Não valem em ranking nem com outros
screen_no_corrections = Nenhuma. Use + após uma recusa, ou - no fim de um jogo.

screen_solver = Busca
screen_solver_words = Palavras
screen_solver_phrases = Frases
screen_type_letters = Digite letras. ? é curinga, em maiúscula. Junte /c_sa para um padrão.
screen_type_phrase = Digite um nome ou algumas palavras.
screen_solver_match = Padrão
screen_include = Incluir
screen_exclude = Excluir
screen_shape = Tamanhos ou padrão
screen_type_include = Digite palavras que toda frase deve ter.
screen_type_exclude = Digite as palavras a deixar de fora.
screen_type_shape = Digite tamanhos como 4,5 ou um padrão como c_s_ v____
screen_type_pattern = Digite um padrão: _ é uma letra e * qualquer quantidade, como em c_s*
screen_letters_left = Letras restantes: { $letters }
screen_all_phrases =
    { $count ->
        [0] { $count } frases
        [one] { $count } frase
       *[other] { $count } frases, as melhores primeiro
    }
screen_best_phrases =
    { $count ->
        [one] A melhor frase
       *[other] As { $count } melhores frases
    }
screen_hurried_phrases = Busca rápida: { $count }. Inclua uma palavra para buscar melhor
screen_matches =
    { $count ->
        [0] { $count } resultados
        [one] { $count } resultado
       *[other] { $count } resultados, os mais comuns primeiro
    }
screen_first_matches = Os { $shown } mais comuns de { $total }
screen_first_words =
    { $count ->
        [one] As primeiras { $shown } de { $count } palavra
       *[other] As primeiras { $shown } de { $count } palavras
    }

screen_level = Nível { $level }
screen_chapter = Capítulo { $number }: { $name }
screen_words_of_chapter = Palavras de { $name }
screen_level_not_won = Vença este nível para guardar as palavras.
screen_best_stars = Recorde { $stars }
screen_lesson_spell = As letras acima formam { $word }. Digite, ou clique nelas nessa ordem.
screen_lesson_submit = Agora pressione Enter.
screen_lesson_again = Essa está na grade! As mesmas letras formam outra. Preencha tudo para vencer.

screen_daily = Do dia { $date }
screen_practice = Treino
screen_progress =
    { $possible ->
        [one] { $found } de { $possible } palavra
       *[other] { $found } de { $possible } palavras
    }
screen_round = palavra { $round }
screen_round_of = palavra { $round } de { $rounds }
screen_score = Pontos { $score }
screen_to_beat = A superar { $score }
screen_high_score = Recorde { $score }
screen_place = Lugar { $place }

screen_paused = P A U S A
screen_right = Certo
screen_wrong = Errado
screen_longest_word = A maior palavra!
screen_new_rank = Novo título: { $rank }!
screen_accept = Aceitar { $word }
screen_answers = Estas letras formam: { $words }
screen_hints_left =
    { $count ->
        [0] restam { $count } dicas
        [one] resta { $count } dica
       *[other] restam { $count } dicas
    }
screen_clue = Pista: { $clue }
screen_length = Letras

screen_current = Este jogo
screen_cumulative = Geral
screen_cumulative_off = Desligado nos ajustes
screen_rank = Título
screen_no_rank = nenhum
screen_next = Próximo
screen_next_rank = { $rank } em { $count }
screen_bonus_words = Palavras extras
screen_letters =
    { $length ->
        [one] { $length } letra
       *[other] { $length } letras
    }

screen_stars = Estrelas
screen_free_helps = Ajudas grátis
screen_next_help = Próxima em
screen_bonus_words_to_go =
    { $count ->
        [one] { $count } extra
       *[other] { $count } extras
    }
screen_choose_cell = Escolha a letra a revelar.
screen_clue_given = Pista da { $entry }, marcada com ?
screen_clue_label = { $entry }:
screen_help_costs_stars = Sem ajudas grátis: esta pode custar uma estrela.
screen_stars_rule = Com uma ou duas, ficam ★★☆; com mais, ★☆☆.
screen_help_costs_points =
    { $points ->
        [one] Sem ajudas grátis: esta custa { $points } ponto.
       *[other] Sem ajudas grátis: esta custa { $points } pontos.
    }
screen_legend_missed = ✗ faltou, ✓ achada
screen_legend_missed_taken = ✗ faltou, ✓ sua, × alheia

screen_give_up_question = Terminar este jogo e ver as respostas?
screen_exit_question = Terminar e ver as respostas, ou guardar para depois?
screen_exit_kept_question = Guardar este jogo para depois, ou desistir?
screen_never_question = Qual palavra pareceu injusta?
screen_never_footnote = Ela ainda vale como palavra extra.
screen_name_question = Você está em { $rank }º no ranking. Seu nome?
screen_name_countdown = Guardando como { $name } em { $seconds } s

screen_won = VOCÊ VENCEU
screen_perfect = PERFEITO
screen_well_played = BOM JOGO
screen_finished = TERMINOU
screen_time_up = O TEMPO ACABOU
screen_game_over = FIM DE JOGO
screen_final_score = Pontuação { $score }
screen_final_rank = Título: { $rank }
screen_solved = Acertos: { $solved } de { $rounds }
screen_original = As letras vieram de { $word }
screen_best_missed = Melhores que faltaram: { $words }
screen_last_answers = As últimas letras dão: { $words }
screen_length_progress =
    { $length ->
        [one] { $length } letra: { $found } de { $possible }
       *[other] { $length } letras: { $found } de { $possible }
    }
screen_answers_title = Respostas ({ $legend })
screen_legend = ✓ achada, ** original
screen_legend_taken = ✓ sua, × alheia, ** original

screen_room = Sala { $code }
screen_members = Aqui: { $count }
screen_you_stand_in = Anfitrião ausente: você começa e termina as corridas.
screen_time_left = Faltam { $clock }
screen_others_racing = À espera dos outros
screen_winner = { $name } venceu
screen_tie = Empate
screen_leave_question = A sala continua sem você.
screen_waiting = Aguardando para enviar: { $words }
screen_offline = A conexão caiu. Tentando de novo…
screen_answer_seat = Tecle Esc e depois p.
screen_entrance_name = Seu nome
screen_entrance_room = Código ou link
screen_entrance_server = Servidor
screen_entrance_name_advice = Os outros veem este nome. Com o mesmo nome você volta ao seu lugar.
screen_entrance_room_advice = Digite as seis letras da sala ou cole o link dela.
screen_entrance_join_advice = Digite o endereço que inicia o link da sala, como 192.168.1.5:8080.
screen_entrance_make_advice = Deixe vazio, e este computador oferece o jogo à sua rede até você sair. Ou digite o endereço de um servidor, como 192.168.1.5:8080.
