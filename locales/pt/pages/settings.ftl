settings_locale = Telas
settings_locale_automatic = Automático
settings_words_language = Palavras
settings_for_learners = Está aprendendo um idioma? Jogue com as palavras dele e mantenha as telas no seu.
settings_model_made = As traduções e a revisão das palavras foram feitas por um modelo de IA. Para corrigir algo, veja { $guide } no código do Wordtwirl.
settings_locale_not_held = Esse idioma ainda não está neste aparelho. Conecte-se à internet e escolha-o de novo.
settings_locale_outdated = O Wordtwirl foi atualizado. Vá para o início ou recarregue, e escolha o idioma de novo.
settings_touch = Toque
settings_switch_wheel = Letras em uma roda
settings_switch_haptics = Vibrar ao jogar
settings_sounds = Som
settings_switch_sound = Notas para letras e acertos
settings_switch_no_repeats = Não repetir sorteios
settings_switch_statistics = Guardar estatísticas gerais
settings_switch_block_words = Bloquear palavras ofensivas
settings_switch_tick_sound = Tique-taque nos últimos dez segundos
settings_switch_end_sound = Som no fim do jogo
settings_all_games = Todos os jogos
settings_corrections = Suas correções
settings_done = Pronto
settings_about = Tudo fica guardado na hora. As opções de jogo valem a partir do próximo jogo ou palavra.
settings_profile = Seu perfil
settings_accepted = aceita
settings_never_asked = nunca pedida
settings_no_corrections = Nenhuma ainda. Aceite uma palavra recusada, ou escolha uma resposta no fim de um jogo.
settings_packs = Pacotes de palavras
settings_packs_unreachable = Os pacotes estão no servidor, que está inacessível.
settings_absent_pack = { $name } (não está neste servidor)
settings_no_packs = Nenhum ainda. Adicione um com { $command }.
settings_profile_about = Leve seus ajustes, estatísticas e jogos terminados para outro aparelho.
settings_export = Exportar
settings_importing = Importando…
settings_import = Importar
settings_imported =
    { $count ->
        [0] { $figure } jogos importados.
        [one] { $figure } jogo importado.
       *[other] { $figure } jogos importados.
    }
settings_known =
    { $count ->
        [0] Você já tinha { $figure } jogos.
        [one] Você já tinha { $figure } jogo.
       *[other] Você já tinha { $figure } jogos.
    }
