device_downloading = Carregando as palavras…
device_retrying = A transferência falhou. Tentando de novo…
device_failure_unsupported = O Wordtwirl precisa de WebAssembly, que este navegador não tem ou desativou.
device_failure_download = Não foi possível transferir parte do Wordtwirl. Verifique a conexão e tente de novo.
device_lacks_words = As palavras em { $language } ainda não estão neste aparelho. Conecte-se à internet e tente de novo.
device_failure_crashed = Ocorreu um erro, e isso não foi feito. Tente de novo.

device_storage = Armazenamento
device_storage_full = Este aparelho está sem espaço, e o novo progresso não fica guardado aqui. Exporte-o antes de sair.
device_storage_refused = Este navegador não deixa o Wordtwirl guardar seu progresso aqui. Exporte-o antes de sair.
device_storage_damaged = Parte do seu progresso está danificada. Você pode continuar e exportar o que restou.
device_storage_unreadable = O armazenamento deste aparelho está danificado, e o novo progresso não fica guardado aqui. Exporte-o antes de sair.
device_storage_newer = Seu progresso é de um Wordtwirl mais recente e fica como está. Recarregue para atualizar: até lá, o novo progresso não fica guardado aqui.
device_export = Exportar

device_needs_server = Isso não está neste aparelho, e o servidor está inacessível.
device_without_packs = Sem conexão: este jogo não inclui seus pacotes de palavras.
