hunt_aim = Encuentra palabras de 3 letras o más.
hunt_tip = Usa todas las letras y gana puntos y tiempo.

hunt_best_missed = Las mejores que faltaron
hunt_original = La original era { $word }
hunt_current = Partida
hunt_cumulative = Histórico
hunt_tabs = Estadísticas
hunt_counts = Halladas y posibles, por longitud
hunt_found_words = Palabras halladas
hunt_reset = Borrar estadísticas
hunt_statistics_off = Las estadísticas históricas están desactivadas en Ajustes.
hunt_bonus_points = { $points } extra
hunt_length =
    { $count ->
        [one] { $figure } letra:
       *[other] { $figure } letras:
    }

hunt_race_tip = Las palabras largas dan más puntos.
hunt_reset_statistics = Borrar estadísticas de Caza
option_hunt_bonus_every = Tiempo extra cada
choice_bonus_every =
    { $value ->
        [0] Nunca
        [one] { $value } palabra
       *[other] { $value } palabras
    }
option_hunt_bonus_seconds = Tiempo extra
choice_bonus_seconds = { $value } s
