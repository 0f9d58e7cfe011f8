unscramble_go = Forme uma palavra com as { $letters } letras.
unscramble_go_entry =
    { $letters ->
        [one] Esta tem só { $letters } letra.
       *[other] Ponha as { $letters } letras em ordem.
    }
unscramble_right =
    { $is_scored ->
        [yes] Certo! { $word } +{ $points }
       *[no] Certo! { $word }
    }
unscramble_wrong = Não é essa. Tente outra.
unscramble_skipped = A palavra era { $word }.
unscramble_time_is_up = Acabou o tempo. A palavra era { $word }.
unscramble_finish_first = Termine esta rodada primeiro.

unscramble_level_help = "beginner", "intermediate" ou "advanced"
unscramble_timer_help = Segundos, "off", ou "level" para o relógio de cada nível

unscramble_summary = uma palavra contra o relógio
unscramble_rule_aim = Ordene todas as letras para formar uma palavra. Vale qualquer uma que exista.
unscramble_rule_costs = Erros e dicas são grátis. Uma pausa custa 1 ponto.
unscramble_commands = /hint, /pause, /quit
unscramble_hints =
    { $count ->
        [0] { $count } dicas.
        [one] { $count } dica.
       *[other] { $count } dicas.
    }
unscramble_level_and_hints =
    { $count ->
        [0] Nível: { $level }, { $count } dicas.
        [one] Nível: { $level }, { $count } dica.
       *[other] Nível: { $level }, { $count } dicas.
    }
unscramble_button_next = Próxima
unscramble_button_show = Mostrar
unscramble_help_hint = Mostrar uma letra, nos níveis que têm dicas
unscramble_help_next = Começar a próxima rodada e escolher o nível
