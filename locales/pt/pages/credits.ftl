credits_heading = Fontes das palavras
credits_about = As palavras e os significados do Wordtwirl vêm do trabalho destas pessoas e projetos. Abra um item para ler os termos.
credits_languages = As palavras dos idiomas além do inglês são adaptadas de fontes com as licenças MPL e CC BY-SA 4.0, e mantêm essas licenças. Os nomes das imagens são do Unicode.
credits_own = O próprio Wordtwirl tem a licença MIT ou a Apache-2.0, à sua escolha.
credits_as_text = Todos os avisos em um arquivo de texto
