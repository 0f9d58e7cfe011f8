page_name = Wordtwirl
page_title = { $screen } · Wordtwirl
page_description = Cinco juegos de palabras y un viaje de cientos de niveles, sin anuncios.
page_home_link = Inicio de Wordtwirl
page_needs_script = Wordtwirl necesita JavaScript.
page_too_old = Este navegador es demasiado antiguo para Wordtwirl, que necesita al menos Safari 16.5, Chrome 112 o Firefox 121. Actualízalo o prueba en otro dispositivo.

page_settings = Ajustes
page_language = Idioma
page_journey = Viaje
page_level = Nivel { $level }
page_map = Mapa
page_statistics = Estadísticas
page_daily = Reto diario
page_practice = Práctica
page_challenge = Desafío
page_race = Carrera
page_back_to_room = Volver a la sala { $code }
page_homework = Tareas
page_classes = Clases
page_own_words = Tus palabras
page_worksheet = Hoja de ejercicios
page_list = Lista de palabras
page_solver = Buscador
page_drill = Entrenamiento
page_credits = Créditos

page_start = Empezar
page_close = Cerrar
page_cancel = Cancelar
page_retry = Reintentar
page_undo = Deshacer
page_your_name = Tu nombre
page_no_clock = Sin reloj
page_streak =
    { $count ->
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }
page_stars =
    { $count ->
        [one] { $earned } de { $count } estrella
       *[other] { $earned } de { $count } estrellas
    }

page_points =
    { $count ->
        [one] { $figure } punto
       *[other] { $figure } puntos
    }
page_letters =
    { $count ->
        [one] { $figure } letra
       *[other] { $figure } letras
    }
page_words =
    { $count ->
        [one] { $figure } palabra
       *[other] { $figure } palabras
    }

page_connection_lost = Se perdió la conexión.
page_trying_again = { $reason } Reintentando…
page_not_loaded = Una parte de Wordtwirl no se cargó. Revisa tu conexión y prueba otra vez.
page_failed = Algo salió mal. Prueba otra vez o recarga la página.
page_not_understood = Eso no se entendió. Revisa lo que escribiste, o el enlace.
page_left_out = Se exportó, pero había datos dañados. El archivo los indica en «left_out».
page_not_sent = No se pudo enviar. Revisa su tamaño y tu conexión.
page_server_error = El servidor respondió con el error { $status }.

choice_level =
    { $value ->
       *[beginner] Inicial
        [intermediate] Intermedio
        [advanced] Avanzado
    }
choice_timer =
    { $value ->
        [default] Según el nivel
        [auto] Según las letras
        [off] Sin reloj
       *[other] { $value } s
    }
choice_category =
    { $value ->
        [random] Al azar
        [animals] Animales
        [countries] Países
        [food] Comida
        [geography] Geografía
        [music] Música
        [nature] Naturaleza
        [programming] Informática
        [science] Ciencia
        [space] Espacio
        [sports] Deportes
       *[other] { $value }
    }
choice_length =
    { $value ->
        [random] Longitud al azar
        [one] { $value } letra
       *[other] { $value } letras
    }

page_words_language = Idioma de las palabras
page_words_in = Palabras en { $language }
page_same_tiles = Con las mismas fichas se escribe { $words }.
