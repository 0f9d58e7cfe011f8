printed_title_scrambles = Letras revueltas
printed_title_grid = Palabras cruzadas
printed_name = Nombre
printed_date = Fecha
printed_version = Versión { $version }
printed_page = Página { $page } de { $pages }
printed_how_scrambles = Ordena las letras y escribe una en cada casilla.
printed_how_clues = Lee cada pista y escribe su palabra, con una letra en cada casilla.
printed_how_grid = Ordena las letras y escribe cada palabra en el crucigrama, desde su número.
printed_how_crossword = Lee cada pista y escribe su palabra en el crucigrama, desde su número.
printed_bank = Banco de palabras
printed_across = Horizontales
printed_down = Verticales
printed_beside_grid = Fuera del crucigrama
printed_grid = Un crucigrama de { $rows } filas y { $columns } columnas
printed_key = Soluciones: { $title }
printed_seed = Semilla { $seed }. Con la misma lista, opciones y semilla se repiten estas hojas.

printed_blocked =
    { $count ->
        [one] Se omitió una entrada, porque los juegos nunca la muestran: { $words }.
       *[other] Se omitieron { $count } entradas, porque los juegos nunca las muestran: { $words }.
    }
printed_unaskable =
    { $count ->
        [one] Se omitió { $words }, porque no se puede desordenar. Con una pista sí se incluiría.
       *[other] Se omitieron { $words }, porque no se pueden desordenar. Con pistas sí se incluirían.
    }
printed_without_clue =
    { $count ->
        [one] { $words } solo tiene sus letras. Dale una pista que no la nombre.
       *[other] { $words } solo tienen sus letras. Dales pistas que no las nombren.
    }
printed_uncrossed =
    { $count ->
        [one] { $words } no cupo en un crucigrama y tiene sus propias casillas.
       *[other] { $words } no cupieron en un crucigrama y tienen sus propias casillas.
    }
printed_several_grids = Estas palabras necesitan más de un crucigrama. Cada uno tiene su página.
printed_others =
    { $count ->
        [one] una más
       *[other] { $count } más
    }

printed_too_many = Esta lista tiene { $count } entradas, y en una hoja de ejercicios caben { $most }. Acórtala, o indica cuántas palabras elegir al azar.
printed_bad_count = En una hoja de ejercicios caben de 1 a { $most } palabras. Elige un número entre esos.
printed_bad_versions = Una hoja de ejercicios tiene de 1 a { $most } versiones. Elige un número entre esos.
printed_long_title = Un título tiene como máximo { $most } caracteres. Acórtalo.
printed_nothing = Nada de esta lista puede ir en una hoja de ejercicios. Añade palabras que tengan dos letras distintas o una pista, y que los juegos puedan mostrar.
