time_is_up = Acabou o tempo.
paused = Em pausa.
resumed = Jogo retomado.
shuffled = Letras misturadas.
left_game = Você saiu do jogo.
race_is_over = A corrida terminou.
last_move_made = Essa foi a jogada 20.000, a última que cabe em um jogo.
letter_is = A letra { $position } é { $letter }.
guess_is_blocked = Essa não vale aqui.
guess_needs_accents = Quase! Confira os acentos e tente de novo.
guess_is_another_word = { $word } existe, mas não é a que queremos. Tente de novo.

resume_first = O jogo está em pausa. Retome-o primeiro.
not_paused = O jogo não está em pausa.
no_hints_left = Não há mais dicas.
no_clues_left = Não há mais pistas.
no_clue_but_letter = Nenhuma das palavras que faltam tem pista. Revele uma letra.
race_lacks_move = Uma corrida não tem a jogada { $name }.
game_lacks_move = { $game } não tem a jogada { $name }.

words_to_find =
    { $count ->
        [one] { $count } palavra para encontrar.
       *[other] { $count } palavras para encontrar.
    }
guess_too_short = Muito curta: use { $shortest } letras ou mais.
guess_not_in_letters = Não dá com estas letras.
guess_not_a_word = { $word } não está no dicionário.
guess_repeated = Você já tem { $word }.
guess_taken = { $rival } encontrou { $word } primeiro.
word_scored = { $word } +{ $points }
bonus_word_scored = Palavra extra: { $scored }
clue_given = { $meaning } ({ $length })
clue_begins = começa com { $letters }
rank_name =
    { $quarters ->
        [1] Capaz
        [2] Craque
        [3] Brilhante
       *[4] Impecável
    }
