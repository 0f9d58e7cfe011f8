classes_yours = Suas turmas
classes_all = Todas as turmas
classes_for_pupils = Para alunos
classes_save = Guardar
classes_print = Imprimir
classes_find = Procurar
classes_more = Mostrar mais
classes_showing = Mostrando { $shown } de { $count }.
classes_deleted = Você apagou { $name }.
classes_gone = Isto já não está aqui
classes_views = A turma
classes_tab =
    { $view ->
       *[homework] Tarefas
        [pupils] Alunos
        [settings] Link e dados
    }

classes_new = Criar uma turma
classes_about = Passe as palavras da semana e veja quem sabe escrevê-las. Ninguém precisa de conta: você recebe um link secreto, e cada aluno, um cartão com um código.
classes_name = Nome da turma
classes_make = Criar a turma

classes_names = Primeiros nomes
classes_names_example =
    Ana
    Bruno
    Clara
classes_names_about = Digite ou cole: um por linha, com vírgulas ou de uma planilha.
classes_names_read = Os nomes, como foram lidos
classes_names_from = Nomes de
classes_column = Coluna { $number }: { $name }
classes_every_column = Todas as colunas
classes_drop_surnames = Omitir sobrenomes
classes_pupil_count =
    { $count ->
        [0] { $count } alunos
        [one] { $count } aluno
       *[other] { $count } alunos
    }
classes_paste_first_name_headings = nome, nomes, primeiro nome, primeiros nomes, nome próprio, nomes próprios, prenome
classes_paste_other_headings = nome completo, nome do aluno, nome da aluna, nome do estudante, sobrenome, sobrenomes, apelido, apelidos, aluno, alunos, aluna, alunas, estudante, estudantes, turma, número, matrícula
classes_paste_and = e
classes_heading_skipped = “{ $heading }” parece um cabeçalho, por isso ficou de fora.
classes_names_table = Isto parece uma tabela. Se os nomes não são estes, mude “Nomes de”.
classes_names_shared = Há alunos com o mesmo nome: { $names }. Cada um recebe seu próprio código, mas uma inicial ajudaria a distingui-los.
classes_name_too_long = “{ $name }…” tem mais de { $limit } caracteres. Abrevie, ou ponha um nome em cada linha.
classes_too_many =
    { $count ->
        [0] Uma turma tem até { $limit } alunos, e esta está cheia. Crie outra turma para os restantes.
        [one] Uma turma tem até { $limit } alunos, por isso só cabe mais { $count } nome. Crie outra turma para os restantes.
       *[other] Uma turma tem até { $limit } alunos, por isso só cabem mais { $count } nomes. Crie outra turma para os restantes.
    }
classes_no_names = Ainda não há nomes. Digite ou cole alguns.
classes_namesake = { $name } ({ $letters }…)

classes_secret_link = Link secreto
classes_keep_heading = Guarde o link de { $name }
classes_keep_warning = Este link é a única entrada para a sua turma. Se você o perder, ninguém poderá recuperá-lo.
classes_keep_how = Copie-o agora e guarde-o em um lugar privado, como uma nota ou um e-mail para você. Ele funciona em qualquer aparelho.
classes_keep_private = Não o dê aos alunos: quem tem o link pode ver e mudar tudo.
classes_keep_remembered = Por enquanto este navegador se lembra da turma, mas pôr a página nos favoritos não guarda o segredo.
classes_not_remembered = Este navegador não consegue se lembrar da turma. Se recarregar, você vai precisar de novo do link secreto.
classes_keep_done = Já guardei o link
classes_have_one = Abrir uma turma de outro aparelho
classes_paste_link = Cole o link secreto dela
classes_open = Abrir a turma
classes_link_cut = Esse link secreto não está completo. Copie tudo, incluindo a parte depois do sinal #.
classes_old_link = Esse link já não funciona, mas este navegador tem o atual. Copie-o de “Link e dados”.
classes_no_key = Esta turma precisa do link secreto
classes_no_key_about = Este navegador não se lembra da turma, e falta a parte secreta no endereço. Use o link que você guardou, ou copie-o de “Link e dados” em um aparelho onde a turma abra.
classes_refused = Este link não abre nenhuma turma
classes_cause_cut = Pode estar incompleto. Copie tudo e tente de novo.
classes_cause_replaced = Pode ter sido trocado. O novo link está em “Link e dados”, no aparelho que fez a troca.
classes_cause_deleted = A turma pode ter sido apagada, por um professor ou após 400 dias sem uso.

