daily_heading = Jogo do dia · { $day }
daily_days = Dias
daily_share_button = Partilhar
daily_past_days = Outros dias
daily_next =
    { $hours ->
        [0] Próximo jogo em { $minutes } min
       *[other] Próximo jogo em { $hours } h { $minutes } min
    }
daily_today = Ir para o jogo de hoje
daily_line = Seu resultado para compartilhar
daily_no_spoiler = Não revela nenhuma letra.
daily_give_up = Desistir e ver as respostas
daily_give_up_question = Desistir deste dia?
daily_give_up_warning = Não será possível jogá-lo de novo. Para fazer uma pausa, basta sair: suas palavras ficam guardadas.
daily_refused = Esse dia não abriu
daily_month = Mês
daily_weekdays = STQQSSD
