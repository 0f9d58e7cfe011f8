settings_locale = Pantallas
settings_locale_automatic = Automático
settings_words_language = Palabras
settings_for_learners = ¿Aprendes un idioma? Juega con sus palabras y deja las pantallas en el tuyo.
settings_model_made = Las traducciones y la revisión de las palabras las hizo un modelo de IA. Para corregir algo, consulta { $guide } en el código fuente de Wordtwirl.
settings_locale_not_held = Ese idioma aún no está en este dispositivo. Conéctate a internet y elígelo de nuevo.
settings_locale_outdated = Wordtwirl se actualizó. Ve al inicio o recarga la página, y elige el idioma de nuevo.
settings_touch = Pantalla táctil
settings_switch_wheel = Letras en una rueda
settings_switch_haptics = Vibrar al jugar
settings_sounds = Sonido
settings_switch_sound = Notas para letras y aciertos
settings_switch_no_repeats = No repetir grupos de letras
settings_switch_statistics = Guardar estadísticas históricas
settings_switch_block_words = Bloquear palabras ofensivas
settings_switch_tick_sound = Tictac en los últimos diez segundos
settings_switch_end_sound = Sonido al final de la partida
settings_all_games = Todos los juegos
settings_corrections = Tus correcciones
settings_done = Listo
settings_about = Se guardan al momento. Las opciones de juego se aplican desde la próxima partida o palabra.
settings_profile = Tu perfil
settings_accepted = aceptada
settings_never_asked = nunca se pide
settings_no_corrections = Aún no hay. Acepta una palabra rechazada, o elige una respuesta al terminar una partida.
settings_packs = Paquetes de palabras
settings_packs_unreachable = Los paquetes están en el servidor, y no hay conexión con él.
settings_absent_pack = { $name } (no está en este servidor)
settings_no_packs = Aún no hay. Añade uno con { $command }.
settings_profile_about = Lleva tus ajustes, estadísticas y partidas terminadas a otro dispositivo.
settings_export = Exportar
settings_importing = Importando…
settings_import = Importar
settings_imported =
    { $count ->
        [one] Se importó { $figure } partida.
       *[other] Se importaron { $figure } partidas.
    }
settings_known =
    { $count ->
        [one] Ya tenías { $figure } partida.
       *[other] Ya tenías { $figure } partidas.
    }
