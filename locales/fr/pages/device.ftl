device_downloading = Téléchargement des mots…
device_retrying = Téléchargement interrompu. Nouvel essai…

device_failure_unsupported = Wordtwirl a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.
device_failure_download = Une partie de Wordtwirl n’a pas pu être téléchargée. Vérifiez votre connexion et réessayez.
device_lacks_words = Les mots en { $language } ne sont pas encore sur cet appareil. Connectez-vous à Internet et réessayez.
device_failure_crashed = Un problème est survenu, et l’action n’a pas abouti. Veuillez réessayer.

device_storage = Stockage
device_storage_full = Le stockage de cet appareil est plein : vos nouvelles parties n’y sont pas enregistrées. Exportez-les avant de partir.
device_storage_refused = Ce navigateur empêche Wordtwirl d’enregistrer vos parties ici. Exportez-les avant de partir.
device_storage_damaged = Certaines de vos données de jeu sont endommagées. Vous pouvez continuer, et exporter ce qui reste.
device_storage_unreadable = Le stockage de cet appareil est endommagé : vos nouvelles parties n’y sont pas enregistrées. Exportez-les avant de partir.
device_storage_newer = Vos données de jeu viennent d’un Wordtwirl plus récent, et restent intactes. Rechargez la page pour mettre à jour : d’ici là, vos nouvelles parties ne sont pas enregistrées ici.
device_export = Exporter

device_needs_server = Ceci n’est pas sur cet appareil, et le serveur est injoignable.
device_without_packs = Sans connexion, cette partie se joue sans vos packs de mots.
