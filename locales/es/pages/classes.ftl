classes_yours = Tus clases
classes_all = Todas las clases
classes_for_pupils = Soy estudiante
classes_save = Guardar
classes_print = Imprimir
classes_find = Buscar
classes_more = Ver más
classes_showing = A la vista: { $shown } de { $count }.
classes_deleted = Se eliminó { $name }.
classes_gone = Esto ya no está aquí
classes_views = La clase
classes_tab =
    { $view ->
       *[homework] Tareas
        [pupils] Estudiantes
        [settings] Enlace y datos
    }

classes_new = Crear una clase
classes_about = Asigna las palabras de la semana y mira quién sabe escribirlas. Nadie necesita una cuenta: tú recibes un enlace secreto, y cada estudiante, una tarjeta con un código.
classes_name = Nombre de la clase
classes_make = Crear la clase

classes_names = Nombres de pila
classes_names_example =
    Ana
    Bruno
    Camila
classes_names_about = Escríbelos o pégalos: uno por línea, con comas o desde una hoja de cálculo.
classes_names_read = Los nombres, tal como se entendieron
classes_names_from = Nombres de
classes_column = Columna { $number }: { $name }
classes_every_column = Todas las columnas
classes_drop_surnames = Omitir los apellidos
classes_paste_first_name_headings = nombre, nombres, nombre(s), nombre de pila, primer nombre
classes_paste_other_headings = apellido, apellidos, primer apellido, segundo apellido, apellido paterno, apellido materno, nombre completo, nombre y apellido, nombre y apellidos, nombres y apellidos, apellido y nombre, apellidos y nombre, apellidos y nombres, alumno, alumna, alumnos, alumnas, alumno/a, alumnado, estudiante, estudiantes, nombre del alumno, nombre del estudiante
classes_paste_and = y
classes_pupil_count =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
classes_heading_skipped = «{ $heading }» parece un encabezado, así que se omite.
classes_names_table = Esto parece una tabla. Si los nombres no son estos, cambia «Nombres de».
classes_names_shared = Hay estudiantes con el mismo nombre: { $names }. Cada cual recibe su código, pero una inicial te ayudaría a distinguirlos.
classes_name_too_long = «{ $name }…» tiene más de { $limit } caracteres. Acórtalo, o pon cada nombre en una línea.
classes_too_many =
    { $count ->
        [0] En una clase caben { $limit } estudiantes, y esta está llena. Crea otra clase para el resto.
        [one] En una clase caben { $limit } estudiantes, así que queda lugar para { $count } nombre. Crea otra clase para el resto.
       *[other] En una clase caben { $limit } estudiantes, así que queda lugar para { $count } nombres. Crea otra clase para el resto.
    }
classes_no_names = Aún no hay nombres. Escribe o pega algunos.
classes_namesake = { $name } ({ $letters }…)

classes_secret_link = Enlace secreto
classes_keep_heading = Guarda el enlace de { $name }
classes_keep_warning = Este enlace es la única forma de entrar en tu clase. Si lo pierdes, nadie podrá recuperarlo.
classes_keep_how = Cópialo ahora y guárdalo en un lugar privado, como una nota o tu propio correo. Funciona en cualquier dispositivo.
classes_keep_private = No se lo des a tus estudiantes: quien lo tenga puede verlo y cambiarlo todo.
classes_keep_remembered = Este navegador recuerda la clase por ahora, pero un marcador de esta página no guarda el secreto.
classes_not_remembered = Este navegador no puede recordar la clase. Si recargas, volverás a necesitar el enlace secreto.
classes_keep_done = Ya guardé el enlace
classes_have_one = Abrir una clase de otro dispositivo
classes_paste_link = Pega su enlace secreto
classes_open = Abrir la clase
classes_link_cut = Ese enlace secreto no está completo. Cópialo entero, con la parte que sigue al signo #.
classes_old_link = Ese enlace ya no funciona, pero este navegador tiene el nuevo. Cópialo de «Enlace y datos».
classes_no_key = Esta clase necesita su enlace secreto
classes_no_key_about = Este navegador no recuerda la clase, y a la dirección le falta la parte secreta. Usa el enlace que guardaste, o cópialo de «Enlace y datos» en un dispositivo donde la clase sí se abra.
classes_refused = Este enlace no abre ninguna clase
classes_cause_cut = Quizá le falte una parte. Cópialo entero y prueba otra vez.
classes_cause_replaced = Quizá se haya reemplazado. El nuevo está en «Enlace y datos», en el dispositivo que lo reemplazó.
classes_cause_deleted = Quizá la clase se haya eliminado, por decisión de un docente o tras 400 días sin uso.

