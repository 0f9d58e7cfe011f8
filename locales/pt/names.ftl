### Portuguese. These translations are model-made, and no speaker has reviewed them.
###
### The player is "você". Words are those that Brazil and Portugal share, else Brazil's.
### CLDR counts 0 as singular, but people say "0 pontos", so a count that can be 0 has a [0].
###
### rack: letras, conjunto; tile: peça; deal: sorteio; hint: dica; clue: pista; help: ajuda;
### bonus word: palavra extra; streak: sequência; rank: título; daily: jogo do dia; journey: jornada;
### level: nível; practice: treino; challenge: desafio; race: corrida; room: sala; host: anfitrião;
### seat: lugar; Claim: Captura; class: turma; pupil: aluno; homework: tarefa; worksheet: ficha;
### list: lista; pack: pacote; board: ranking; grid: grade; blank: curinga; settings: ajustes.

unscramble_title = Decifra
warp_title = Giro
sprint_title = Relâmpago
hunt_title = Caçada
weave_title = Trama
option_level = Nível
option_timer = Relógio
option_category = Categoria
option_length = Tamanho
option_bonus_every = Palavras por tempo extra
option_bonus_seconds = Segundos extras
