report_note = nota: { $text }
report_error = error: { $text }

system_fault =
    { $kind ->
        [NotFound] no existe
        [PermissionDenied] no hay permiso
        [IsADirectory] es una carpeta
        [NotADirectory] una parte de la ruta no es una carpeta
        [StorageFull] el disco está lleno
        [ReadOnlyFilesystem] el disco es de solo lectura
       *[other] { $said }
    }

words_language = Palabras: { $name }

input_not_utf8 = Esa línea no es texto UTF-8. Pon tu terminal o tu archivo en UTF-8 y prueba otra vez.
input_too_long = Esa línea supera el límite de 16 KiB. Envía una más corta.
script_not_a_move = Esa línea no es una jugada: { $cause }. Envía una como { $example }.
script_time_went_back = El tiempo no puede retroceder a { $at }. Usa un "at" de { $now } o más.

amount_words =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
amount_minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
amount_seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
amount_hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
amount_games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
amount_points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
amount_stars =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
amount_words_learned =
    { $count ->
        [one] { $count } palabra aprendida
       *[other] { $count } palabras aprendidas
    }
amount_of = { $part } de { $whole }

level_name =
    { $level ->
        [beginner] inicial
        [intermediate] intermedio
        [advanced] avanzado
       *[other] { $level }
    }
category_name =
    { $category ->
        [random] al azar
        [animals] animales
        [countries] países
        [programming] informática
        [space] espacio
        [food] comida
        [sports] deportes
        [music] música
        [nature] naturaleza
        [geography] geografía
        [science] ciencia
       *[other] { $category }
    }
marked_never = nunca se pide
marked_accepted = aceptada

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

totals_games = Partidas
totals_won = Completadas
totals_high_score = Récord
totals_score = Puntos totales
totals_words = Palabras
totals_bonus_words = Palabras extra
totals_streak = Mejor racha
totals_longest_word = La más larga
totals_time = Tiempo de juego
totals_time_value = { $minutes } min { $seconds } s
totals_no_value = ninguna

activity_nothing = ninguna partida
activity_week =
    { $ago ->
        [0] En los últimos 7 días: { $sums }.
        [1] La semana anterior: { $sums }.
       *[other] { $ago } semanas antes: { $sums }.
    }

next_daily_in = El próximo reto llega en { $time }.
next_daily_in_both = El próximo reto llega en { $hours } y { $minutes }.

journey_overview = El viaje: { $won } de { $levels } niveles superados, { $rewards }.
journey_chapter_line = Capítulo { $number }, { $name }, niveles { $first } a { $last }: superaste { $won }, con { $stars } de { $most } estrellas.
journey_chapter_complete = ¡Completaste { $name }!
journey_is_complete = ¡Completaste todo el viaje!
journey_new_best = ¡Tu récord en este nivel!

to_beat_beaten = ¡Superaste su marca de { $score }!
to_beat_matched = Igualaste su marca de { $score }.
to_beat_stands = Su marca de { $score } sigue en pie.
invitation_heading = Desafía a alguien con estas mismas letras:
invitation_link = O en un navegador: { $link }

race_title_claim = Captura
race_title_own_list = palabras del anfitrión
race_title_strict = ortografía exacta
race_title_no_clock = sin reloj

member_with_marks = { $name } ({ $marks })
member_hosts = organiza
member_stands_in = suplente
member_watches = mirando
member_is_away = ausente
waiting_for_host = Esperando a que el anfitrión dé la salida.
host_game = Juego
host_clock = Reloj
host_claim = Solo puntúa el primero
host_seat_asked = El número { $number } pide el lugar de { $name }.
host_give_seat = Dar el lugar de { $name } al número { $number }
host_refuse_seat = Rechazar al número { $number }
host_remove = Expulsar a { $name }
host_readmit = Readmitir a { $name }

client_bad_link = Ese no es el enlace de una sala. Usa uno como http://192.168.1.5:8080/rooms/BCDFGH.
client_bad_address = Eso no es la dirección de un servidor. Usa una como 192.168.1.5:8080.
client_needs_address = Un código necesita también la dirección de su servidor. Es el principio del enlace de la sala: pídeselo al anfitrión.
client_cannot_serve = Esta copia se compiló sin el servidor. Ejecuta `wordtwirl serve --lan` en otro equipo y escribe la dirección que muestre.
client_connecting = Conectando.
client_invitation = Los demás abren este enlace en un navegador o una terminal: { $link }
client_invitation_loopback = Solo este equipo puede abrir { $link }. Para los demás, reinicia su servidor con `wordtwirl serve --lan`.
client_invitation_offline = Solo este equipo puede abrir { $link }. Para los demás, conéctalo a su red y reinicia Wordtwirl.
client_served_here = Este equipo aloja la sala hasta que cierres Wordtwirl.
client_unreachable = No se puede conectar con { $url }: { $cause }. Revisa la dirección y tu red.
client_unanswered = { $url } no responde. Prueba otra vez.
client_server_gone = El servidor ya no está: { $cause }. Únete de nuevo cuando vuelva.
client_server_newer = Este servidor usa un protocolo más reciente. Actualiza o usa un navegador.
client_too_late = Fuera de tiempo: { $words }
client_removed = El anfitrión te sacó de esta sala. Si te deja volver, únete de nuevo con el mismo nombre.
client_seat_lost = Tu lugar quedó libre o pasó a otro dispositivo. Únete de nuevo para jugar aquí.
client_seat_question = { $name } está en esta sala, pero ausente. ¿Eres tú, desde otro dispositivo? (s/n)
client_seat_asked = Esperando a que el anfitrión te dé el lugar. Dile que tu número es el { $number }.
client_seat_not_given = No te dieron el lugar. Elige otro nombre.
client_bad_status = responde con el estado { $status }
client_no_answer = no responde
client_unknown_host = no se encontró ningún equipo con ese nombre
client_not_listening = ahí no hay ningún servidor en marcha
client_hung_up = cerró la conexión
client_not_a_server = lo que responde ahí no es un servidor de Wordtwirl
client_no_https = no usa HTTPS, así que quizá el enlace deba empezar por http://
client_https_failed = no se pudo acordar una conexión segura
client_no_authorities = este equipo no tiene autoridades de certificación instaladas
client_untrusted = No se puede confiar en { $url }: { $cause }. Pide al anfitrión el enlace correcto, o que arregle el certificado.
client_certificate_expired = su certificado venció, salvo que la fecha de este equipo esté mal
client_certificate_early = su certificado aún no es válido, salvo que la fecha de este equipo esté mal
client_certificate_misnamed = su certificado es para otro nombre
client_certificate_untrusted = su certificado no lo firmó ninguna autoridad en la que confíe este equipo

strict_rule_aim = Escribe la palabra exacta, con sus tildes. Otra palabra real no resta.
