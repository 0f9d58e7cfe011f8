printed_title_scrambles = Letras misturadas
printed_title_grid = Palavras cruzadas
printed_name = Nome
printed_date = Data
printed_version = Versão { $version }
printed_page = Página { $page } de { $pages }
printed_how_scrambles = Ponha as letras em ordem e escreva uma em cada quadrado.
printed_how_clues = Leia cada pista e escreva a palavra, uma letra por quadrado.
printed_how_grid = Ordene as letras e escreva cada palavra na grade, a partir do seu número.
printed_how_crossword = Leia cada pista e escreva a palavra na grade, a partir do seu número.
printed_bank = Banco de palavras
printed_across = Horizontais
printed_down = Verticais
printed_beside_grid = Fora da grade
printed_grid = Palavras cruzadas de { $rows } linhas e { $columns } colunas
printed_key = Soluções: { $title }
printed_seed = Semente { $seed }. A mesma lista, opções e semente refazem estas fichas.

printed_blocked =
    { $count ->
        [one] { $count } item ficou de fora, porque os jogos nunca o mostram: { $words }.
       *[other] { $count } itens ficaram de fora, porque os jogos nunca os mostram: { $words }.
    }
printed_unaskable =
    { $count ->
        [one] { $words } ficou de fora, porque não dá para misturar suas letras. Com uma pista, entraria.
       *[other] { $words } ficaram de fora, porque não dá para misturar suas letras. Com pistas, entrariam.
    }
printed_without_clue =
    { $count ->
        [one] { $words } só tem as letras. Escreva uma pista que não diga a palavra.
       *[other] { $words } só têm as letras. Escreva pistas que não digam as palavras.
    }
printed_uncrossed =
    { $count ->
        [one] { $words } não coube na grade e tem quadrados à parte.
       *[other] { $words } não couberam na grade e têm quadrados à parte.
    }
printed_several_grids = Estas palavras precisam de mais de uma grade. Cada grade tem sua página.
printed_others =
    { $count ->
        [one] mais { $count }
       *[other] mais { $count }
    }

printed_too_many = Esta lista tem { $count } itens, e em uma ficha cabem { $most }. Encurte-a, ou diga quantas palavras sortear.
printed_bad_count = Uma ficha tem de 1 a { $most } palavras. Escolha um número nesse intervalo.
printed_bad_versions = Uma ficha tem de 1 a { $most } versões. Escolha um número nesse intervalo.
printed_long_title = Um título tem no máximo { $most } caracteres. Encurte-o.
printed_nothing = Nada nesta lista serve para uma ficha. Inclua palavras com duas letras diferentes ou uma pista, e que os jogos possam mostrar.
