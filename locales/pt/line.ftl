line_welcome = Boas-vindas ao Wordtwirl.
line_goodbye = Até logo.
line_menu_continue = c. Continuar seu jogo guardado de { $game }.
line_menu_game = { $number }. { $game }: { $tagline }.
line_menu_game_terse = { $number }. { $game }.
line_menu_journey_start = j. Começar a jornada, no nível 1.
line_menu_journey = j. Continuar a jornada: nível { $level }, { $chapter }. l para o mapa.
line_menu_journey_done = l. O mapa da sua jornada concluída.
line_menu_daily =
    { $days ->
        [0] d. O jogo de hoje, ou d e uma data. Sequência: { $days } dias.
        [one] d. O jogo de hoje, ou d e uma data. Sequência: { $days } dia.
       *[other] d. O jogo de hoje, ou d e uma data. Sequência: { $days } dias.
    }
line_menu_practice =
    { $due ->
        [0] p. Treino: { $due } palavras para rever.
        [one] p. Treino: { $due } palavra para rever.
       *[other] p. Treino: { $due } palavras para rever.
    }
line_menu_challenge = e, seguido de um código. Aceitar um desafio.
line_menu_race = f. Corrida com amigos.
line_menu_solver = a. Buscar anagramas.
line_menu_records = l. O mapa da jornada. t. Estatísticas. m. Minhas correções.
line_menu_packs = w. Jogar com um pacote de palavras: { $packs }.
line_menu_question = Digite um número para jogar, a letra o para anagramas e mais, s para ajustes ou q para sair.
line_menu_again = Enter joga { $game } de novo.
line_menu_unknown = Isso não está no menu. Digite um dos números ou letras, ou h para ouvi-lo de novo.
line_choose = { $label }: { $choices }? Enter escolhe { $usual }.
line_choose_again = Isso não é uma opção. Digite { $choices }.
line_choose_usual = Enter escolhe { $usual }.
line_way_back = Digite /back para voltar.
line_label_words = Palavras
line_label_seconds = Segundos
line_built_in_words = as palavras do jogo

line_no_totals = { $game }: nenhum jogo ainda.
line_totals = { $game }. { $facts }
line_fact = { $label }: { $value }.
line_settings_question = Digite um ajuste e seu valor, como hunt.timer 240, ou Enter para voltar.
line_settings_screens = Para o idioma das telas, digite locale e depois auto, { $choices }.
line_settings_words = Para o idioma das palavras, digite language e depois { $choices }.
line_language = { $code } para { $name }
line_setting_changed = { $name } agora é { $value }.
line_corrections_question = Digite uma palavra para desfazer sua correção, /never PALAVRA, /accept PALAVRA, ou Enter para voltar.

line_game = { $game }: { $tagline }.
line_how_to_play = Digite uma palavra, ou { $commands } ou /help.
line_daily = Jogo do dia { $date }. /quit guarda para depois; /solve desiste.
line_score_to_beat = Pontuação a superar: { $score }.
line_practice = Treino: palavras que escaparam antes.
line_practice_help = Digite a palavra, ou /hint, /skip para vê-la, ou /quit.
line_help_moves = Jogadas: { $commands }.
line_help_free = Grátis a qualquer momento: /letters, /found, /time, /define PALAVRA, /help.
line_help_back = /back guarda a partida para depois.
line_game_kept = A partida ficou guardada. No menu, c a continua.
line_help_letters = /score diz a pontuação. /letters sorted e /letters phonetic soletram as letras de outras formas.
line_help_found = /found 5 diz suas palavras de cinco letras.
line_help_slots = /slots diz o lugar de cada palavra, em ordem alfabética.
line_help_grid = /grid diz as entradas que faltam, /grid all diz todas, e /grid 3 down, só a 3 vertical; para uma horizontal, use across. /reveal 3 down mostra a primeira letra oculta dela, e /reveal 3 down 2, a segunda letra.
line_help_corrections = /accept aceita a última palavra recusada. /never PALAVRA faz com que ela não seja mais pedida.

