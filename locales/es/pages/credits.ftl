credits_heading = Fuentes de las palabras
credits_about = Las palabras y los significados de Wordtwirl vienen del trabajo de estas personas y proyectos. Abre uno para leer sus condiciones.
credits_languages = Las palabras de los idiomas distintos del inglés se adaptaron de fuentes con licencias MPL y CC BY-SA 4.0, y conservan esas licencias. Los nombres de las imágenes son de Unicode.
credits_own = Wordtwirl se ofrece con la licencia MIT o la Apache-2.0, a tu elección.
credits_as_text = Todos los avisos en un archivo de texto
