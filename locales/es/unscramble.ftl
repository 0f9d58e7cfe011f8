unscramble_go = Forma una palabra con las { $letters } letras.
unscramble_go_entry =
    { $letters ->
        [one] Esta tiene solo { $letters } letra.
       *[other] Ordena las { $letters } letras.
    }
unscramble_right =
    { $is_scored ->
        [yes] ¡Correcto! { $word } +{ $points }
       *[no] ¡Correcto! { $word }
    }
unscramble_wrong = Esa no es. Sigue probando.
unscramble_skipped = La palabra era { $word }.
unscramble_time_is_up = Se acabó el tiempo. La palabra era { $word }.
unscramble_finish_first = Termina antes esta ronda.

unscramble_level_help = "beginner", "intermediate" o "advanced"
unscramble_timer_help = Segundos, "off", o "level" para usar el reloj de cada nivel

unscramble_summary = una palabra contra el reloj
unscramble_rule_aim = Ordena todas las letras para formar una palabra. Vale cualquiera que exista.
unscramble_rule_costs = Los errores y las ayudas son gratis. Una pausa cuesta 1 punto.
unscramble_commands = /hint, /pause, /quit
unscramble_hints =
    { $count ->
        [one] { $count } ayuda.
       *[other] { $count } ayudas.
    }
unscramble_level_and_hints =
    { $count ->
        [one] Nivel: { $level }, { $count } ayuda.
       *[other] Nivel: { $level }, { $count } ayudas.
    }
unscramble_button_next = Siguiente
unscramble_button_show = Verla
unscramble_help_hint = Mostrar una letra, en los niveles con ayudas
unscramble_help_next = Empezar la siguiente ronda y elegir su nivel