classes_link_heading = El enlace secreto
classes_link_about = Abre esta clase en cualquier dispositivo. Muéstralo solo donde tus estudiantes no vean tu pantalla, y reemplázalo si alguien más lo vio.
classes_show_link = Mostrar el enlace
classes_replace = Reemplazar el enlace
classes_replace_question = ¿Reemplazar el enlace secreto?
classes_replace_warning = El enlace anterior dejará de funcionar al instante en los demás dispositivos. Los códigos y el trabajo de tus estudiantes no cambian.
classes_replace_answer = Reemplazarlo
classes_device_heading = Este dispositivo
classes_device_about = Cualquiera que use este navegador puede abrir la clase. En un equipo compartido, haz que la olvide antes de irte.
classes_forget = Olvidar en este dispositivo
classes_forget_question = ¿Olvidar { $name } en este dispositivo?
classes_forget_warning = No se elimina nada, pero necesitarás el enlace secreto para volver a abrir la clase: asegúrate de tenerlo. Si abriste el enlace aquí, bórralo también del historial del navegador.
classes_forget_answer = Olvidarla
classes_data_heading = La clase y sus datos
classes_data_about = El servidor guarda los nombres que escribiste, los códigos, las tareas, las respuestas enviadas, las ayudas usadas y cuándo trabajó cada estudiante por última vez. Una clase que nadie usa en 400 días se elimina.
classes_rename_class = Renombrar la clase
classes_new_name = Nuevo nombre
classes_delete = Eliminar la clase
classes_delete_question = ¿Eliminar { $name }?
classes_delete_warning = Sus estudiantes, sus tareas y todo el trabajo se eliminarán para siempre, y las tarjetas dejarán de funcionar. No se puede deshacer.
classes_delete_answer = Eliminarlo todo

classes_pupils_about = Elige a alguien para ver su trabajo, imprimir su tarjeta, cambiar su nombre o darle un código nuevo.
classes_add_heading = Nuevos estudiantes
classes_add = Añadir estudiantes
classes_added =
    { $count ->
        [one] Se añadió { $count } estudiante. Necesitará una tarjeta.
       *[other] Se añadieron { $count } estudiantes. Necesitarán tarjetas.
    }
classes_rename = Renombrar
classes_rename_pupil = Cambiar el nombre de { $name }
classes_recode = Código nuevo
classes_recode_question = ¿Dar un código nuevo a { $name }?
classes_recode_warning = Su tarjeta anterior dejará de funcionar y su sesión se cerrará en todos los dispositivos. Su trabajo se conserva.
classes_recode_answer = Crear un código nuevo
classes_recoded = { $name } tiene un código nuevo. Imprímele esta tarjeta.
classes_remove = Quitar
classes_remove_question = ¿Quitar a { $name }?
classes_remove_warning = Todo su trabajo se eliminará para siempre, y su tarjeta dejará de funcionar.
classes_remove_answer = Quitar de la clase
classes_removed = Se quitó a { $name }.
classes_pupil_gone = Esa persona no está en esta clase. Quizá se la haya quitado.
classes_weeks = Semana a semana
classes_no_homework = Aún no hay tareas asignadas.
classes_found_count = { $count } de { $words } a la primera
classes_helped_count = { $count } con ayuda o más intentos
classes_missed_count = { $count } sin acertar
classes_status =
    { $status ->
       *[not_started] Sin empezar
        [started]
            { $late ->
                [yes] Empezada, con retraso
               *[no] Empezada
            }
        [done]
            { $late ->
                [yes] Hecha, con retraso
               *[no] Hecha
            }
    }