line_level = Nível { $level }, { $chapter }.
line_lesson_words = Cada entrada abaixo é uma palavra formada com as letras. Uma é { $word }: digite-a e pressione Enter. Encontre todas para vencer.
line_lesson_commands = Se precisar, /reveal mostra uma letra. /grid repete as entradas, /help explica mais e /quit guarda o nível para depois.
line_level_leaving = /quit guarda o nível para depois; /solve desiste.
line_level_kept = O nível ficou guardado para depois.
line_next_level = Pressione Enter para o nível { $level }.
line_try_again = Pressione Enter para tentar de novo.
line_after_level = Digite r para repetir, l para o mapa, /define PALAVRA, ou q para parar.
line_level_is_over = Este nível terminou.
line_map_help = Digite l e o número de um capítulo para ver seus níveis e palavras, ou j e o número de um nível para jogá-lo.
line_journey_number = Falta um número, como j 12 para um nível, ou l 2 para um capítulo.
line_chapter_locked = O capítulo { $number } ainda não abriu. Digite j para seguir até lá.
line_level_not_won = Nível { $level }: ainda não vencido.
line_level_won = Nível { $level }, { $stars }: { $words }.

line_no_such_command = Esse comando não existe. Digite /help para ver a lista.
line_which_word = Qual palavra? Digite /{ $command } PALAVRA.
line_strict_accepts_none = Um jogo de grafia exata não aceita outras palavras.
line_no_meanings = As palavras deste idioma não têm significados aqui.
line_which_letters = Digite /letters, seguido de sorted, phonetic, both ou plain.
line_which_length = Digite /found, ou /found e um número de letras, como /found 5.
line_no_list_of_finds = Este jogo lista as palavras quando termina.
line_found_of_length =
    { $length ->
        [one] Encontradas, { $length } letra: { $words }.
       *[other] Encontradas, { $length } letras: { $words }.
    }
line_none_of_length =
    { $length ->
        [one] Nenhuma palavra de { $length } letra encontrada.
       *[other] Nenhuma palavra de { $length } letras encontrada.
    }
line_progress =
    { $possible ->
        [one] { $found } de { $possible } palavra.
       *[other] { $found } de { $possible } palavras.
    }
line_no_slots = Este jogo não tem espaços.
line_slots = Em ordem alfabética: { $slots }.
line_empty_slot =
    { $length ->
        [one] espaço de { $length } letra
       *[other] espaço de { $length } letras
    }
line_no_initials = Agora não há tabela.
line_initial = { $letter }: { $counts }.
line_initial_count =
    { $length ->
        [one] { $count } de { $length } letra
       *[other] { $count } de { $length } letras
    }
line_quit_question = Sair e ver as respostas? Digite s para sair, ou pressione Enter para continuar.
line_look_back = Pressione Enter para continuar, ou digite /define PALAVRA ou /never PALAVRA.

line_round = Palavra { $round }.
line_round_of = Palavra { $round } de { $rounds }.
line_round_over = Esta rodada terminou.
line_use_all_letters =
    { $count ->
        [one] Use { $count } letra.
       *[other] Use todas as { $count } letras.
    }
line_prompt = Pista: { $prompt }
line_shape = Escreve-se com: { $parts }.
line_shape_letters =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
line_shape_space = espaço
line_shape_hyphen = hífen
line_shape_apostrophe = apóstrofo
line_shape_mark = "{ $mark }"
line_letters = Letras: { $letters }
line_letters_and_hint = Letras: { $letters }. Dica: { $hint }
line_letters_and_left = { $letters }. { $left }
line_letters_hidden = As letras ficam ocultas durante a pausa.
line_resume = Pressione Enter para retomar.
line_next = Pressione Enter para a próxima palavra, ou digite /define ou /quit.
line_next_or_level = Pressione Enter para a próxima palavra, ou digite /define, /next NÍVEL ou /quit.
line_score = Pontos: { $score }.
line_clue = Pista: { $clue }.
line_longest_word = A maior palavra!
line_new_rank = Novo título: { $rank }!
line_next_rank = Mais { $count } para chegar a { $rank }.
line_phonetic =
    { $letter ->
        [A] Amor
        [B] Bola
        [C] Casa
        [D] Dado
        [E] Escola
        [F] Faca
        [G] Gato
        [H] Hotel
        [I] Igreja
        [J] Janela
        [K] Kiwi
        [L] Lua
        [M] Maria
        [N] Navio
        [O] Ovo
        [P] Pipoca
        [Q] Queijo
        [R] Roma
        [S] Sapo
        [T] Tomate
        [U] Uva
        [V] Vitória
        [W] Washington
        [X] Xadrez
        [Y] Yara
        [Z] Zebra
       *[other] { $letter }
    }

