home_daily_progress =
    { $count ->
        [one] Hoy, { $found } de { $count } palabra
       *[other] Hoy, { $found } de { $count } palabras
    }
home_practice_due =
    { $count ->
        [one] { $count } palabra por repasar
       *[other] { $count } palabras por repasar
    }
home_racks_due =
    { $count ->
        [one] { $count } grupo por repasar
       *[other] { $count } grupos por repasar
    }
home_daily_waiting = El reto de hoy te espera.
home_daily_about = El mismo reto para todos.
home_practice_about = Aquí vuelven las palabras que se te escapan.
home_race_tile = vs
home_race_about = Las mismas letras, con amigos o en clase.
home_wheel = GIRAR
home_journey_done = Viaje completado
home_journey_levels =
    { $count ->
        [one] { $count } nivel superado
       *[other] Superaste los { $count } niveles
    }
home_journey_again = Repetir un nivel
home_more = Más
home_code = Usar un código
home_keys_play = { $first } a { $last } jugar
home_key_journey = viaje
home_key_daily = reto diario
home_key_practice = práctica
home_key_race = carrera
home_best = Récord { $score }
home_options = Opciones de { $game }: { $chosen }
home_continue = Seguir
home_new = Nueva partida
home_licenses = Fuentes y licencias de las palabras
unscramble_tagline = Una palabra contra el reloj.
warp_tagline = Seis letras, todas sus palabras.
sprint_tagline = Todas las que puedas, a tiempo.
hunt_tagline = Muchas letras, todas sus palabras.
weave_tagline = Une letras y llena el crucigrama.