classes_card = Tarjeta
classes_print_cards = Imprimir tarjetas
classes_all_cards = Todas las tarjetas
classes_cards =
    { $count ->
        [one] { $count } tarjeta
       *[other] { $count } tarjetas
    }
classes_cards_about = Recorta por las líneas discontinuas. Una tarjeta sirve todo el año a quien la tenga, así que no muestres esta página en la pantalla del aula.
classes_card_qr = Código QR de { $name }
classes_card_how = Escanea el cuadrado, o escribe tu código en { $address }

classes_homework = Tarea
classes_first_steps = Asigna las primeras palabras; luego imprime las tarjetas y repártelas. Cada estudiante escanea la suya o escribe su código, y ve qué tiene pendiente.
classes_set = Asignar tarea
classes_set_heading = Nueva tarea
classes_set_about = Tus estudiantes ordenan cada palabra, sin reloj. Ven su pista o, si no la hay, la que tenga el diccionario. Añade tus propias pistas a los nombres propios y a las palabras con varios significados.
classes_no_clue = No hay pista para { $words }. Añade las tuyas; si no, tus estudiantes podrán pedir letras.
classes_others =
    { $count ->
        [one] { $count } palabra más
       *[other] { $count } palabras más
    }
classes_add_clues = Añadir pistas
classes_too_long = Una tarea tiene como máximo { $limit } palabras, y esta lista tiene { $count }. Divídela.
classes_edit_heading = Editar la tarea
classes_was_set = Se asignó { $title }. Tus estudiantes ya pueden empezar.
classes_begun = Tus estudiantes ya empezaron, así que las palabras y «Ortografía exacta» no se pueden cambiar. Para usar otras palabras, asigna una tarea nueva.
classes_title = Título (opcional)
classes_untitled = Palabras para el { $date }
classes_due = Fecha de entrega
classes_due_means = Lo que se haga después del { $date } también cuenta, pero figura con retraso.
classes_due_passed = El { $date } ya pasó, así que todo lo que se haga desde ahora figura con retraso.
classes_due_on = Para el { $date }
classes_due_in_zone = Para el { $date } ({ $zone })
classes_past = Plazo vencido
classes_done_count = Hecha por { $done } de { $count }
classes_strict_means = Solo vale la palabra de la lista, con sus tildes. Si lo desactivas, vale cualquier palabra real con las mismas letras.
classes_speech = Se puede escuchar la palabra
classes_speech_means = Un botón dice la palabra, si el dispositivo tiene una voz para ella. Cuenta como ayuda.
classes_is_strict =
    { $strict ->
       *[yes] Ortografía exacta
        [no] Vale cualquier palabra real
    }
classes_is_spoken = Se puede escuchar
classes_edit = Editar
classes_copy = Volver a asignar
classes_copy_heading = Volver a asignar la tarea
classes_copy_to = Para la clase
classes_copy_elsewhere = Para asignarla a otra clase, abre antes esa clase en este dispositivo.
classes_drop = Eliminar
classes_drop_question = ¿Eliminar { $title }?
classes_drop_warning = Su informe y todo el trabajo hecho en ella se eliminarán para siempre.
classes_drop_answer = Eliminar la tarea

classes_live = En vivo: cambia mientras tus estudiantes trabajan.
classes_connection_lost = Se perdió la conexión. Último informe: { $time }. Reintentando…
classes_as_of = Fecha del informe: { $time }
classes_save_csv = Guardar como CSV
classes_group =
    { $status ->
       *[not_started] Sin empezar: { $count }
        [started] Empezada: { $count }
        [done] Hecha: { $count }
    }
classes_late_pupil = { $who } (con retraso)
classes_hardest = Palabras más difíciles
classes_word = Palabra
classes_trouble_count = Difícil para { $count } de { $asked }
classes_no_answers = Nadie ha terminado aún ninguna palabra.
classes_no_trouble = Hasta ahora, todas las palabras terminadas salieron a la primera.
classes_make_list = Crear una lista con estas
classes_list_made = Se guardó en Tus palabras como { $list }.
classes_set_hardest = Asignarlas como tarea
classes_hardest_heading = Asignar las más difíciles
classes_hardest_title = Las más difíciles: { $title }
classes_by_word = Por estudiante y palabra