line_entry =
    { $length ->
        [one] { $entry }, { $length } letra.
       *[other] { $entry }, { $length } letras.
    }
line_entry_with_letters =
    { $length ->
        [one] { $entry }, { $length } letra: { $pattern }.
       *[other] { $entry }, { $length } letras: { $pattern }.
    }
line_blanks =
    { $count ->
        [one] em branco
       *[other] { $count } em branco
    }
line_entry_filled = A { $entry } está completa.
line_stars_at_stake =
    { $stars ->
        [one] Em jogo: { $stars } estrela.
       *[other] Em jogo: { $stars } estrelas.
    }
line_stars =
    { $stars ->
        [0] { $stars } estrelas de 3.
        [one] { $stars } estrela de 3.
       *[other] { $stars } estrelas de 3.
    }
line_free_helps =
    { $count ->
        [0] { $count } ajudas grátis.
        [one] { $count } ajuda grátis.
       *[other] { $count } ajudas grátis.
    }
line_next_free_help =
    { $count ->
        [one] Mais { $count } palavra extra dá uma ajuda grátis.
       *[other] Mais { $count } palavras extras dão uma ajuda grátis.
    }
line_no_grid = Este jogo não tem grade.
line_which_entry = Indique a entrada pelo número e pela direção, como 3 down para a vertical, ou 3 across para a horizontal.
line_which_direction = Qual delas? Digite { $number } across para a horizontal, ou { $number } down para a vertical.
line_no_such_entry = A grade não tem essa entrada. Digite /grid para ver as que faltam.
line_entry_is_full = A { $entry } já está completa. Digite /grid para ver as entradas que faltam.
line_no_such_letter = A { $entry } tem as letras 1 a { $length }. Escolha uma delas.

line_no_clock = Este jogo não tem relógio.
line_seconds_left =
    { $count ->
        [0] Faltam { $count } segundos.
        [one] Falta { $count } segundo.
       *[other] Faltam { $count } segundos.
    }
line_minutes_left =
    { $count ->
        [one] Falta { $count } minuto.
       *[other] Faltam { $count } minutos.
    }
line_time_left = Tempo restante: { $minutes } e { $seconds }.

line_no_words_left = Não falta nenhuma palavra.
line_words_left =
    { $count ->
        [one] Falta { $count } palavra.
       *[other] Faltam { $count } palavras.
    }
line_lengths_left = Falta encontrar { $groups }.
line_length_group =
    { $count ->
        [one] { $count } palavra de { $length } letras
       *[other] { $count } palavras de { $length } letras
    }
line_length =
    { $length ->
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
        [13] treze
        [14] catorze
        [15] quinze
       *[other] { $length }
    }

line_found = Encontradas: { $words }.
line_bonus_words = Palavras extras: { $words }.
line_answers = Estas letras formam: { $words }.
line_solved = Decifradas: { $words }.
line_not_solved = Não decifradas: { $words }.
line_best_missed = As melhores que faltaram: { $words }.
line_missed =
    { $length ->
        [one] Faltaram, com { $length } letra: { $words }.
       *[other] Faltaram, com { $length } letras: { $words }.
    }

line_end_of_rounds = Fim de jogo. Você decifrou { $solved } de { $rounds }.
line_perfect_rounds = Perfeito! Você decifrou { $solved } de { $rounds }.
line_well_played_rounds = Bom jogo! Você decifrou { $solved } de { $rounds }.
line_end_of_rack =
    { $possible ->
        [one] Você encontrou { $found } de { $possible } palavra.
       *[other] Você encontrou { $found } de { $possible } palavras.
    }
