leaderboard_clock_runs = El reloj sigue corriendo.
leaderboard_dialog = Clasificación
leaderboard_top = 10 mejores
leaderboard_unranked = Solo se clasifican las partidas con reloj y reparto al azar.
leaderboard_unreachable = Hace falta conexión para ver los 10 mejores.
leaderboard_empty = Aún no hay puntuaciones. ¡Estrena la tabla!
leaderboard_anonymous = Anónimo
leaderboard_decline = No guardar
leaderboard_save = Guardar
leaderboard_made = Estás entre los 10 mejores
leaderboard_place =
    { $count ->
        [one] { $count } punto: puesto { $place } de la clasificación.
       *[other] { $count } puntos: puesto { $place } de la clasificación.
    }
leaderboard_saving = Se guardará como { $name } en { $left } s
