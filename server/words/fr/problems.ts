// biome-ignore format: a table
export const problems = {
  'field.missing': '{field} manque.',
  'field.repeated': '{field} est indiqué plusieurs fois.',
  'field.not-whole': '{field} doit être un nombre entier, en chiffres et sans signe.',
  'field.many-digits': '{field} est trop grand. Chaque nombre peut compter au plus {most, plural, one {# chiffre} other {# chiffres}}.',
  'field.many-entries': '{field} peut compter au plus {most, plural, one {# élément} other {# éléments}}.',
  'field.malformed': '{field} est mal formé.',
  'field.name': `Le champ « {field, select,
    act {action} analyse {analyse} answer {réponse} answers {réponses} at {moment de la partie}
    back {retour} board {plateau} capture {prise} code {code} comment {commentaire}
    count {nombre} date {date} edit {édition} edits {modifications} engine {moteur}
    event {événement} file {fichier} first {qui commence} game {jeu} import {import}
    lang {langue} leftovers {graines restantes} level {niveau} lines {variantes} moves {coups}
    north {Nord} opponent {adversaire} page {page} paste {texte collé} pit {trou} pits {trous}
    places {cases} ply {numéro du coup} position {position} preview {aperçu} q {recherche}
    record {notation} repetition {répétition} result {résultat} save {enregistrer}
    seat {votre camp} seeds {graines} set {série} shortcuts {raccourcis} show {afficher}
    side {camp} south {Sud} speed {vitesse} step {étape} theme {thème} turn {qui joue}
    version {version} why {explication}
    done {terminé} ends {fin} from {départ} here {présence} name {nom} player {joueur}
    players {joueurs} print {impression} round {ronde} rounds {rondes} size {taille}
    system {système} table {table} tried {essais}
    other {{field}}} »`,
  'quota.games': 'Vous dépasseriez de {over, number} la limite de {most, number} parties. Supprimez-en d’abord quelques-unes.',
  'quota.full': 'Impossible de commencer une partie : vous en avez {most, number}, le maximum par joueur. Supprimez un import ou quelques parties sous Parties.',
  'quota.bytes': 'Vous dépasseriez de {kilobytesOver, number} Ko la limite de {megabytes, number} Mo par joueur. Supprimez d’abord quelques parties.',

  'status.400': 'Demande illisible',
  'status.403': 'Demande refusée',
  'status.404': 'Introuvable',
  'status.413': 'Trop volumineux',
  'status.429': 'Trop vite',
  'status.500': 'Une erreur est survenue',
  'status.503': 'Veuillez réessayer',
  'problem.go-play': 'Commencer une partie',
  'problem.go-back': 'Retour au plateau',
  'problem.no-page': 'Il n’y a pas de page à cette adresse.',
  'problem.no-game': 'Cette partie ne figure pas parmi les vôtres.',
  'problem.no-cookie': 'Ce navigateur n’a pas envoyé de cookie, et le serveur ne sait donc pas quelles parties sont les vôtres. Il faut des cookies pour jouer : s’ils sont bloqués, autorisez-les pour ce site.',
  'problem.signed-out': 'Ce navigateur a été déconnecté, car le code privé a été remplacé dans un autre. Les parties sont intactes : saisissez le nouveau code sous Vos données.',
  'problem.player-changed': 'Ce navigateur a changé de joueur ou l’a quitté entre-temps : rien n’a été enregistré. Réessayez.',
  'problem.stored-too-much': 'Une adresse peut importer ou écrire {megabytes, number} Mo par jour, et la vôtre dépasserait cette limite. Réessayez dans {hours, plural, one {# heure} other {# heures}}.',
  'problem.other-site': 'Cette requête venait d’un autre site : elle a été refusée.',
  'problem.proxy': 'Ce formulaire vient de {origin}, mais le serveur croit que sa propre adresse est {own}. S’il est derrière un proxy, réglez TRUST_PROXY sur l’adresse du proxy, et faites transmettre Host et X-Forwarded-Proto par celui-ci.',
  'problem.busy': 'L’ordinateur est très occupé. Rien n’a été modifié ; réessayez.',
  'problem.engine-down': 'Le moteur est indisponible sur ce serveur pour le moment, et ne peut donc pas répondre. Rien n’a été modifié.',
  'problem.too-large': 'C’est trop volumineux. La limite est de {megabytes, number} Mo pour une notation, et de {kilobytes, number} Ko pour tout autre formulaire.',
  'problem.too-fast': 'Trop de requêtes depuis votre adresse. Réessayez dans {seconds, plural, one {# seconde} other {# secondes}}.',
  'problem.not-a-form': 'Le corps de la requête doit être un formulaire ordinaire.',
  'problem.unreadable': 'La requête est illisible (erreur {status}).',
  'problem.stalled': 'L’envoi s’est arrêté, ou est passé sous {kilobytes, number} Ko par minute, et rien n’a été modifié. Vérifiez votre connexion et réessayez.',
  'problem.long-address': 'Cette adresse est trop longue. Avec les cookies du navigateur, elle peut occuper jusqu’à {kilobytes, number} Ko.',
  'unsaved.headline': 'Jouez les deux camps en attendant',
  'unsaved.again': 'Réessayer',
  'problem.server': 'Une erreur est survenue sur le serveur. Rien n’a été modifié.',
  'problem.locked': 'Le serveur ne peut rien enregistrer pour le moment : un autre programme verrouille la base de données. Rien n’a été modifié ; réessayez bientôt.',
  'problem.full': 'Le serveur ne peut rien enregistrer pour le moment : le disque est plein ou défaillant. Rien n’a été modifié ; réessayez bientôt.',
  'problem.damaged': 'Le serveur ne peut rien enregistrer pour le moment : la base de données est endommagée et doit être restaurée depuis une sauvegarde. Rien n’a été modifié.',
  'problem.unwritable': 'Le serveur ne peut rien enregistrer pour le moment : impossible d’écrire dans la base de données. Rien n’a été modifié ; réessayez bientôt.',
};
