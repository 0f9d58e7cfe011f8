device_downloading = Die Wörter werden geladen …
device_retrying = Das Laden ist abgebrochen. Neuer Versuch …

device_failure_unsupported = Wordtwirl braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet.
device_failure_download = Ein Teil von Wordtwirl ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch mal.
device_lacks_words = Die Wörter auf { $language } sind noch nicht auf diesem Gerät. Verbinde dich mit dem Internet und versuch es noch mal.
device_failure_crashed = Etwas ist schiefgegangen, das hat nicht geklappt. Bitte versuch es noch mal.

device_storage = Speicher
device_storage_full = Der Speicher dieses Geräts ist voll, neue Spielstände werden hier nicht gesichert. Exportiere sie, bevor du gehst.
device_storage_refused = Dieser Browser lässt Wordtwirl deinen Spielstand nicht speichern. Exportiere ihn, bevor du gehst.
device_storage_damaged = Ein Teil deines Spielstands ist beschädigt. Du kannst weiterspielen und den Rest exportieren.
device_storage_unreadable = Der Speicher dieses Geräts ist beschädigt, neue Spielstände werden hier nicht gesichert. Exportiere sie, bevor du gehst.
device_storage_newer = Dein Spielstand stammt aus einem neueren Wordtwirl und bleibt, wie er ist. Lade die Seite zum Aktualisieren neu: Bis dahin wird hier nichts Neues gespeichert.
device_export = Exportieren

device_needs_server = Das ist nicht auf diesem Gerät, und der Server ist nicht erreichbar.
device_without_packs = Keine Verbindung: Dieses Spiel läuft ohne deine Wortpakete.