line_well_played = Bom jogo!
line_end_of_claims =
    { $possible ->
        [one] Você capturou { $found } de { $possible } palavra.
       *[other] Você capturou { $found } de { $possible } palavras.
    }
line_won = Você venceu: encontrou todas as palavras!
line_rank = Título: { $rank }.
line_original = As letras vieram de: { $word }.
line_final_score = Pontuação final: { $score }.
line_high_score = Seu recorde: { $score }.
line_share_daily =
    { $days ->
        [0] Sequência: { $days } dias. Para compartilhar:
        [one] Sequência: { $days } dia. Para compartilhar:
       *[other] Sequência: { $days } dias. Para compartilhar:
    }
line_made_the_board = Você está entre os 10 melhores. Pressione Enter.
line_name_question = Você está em { $rank }º lugar no ranking! Digite seu nome, ou Enter para { $name }.
line_standing = { $rank }. { $name }: { $score }.
line_blocked_word = (uma palavra bloqueada)

line_room_entered = Você está na sala { $code }.
line_room_commands = Em uma sala: /standings, /players, /link, /help, /leave.
line_room_host_commands = Como anfitrião: /start, /end, /game para mudar o jogo e /seats para remover alguém.
line_room_code = O código é { $code }.
line_room_answer_seat = Digite /seats para responder.
line_room_help = Jogadas: { $commands }. Grátis: /letters, /found, /time.
line_room_no_corrections = Em uma corrida, todos jogam com as mesmas palavras.
line_room_members = Aqui: { $names }.
line_room_joined = { $name } chegou.
line_room_claimed = { $name } capturou { $word }.
line_room_freed = Um jogador foi removido. Livres de novo: { $words }.
line_room_stand_in = O anfitrião está ausente, por isso você tem /start e /end.
line_room_offline = A conexão caiu. Tentando de novo.
line_room_online = A conexão voltou.
line_room_state = { $title }. { $next }
line_room_start = Digite /start quando todos chegarem.
line_race_is_on = A corrida começou.
line_race_starts =
    { $seconds ->
        [one] A corrida { $race } começa em { $seconds } segundo.
       *[other] A corrida { $race } começa em { $seconds } segundos.
    }
line_race_done =
    { $score ->
        [0] Você terminou, com { $score } pontos. À espera dos outros.
        [one] Você terminou, com { $score } ponto. À espera dos outros.
       *[other] Você terminou, com { $score } pontos. À espera dos outros.
    }
line_race_over = A corrida terminou.
line_no_race_yet = Ainda não houve nenhuma corrida.
line_entrance_question = Digite n para criar uma sala, o código ou o link de uma sala para entrar, ou /back.
line_entrance_again = Enter entra em { $room }.
line_entrance_address = Digite o endereço do servidor, como 192.168.1.5:8080.
line_entrance_enter_serves = Ou tecle Enter, e este computador oferece o jogo à sua rede até você sair.
line_entrance_here_serves = Ou digite here, e este computador oferece o jogo à sua rede até você sair.
line_entrance_enter_is_here = Enter é para uma sala que este computador hospedou.
line_solver_opening = Há três buscas: /words, /phrases e /match. /help explica mais e /back sai.
line_solver_words = Digite letras, com um ponto de interrogação para cada curinga.
line_solver_phrases = Digite um nome ou algumas palavras. Depois, +PALAVRA inclui uma, -PALAVRA exclui uma e 5,4 fixa os tamanhos.
line_solver_match = Digite um padrão: um sublinhado é uma letra, e um asterisco, qualquer quantidade.
line_solver_help = /common fica nas palavras comuns, /names inclui nomes e /hooks dá os pontos e os ganchos de cada palavra. Repita um para desfazê-lo. /define PALAVRA dá um significado. Após as letras, uma barra e um padrão deixam só as palavras que se encaixam.
line_solver_more = Mais { $count }. Tecle Enter para continuar.
line_solver_blanks = { $word } (curinga como { $letters })