classes_link_heading = O link secreto
classes_link_about = Ele abre esta turma em qualquer aparelho. Mostre-o só onde os alunos não vejam sua tela, e troque-o se outra pessoa o tiver visto.
classes_show_link = Mostrar o link
classes_replace = Trocar o link
classes_replace_question = Trocar o link secreto?
classes_replace_warning = O link antigo deixa de funcionar na hora, em todos os outros aparelhos. Os códigos e o trabalho dos alunos não mudam.
classes_replace_answer = Trocar
classes_device_heading = Este aparelho
classes_device_about = Quem usar este navegador pode abrir a turma. Em um computador compartilhado, mande esquecê-la antes de sair.
classes_forget = Esquecer neste aparelho
classes_forget_question = Esquecer { $name } neste aparelho?
classes_forget_warning = Nada é apagado, mas você vai precisar do link secreto para abrir a turma de novo, por isso confirme que o tem. Se abriu o link aqui, apague-o também do histórico do navegador.
classes_forget_answer = Esquecer
classes_data_heading = A turma e seus dados
classes_data_about = O servidor guarda os nomes que você escreveu, os códigos dos alunos, as tarefas, as respostas enviadas, as ajudas usadas e quando cada aluno trabalhou pela última vez. Uma turma sem uso por 400 dias é apagada.
classes_rename_class = Renomear a turma
classes_new_name = Novo nome
classes_delete = Apagar a turma
classes_delete_question = Apagar { $name }?
classes_delete_warning = Os alunos, as tarefas e todo o trabalho são apagados para sempre, e os cartões deixam de funcionar. Não é possível desfazer.
classes_delete_answer = Apagar tudo

classes_pupils_about = Escolha um aluno para ver seu trabalho, imprimir seu cartão, mudar seu nome ou criar um novo código.
classes_add_heading = Novos alunos
classes_add = Adicionar alunos
classes_added =
    { $count ->
        [one] { $count } aluno adicionado. Ele vai precisar de um cartão.
       *[other] { $count } alunos adicionados. Eles vão precisar de cartões.
    }
classes_rename = Renomear
classes_rename_pupil = Renomear { $name }
classes_recode = Novo código
classes_recode_question = Dar um novo código a { $name }?
classes_recode_warning = O cartão antigo deixa de funcionar, e a sessão termina em todos os aparelhos. O trabalho fica guardado.
classes_recode_answer = Criar novo código
classes_recoded = { $name } tem um novo código. Imprima e entregue este cartão.
classes_remove = Remover
classes_remove_question = Remover { $name }?
classes_remove_warning = Todo o seu trabalho é apagado para sempre, e o cartão deixa de funcionar.
classes_remove_answer = Remover da turma
classes_removed = Você removeu { $name }.
classes_pupil_gone = Esse aluno não está nesta turma. Pode ter sido removido.
classes_weeks = Semana a semana
classes_no_homework = Ainda não há tarefas.
classes_found_count = { $count } de { $words } de primeira
classes_helped_count = { $count } com ajuda ou mais tentativas
classes_missed_count = { $count } sem acertar
classes_status =
    { $status ->
       *[not_started] Não começou
        [started]
            { $late ->
                [yes] Começou, com atraso
               *[no] Começou
            }
        [done]
            { $late ->
                [yes] Terminou, com atraso
               *[no] Terminou
            }
    }

classes_card = Cartão
classes_print_cards = Imprimir cartões
classes_all_cards = Todos os cartões
classes_cards =
    { $count ->
        [0] { $count } cartões
        [one] { $count } cartão
       *[other] { $count } cartões
    }
