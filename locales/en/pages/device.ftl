### The engine in the page.

device_downloading = Downloading the words…
device_retrying = The download broke. Trying again…

device_failure_unsupported = Wordtwirl needs WebAssembly, which this browser lacks or has switched off.
device_failure_download = Part of Wordtwirl could not be downloaded. Check your connection, and try again.
# $language is a language's name, as it is written inside a sentence.
device_lacks_words = The words in { $language } are not on this device yet. Connect to the internet, and try again.
device_failure_crashed = Something went wrong, and that was not done. Please try again.

## Storage

device_storage = Storage
device_storage_full = This device’s storage is full, so new play is not being saved here. Export it before you leave.
device_storage_refused = This browser won’t let Wordtwirl save your play here. Export it before you leave.
device_storage_damaged = Some of your saved play is damaged. You can go on, and export what is left.
device_storage_unreadable = This device’s storage is damaged, so new play is not being saved here. Export it before you leave.
device_storage_newer = Your saved play is from a newer Wordtwirl, and is left as it is. Reload to update: until then, new play is not being saved here.
device_export = Export

## With no connection

device_needs_server = That is not on this device, and the server cannot be reached.
device_without_packs = No connection, so this game is without your word packs.
