device_downloading = Descargando las palabras…
device_retrying = La descarga se cortó. Reintentando…

device_failure_unsupported = Wordtwirl necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
device_failure_download = No se pudo descargar una parte de Wordtwirl. Revisa tu conexión y prueba otra vez.
device_lacks_words = Las palabras en { $language } aún no están en este dispositivo. Conéctate a internet y prueba otra vez.
device_failure_crashed = Algo salió mal y no se pudo hacer. Prueba otra vez.

device_storage = Almacenamiento
device_storage_full = Este dispositivo no tiene espacio, así que tu nuevo progreso no se guarda aquí. Expórtalo antes de salir.
device_storage_refused = Este navegador no deja que Wordtwirl guarde aquí tu progreso. Expórtalo antes de salir.
device_storage_damaged = Una parte de tu progreso guardado está dañada. Puedes seguir y exportar lo que queda.
device_storage_unreadable = El almacenamiento de este dispositivo está dañado, así que tu nuevo progreso no se guarda aquí. Expórtalo antes de salir.
device_storage_newer = Tu progreso guardado es de un Wordtwirl más reciente y queda intacto. Recarga para actualizar: hasta entonces, tu nuevo progreso no se guarda aquí.
device_export = Exportar

device_needs_server = Eso no está en este dispositivo, y no hay conexión con el servidor.
device_without_packs = Sin conexión: esta partida no usa tus paquetes de palabras.