classes_cards_about = Recorte pelo tracejado. Um cartão funciona o ano todo, para quem o tiver, por isso não projete esta página na sala.
classes_card_qr = Código QR de { $name }
classes_card_how = Aponte a câmera para o quadrado, ou digite seu código em { $address }

classes_homework = Tarefas
classes_first_steps = Passe as primeiras palavras, depois imprima e distribua os cartões. O aluno lê o cartão com a câmera, ou digita o código, e vê o que tem para fazer.
classes_set = Passar tarefa
classes_set_heading = Nova tarefa
classes_set_about = Os alunos decifram cada palavra, sem relógio. Veem a pista dela ou, se o dicionário tiver, o significado habitual. Dê suas próprias pistas aos nomes e às palavras com vários sentidos.
classes_no_clue = Não há pista para { $words }. Dê as suas; senão, os alunos poderão pedir letras.
classes_others =
    { $count ->
        [one] mais { $count } palavra
       *[other] mais { $count } palavras
    }
classes_add_clues = Adicionar pistas
classes_too_long = Uma tarefa tem no máximo { $limit } palavras, e esta lista tem { $count }. Divida-a.
classes_edit_heading = Editar a tarefa
classes_was_set = A tarefa { $title } está pronta. Os alunos já podem começar.
classes_begun = Os alunos já começaram, por isso as palavras e a “Grafia exata” não podem mudar. Para outras palavras, passe uma nova tarefa.
classes_title = Título (opcional)
classes_untitled = Palavras para { $date }
classes_due = Prazo
classes_due_means = O trabalho feito depois de { $date } ainda conta, marcado como atrasado.
classes_due_passed = O prazo de { $date } já passou: a partir de agora, o trabalho é marcado como atrasado.
classes_due_on = Prazo: { $date }
classes_due_in_zone = Prazo: { $date } ({ $zone })
classes_past = Prazo encerrado
classes_done_count = Terminaram: { $done } de { $count }
classes_strict_means = Só vale a palavra da lista, com os acentos. Se desligar, vale qualquer palavra que exista com as mesmas letras.
classes_speech = Os alunos podem ouvir a palavra
classes_speech_means = Um botão diz a palavra, se o aparelho tiver voz para ela. Isso conta como ajuda.
classes_is_strict =
    { $strict ->
       *[yes] Grafia exata
        [no] Vale qualquer palavra que exista
    }
classes_is_spoken = Pode ser ouvida
classes_edit = Editar
classes_copy = Passar de novo
classes_copy_heading = Passar a tarefa de novo
classes_copy_to = Para a turma
classes_copy_elsewhere = Para passá-la a outra turma, abra primeiro essa turma neste aparelho.
classes_drop = Apagar
classes_drop_question = Apagar { $title }?
classes_drop_warning = O relatório e o trabalho de todos os alunos nela são apagados para sempre.
classes_drop_answer = Apagar a tarefa

classes_live = Ao vivo: muda enquanto os alunos trabalham.
classes_connection_lost = A conexão caiu. Este é o último relatório ({ $time }). Tentando de novo…
classes_as_of = Situação em { $time }
classes_save_csv = Guardar em CSV
classes_group =
    { $status ->
       *[not_started] Não começaram: { $count }
        [started] Começaram: { $count }
        [done] Terminaram: { $count }
    }
classes_late_pupil = { $who } (com atraso)
classes_hardest = Palavras mais difíceis
classes_word = Palavra
classes_trouble_count = { $count } de { $asked } com dificuldade
classes_no_answers = Ninguém terminou uma palavra ainda.
classes_no_trouble = Até agora, todas as palavras saíram certas de primeira.
classes_make_list = Criar lista com estas
classes_list_made = Guardada em Suas palavras, como { $list }.
classes_set_hardest = Passar como tarefa
classes_hardest_heading = Passar as mais difíceis
classes_hardest_title = As mais difíceis: { $title }
classes_by_word = Aluno por palavra
