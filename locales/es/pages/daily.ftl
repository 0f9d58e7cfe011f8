daily_heading = Reto · { $day }
daily_days = Días
daily_share_button = Compartir
daily_past_days = Días pasados
daily_next =
    { $hours ->
        [0] Próximo reto en { $minutes } min
       *[other] Próximo reto en { $hours } h { $minutes } min
    }
daily_today = Ir al reto de hoy
daily_line = Tu resultado para compartir
daily_no_spoiler = No revela ninguna letra.
daily_give_up = Rendirme y ver las respuestas
daily_give_up_question = ¿Te rindes en este reto?
daily_give_up_warning = No podrás volver a jugarlo. Si quieres descansar, basta con salir: tus palabras se guardan.
daily_refused = Ese día no se abrió
daily_month = Mes
daily_weekdays = LMMJVSD
