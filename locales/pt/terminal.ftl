report_note = nota: { $text }
report_error = erro: { $text }

system_fault =
    { $kind ->
        [NotFound] não existe
        [PermissionDenied] sem permissão
        [IsADirectory] é uma pasta
        [NotADirectory] uma parte do caminho não é uma pasta
        [StorageFull] o disco está cheio
        [ReadOnlyFilesystem] o disco é só de leitura
       *[other] { $said }
    }

words_language = Palavras: { $name }

input_not_utf8 = Essa linha não é texto UTF-8. Configure o terminal ou o arquivo para UTF-8 e tente de novo.
input_too_long = Essa linha passa do limite de 16 KiB. Envie uma mais curta.
script_not_a_move = Essa linha não é uma jogada: { $cause }. Envie uma como { $example }.
script_time_went_back = O tempo não pode voltar a { $at }. Use um "at" de { $now } ou mais.

amount_words =
    { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
amount_minutes =
    { $count ->
        [0] { $count } minutos
        [one] { $count } minuto
       *[other] { $count } minutos
    }
amount_seconds =
    { $count ->
        [0] { $count } segundos
        [one] { $count } segundo
       *[other] { $count } segundos
    }
amount_hours =
    { $count ->
        [0] { $count } horas
        [one] { $count } hora
       *[other] { $count } horas
    }
amount_games =
    { $count ->
        [0] { $count } jogos
        [one] { $count } jogo
       *[other] { $count } jogos
    }
amount_points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
amount_stars =
    { $count ->
        [0] { $count } estrelas
        [one] { $count } estrela
       *[other] { $count } estrelas
    }
amount_words_learned =
    { $count ->
        [0] { $count } palavras aprendidas
        [one] { $count } palavra aprendida
       *[other] { $count } palavras aprendidas
    }
amount_of = { $part } de { $whole }

level_name =
    { $level ->
        [beginner] iniciante
        [intermediate] médio
        [advanced] avançado
       *[other] { $level }
    }
category_name =
    { $category ->
        [random] ao acaso
        [animals] animais
        [countries] países
        [programming] programação
        [space] espaço
        [food] comida
        [sports] esportes
        [music] música
        [nature] natureza
        [geography] geografia
        [science] ciência
       *[other] { $category }
    }
marked_never = nunca pedida
marked_accepted = aceita

length_heading =
    { $length ->
        [one] { $length } letra ({ $count })
       *[other] { $length } letras ({ $count })
    }
clue_with_length =
    { $length ->
        [one] { $meaning } ({ $length } letra)
       *[other] { $meaning } ({ $length } letras)
    }
entry_name =
    { $direction ->
        [down] { $number } vertical
       *[across] { $number } horizontal
    }

totals_games = Jogos
totals_won = Jogos completos
totals_high_score = Recorde
totals_score = Total de pontos
totals_words = Palavras achadas
totals_bonus_words = Palavras extras
totals_streak = Maior sequência
totals_longest_word = Maior palavra
totals_time = Tempo de jogo
totals_time_value = { $minutes } min { $seconds } s
totals_no_value = nenhuma

activity_nothing = nenhum jogo
activity_week =
    { $ago ->
        [0] Nos últimos 7 dias: { $sums }.
        [1] Na semana anterior: { $sums }.
       *[other] { $ago } semanas antes: { $sums }.
    }

next_daily_in = O próximo jogo do dia chega em { $time }.
next_daily_in_both = O próximo jogo do dia chega em { $hours } e { $minutes }.

journey_overview = A jornada: { $won } de { $levels } níveis vencidos, { $rewards }.
journey_chapter_line = Capítulo { $number }, { $name }, níveis { $first } a { $last }: você venceu { $won }, com { $stars } de { $most } estrelas.
journey_chapter_complete = Você concluiu { $name }!
journey_is_complete = Você concluiu toda a jornada!
journey_new_best = Seu recorde neste nível!

to_beat_beaten = Você superou a marca de { $score }!
to_beat_matched = Você igualou a marca de { $score }.
to_beat_stands = A marca de { $score } continua de pé.
invitation_heading = Desafie alguém com estas letras:
invitation_link = Ou em um navegador: { $link }

race_title_claim = Captura
race_title_own_list = palavras do anfitrião
race_title_strict = grafia exata
race_title_no_clock = sem relógio

member_with_marks = { $name } ({ $marks })
member_hosts = anfitrião
member_stands_in = suplente
member_watches = assistindo
member_is_away = ausente
waiting_for_host = Esperando o anfitrião começar.
host_game = Jogo
host_clock = Relógio
host_claim = Só o primeiro pontua
host_seat_asked = O número { $number } pede o lugar de { $name }.
host_give_seat = Dar o lugar de { $name } ao número { $number }
host_refuse_seat = Recusar o número { $number }
host_remove = Remover { $name }
host_readmit = Readmitir { $name }

client_bad_link = Isso não é o link de uma sala. Use um como http://192.168.1.5:8080/rooms/BCDFGH.
client_bad_address = Isso não é o endereço de um servidor. Use um como 192.168.1.5:8080.
client_needs_address = Um código também precisa do endereço do servidor. Ele é o começo do link da sala: peça-o ao anfitrião.
client_cannot_serve = Esta cópia foi compilada sem o servidor. Execute `wordtwirl serve --lan` em outro computador e digite o endereço que aparecer.
client_connecting = Conectando.
client_invitation = Os outros abrem este link em um navegador ou terminal: { $link }
client_invitation_loopback = Só este computador pode abrir { $link }. Para os outros, reinicie o servidor com `wordtwirl serve --lan`.
client_invitation_offline = Só este computador pode abrir { $link }. Para os outros, conecte-o à rede deles e reinicie o Wordtwirl.
client_served_here = Este computador hospeda a sala até você fechar o Wordtwirl.
client_unreachable = Não é possível alcançar { $url }: { $cause }. Verifique o endereço e a sua rede.
client_unanswered = { $url } não responde. Tente de novo.
client_server_gone = O servidor caiu: { $cause }. Entre de novo quando ele voltar.
client_server_newer = Este servidor usa um protocolo mais recente. Atualize, ou use um navegador.
client_too_late = Tarde demais para valer: { $words }
client_removed = O anfitrião removeu você desta sala. Se ele deixar você voltar, entre de novo com o mesmo nome.
client_seat_lost = Seu lugar foi deixado, ou passou para outro aparelho. Entre de novo para jogar aqui.
client_seat_question = { $name } está nesta sala, mas ausente. É você, em outro aparelho? (s/n)
client_seat_asked = Esperando o anfitrião dar o lugar a você. Diga que seu número é { $number }.
client_seat_not_given = Você não recebeu o lugar. Escolha outro nome.
client_bad_status = responde com o código { $status }
client_no_answer = não responde
client_unknown_host = não foi encontrado nenhum computador com esse nome
client_not_listening = não há servidor em execução lá
client_hung_up = fechou a conexão
client_not_a_server = o que responde lá não é um servidor Wordtwirl
client_no_https = não usa HTTPS, por isso o link talvez deva começar com http://
client_https_failed = não foi possível estabelecer uma conexão segura
client_no_authorities = este computador não tem autoridades de certificação instaladas
client_untrusted = Não é possível confiar em { $url }: { $cause }. Peça ao anfitrião o link certo, ou que corrija o certificado.
client_certificate_expired = o certificado expirou, a menos que a data deste computador esteja errada
client_certificate_early = o certificado ainda não é válido, a menos que a data deste computador esteja errada
client_certificate_misnamed = o certificado é de outro nome
client_certificate_untrusted = nenhuma autoridade em que este computador confia assinou o certificado

strict_rule_aim = Escreva a palavra exata, com os acentos. Outra que exista não custa nada.
