// French. Model-written; no native speaker has checked it.
// A line's name brings its article; `{place}` has none, since it also labels the cells.
// The spaces inside « » and before : ? ! are no-break spaces.
import type { DailyMessageKey } from '../daily/messages.js';
import type { MessageKey } from '../element/wording/messages.js';
import { plural } from '../language/plural.js';
import { registerTranslation, type Message } from '../language/registry.js';

const messages: Partial<Record<MessageKey | DailyMessageKey, Message>> = {
  // Pieces of other messages
  place: 'ligne {row}, colonne {column}',
  and: '{first} et {last}',
  or: '{first} ou {last}',
  comma: ', ',
  row: 'ligne',
  column: 'colonne',
  diagonal: 'diagonale',
  'row-name': 'la ligne {row}',
  'column-name': 'la colonne {column}',
  'row-run': 'la ligne {row} (colonnes {from} à {to})',
  'column-run': 'la colonne {column} (lignes {from} à {to})',
  'diagonal-name': 'la diagonale de {first} à {last}',
  'in-columns': 'les colonnes {numbers}',
  'in-rows': 'les lignes {numbers}',

  // The board
  'board-name': 'Grille de {symbols}, {size} sur {size}',
  rule: 'Remplis la grille avec {symbols}. Pas de lettre en double par ligne, colonne ou diagonale.',
  'rule-walls': 'Un mur coupe la ligne.',
  'rule-spare': 'Une ligne peut omettre des lettres.',
  'cell-given': '{Place} : {symbol}, lettre fixe',
  'cell-filled': '{Place} : {symbol}',
  'cell-empty': '{Place} : vide',
  'cell-notes': '{Place} : vide, notes {symbols}',
  'cell-count': plural('fr', {
    one: '{Place} : vide, {count} possibilité',
    other: '{Place} : vide, {count} possibilités',
  }),
  'cell-candidates': '{Place} : vide, peut être {symbols}',
  'cell-dead-end': '{Place} : vide, aucune lettre ne va',
  'cell-wall': '{Place} : mur',
  'cell-paused': '{Place} : cachée',
  'cell-supposed': '{Place} : on suppose {symbol}',
  'cell-struck': 'pas {symbols}',
  'cell-ring': 'cercle {number}',
  'mark-clash': 'en double',
  'mark-fault': 'l’erreur est ici',
  'mark-target': 'l’étape remplit cette case',
  'mark-subject': 'l’étape parle de cette case',
  'mark-reason': 'une raison de l’étape',
  'mark-reason-line': 'sur le tracé de l’étape',
  strip: 'Les cercles forment : {letters}',
  'strip-blank': 'vide',

  // The pad and the controls
  pad: 'Lettres',
  'key-used-up': '{symbol}, tous placés',
  'key-ruled-out': '{symbol}, ne va pas',
  erase: 'Effacer',
  hints: 'Indices :',
  'hints-none': 'Non',
  'hints-count': 'Nombre',
  'hints-letters': 'Lettres',
  step: 'Étape',
  notes: 'Notes',
  undo: 'Annuler',
  redo: 'Rétablir',
  reset: 'Vider',
  sound: 'Son',
  new: 'Nouveau',
  reveal: 'Solution',
  fill: 'Tout noter',
  help: 'Aide',
  timer: 'Temps',
  pause: 'Pause',
  resume: 'Reprendre',
  today: 'Jouer la grille du jour',
  back: 'Précédent',
  next: 'Suivant',
  'step-count': '{number} sur {count}',

  // How to play
  'help-title': 'Comment jouer',
  'help-fill': 'Mets une lettre dans chaque case vide.',
  'help-straight': 'Jamais deux fois la même lettre par ligne ou colonne.',
  'help-diagonal': 'Ni sur une diagonale, même courte.',
  'help-wall': 'Un mur coupe la ligne. Derrière, la lettre peut revenir.',
  'help-full': 'Dans {count} cases alignées, il faut toutes les lettres.',
  'help-rings': 'Remplis toutes les cases : les cercles 1, 2, 3… formeront un mot.',
  'help-notes': 'Pour une note, appuie longtemps sur le bouton de la lettre ou tape un point avant.',
  'help-close': 'Jouer',

  // The status line
  working: 'Un instant…',
  solved: 'Félicitations !',
  'solved-word': 'Le mot est {word}.',
  'full-with-clash': 'La grille est pleine, mais les lettres marquées sont en double.',
  paused: 'En pause.',
  'save-error': 'Ce navigateur ne peut pas enregistrer ta partie pour l’instant.',
  revealed: 'Voici une solution.',
  'no-answer': 'Aucune solution n’a été trouvée.',
  dealt: 'Voici une nouvelle grille.',
  'was-reset-no-undo': 'La grille est vidée.',
  'was-reset': 'La grille est vidée. Tu peux annuler.',
  undone: 'Annulé.',
  redone: 'Rétabli.',
  'notes-on': 'Notes activées.',
  'notes-off': 'Notes désactivées.',
  'note-next': 'La prochaine lettre sera une note.',
  'notes-filled': 'Chaque case vide a maintenant des notes.',
  'picked-up':
    'Chaque case vide choisie reçoit {symbol}. Pour arrêter, appuie encore sur le bouton {symbol}.',
  'put-down': 'Tu as reposé {symbol}.',
  'note-on-letter': 'Efface d’abord la case.',
  'pick-cell': 'Choisis d’abord une case.',
  given: 'La lettre en {place} est fixe : elle ne change pas.',
  wall: 'En {place}, il y a un mur : aucune lettre n’y va.',
  'not-a-symbol': '« {symbol} » ne fait pas partie de {symbols}.',
  conflict: '{symbol} est déjà {where}.',
  'conflict-where': 'sur cette {line} ({place})',
  required: 'Termine d’abord la grille.',

  // Steps
  'nothing-forced': 'Rien n’est sûr ici. Essaie une lettre : tu pourras annuler.',
  'look-at-cell': 'Regarde la {place}. Quelle lettre peut y aller ?',
  'look-at-line': 'Regarde {line}. Où peut aller {symbol} ?',
  'look-further': 'Regarde la {place} et les cases marquées. Quelle lettre peut y aller ?',
  'again-for-why': '« Étape » te l’explique.',
  'again-to-place': '« Étape » le place.',
  'again-to-erase': '« Étape » efface l’erreur.',
  fault: 'Tes lettres ne mènent plus à une solution. La première erreur est {symbol} en {place}.',
  'fault-why': 'Avec {symbol} en {place}, pas de solution.',
  'runs-out-cell': 'Il ne reste aucune lettre en {place}.',
  'runs-out-line': '{Line} n’a plus de place pour {symbol}.',
  stuck: 'Impossible de finir la grille, et la cause reste inconnue. Essaie « Annuler ».',
  'givens-unsolvable': 'Cette grille n’a pas de solution. Ce n’est pas ta faute.',
  'last-symbol':
    'Seul {symbol} va en {place} : les autres sont déjà sur sa ligne, sa colonne ou ses diagonales.',
  'last-symbol-left': 'Il ne reste donc que {symbol} en {place}.',
  'last-place': '{Line} a besoin de {symbol}, qui ne va qu’en {place}.',
  subset: 'Sur {line}, {among} prennent {symbols}, donc pas de {symbol} en {others}.',
  confined: '{Line} a besoin de {symbol}, qui ne va que dans {among}.',
  pointing: 'Où que soit {symbol} sur {line} ({among}), il ne va pas en {others}.',
  'what-if': 'Supposons que {symbol} aille en {place}.',
  'then-symbol': 'Alors il faudrait {symbol} en {place}.',
  'then-place': 'Alors, sur {line}, {symbol} devrait aller en {place}.',
  'no-symbol': 'Mais alors rien n’irait en {place}.',
  'no-place': 'Mais alors {line} n’aurait plus de place pour {symbol}.',
  'ruled-out-earlier': 'On a déjà écarté {symbols}.',
  'so-not': 'Donc {symbol} ne va pas en {place}.',

  // For the author. The names of attributes and their values stay as they are typed.
  'too-long': 'Le texte a {count} caractères, mais la limite est de {limit}.',
  'repeated-symbol': 'Les symboles répètent {symbol}. Utilise 5 à 13 caractères différents, ou bien word.',
  'symbol-count': plural('fr', {
    one: 'Il y a {count} symbole. Utilise 5 à 13 caractères différents, ou bien word.',
    other: 'Il y a {count} symboles. Utilise 5 à 13 caractères différents, ou bien word.',
  }),
  'reserved-symbol': 'Le caractère {place}, « {found} », ne peut pas être un symbole.',
  'unknown-symbol': '« {found} » en ligne {row}, colonne {column} ne fait pas partie de {symbols}.',
  'row-length': plural('fr', {
    one: 'La ligne {row} a {count} case, mais il en faut {size}. Mets un point pour une case vide.',
    other: 'La ligne {row} a {count} cases, mais il en faut {size}. Mets un point pour une case vide.',
  }),
  'not-square': plural('fr', {
    one: 'La grille a {rows} lignes de {count} case, mais doit être carrée.',
    other: 'La grille a {rows} lignes de {count} cases, mais doit être carrée.',
  }),
  'run-length': plural('fr', {
    one: 'La grille a {count} case, mais doit être carrée.',
    other: 'La grille a {count} cases, mais doit être carrée.',
  }),
  clash:
    '{symbol} est deux fois sur une {line} : en ligne {row}, colonne {column} et en ligne {otherRow}, colonne {otherColumn}.',
  'bad-size': 'La taille doit aller de 4 à 13, pas « {found} ».',
  'size-mismatch': 'La grille a {found} lignes, mais la taille est {size}.',
  'bad-difficulty':
    'La difficulté doit être easy, medium, hard ou expert (ou starter, pour un mot), pas « {found} ».',
  unfillable:
    '{count} symboles ne peuvent pas remplir une grille de taille {size}. Utilise la taille {best} ou plus de symboles.',
  'too-many-spares':
    '{count} symboles, c’est trop pour une grille de taille {size}. Utilise la taille {best}.',
  'no-such-grade':
    'Aucune grille de 5 symboles n’est de niveau expert. Utilise hard en taille 5, ou plus de symboles.',
  'no-puzzle-found':
    'Aucune grille {difficulty} de taille {size} n’a été trouvée dans la limite de calcul. Utilise la taille {best}.',
  'long-cell':
    '« {found} » fait deux caractères, mais un symbole n’en a qu’un. Après 9, utilise des lettres.',
  'long-run':
    'La {line} qui part de la ligne {row}, colonne {column} a {length} cases pour {count} symboles. Ajoute un mur.',
  'bad-rings':
    'Les cercles doivent être des cases libres et différentes, comme r1c2 r4c4 / r2c6, pas « {found} ».',
  'word-length': 'Le mot a {count} lettres. Utilises-en 24 au plus.',
  'word-letters': 'Le mot doit avoir 3 à 13 lettres différentes, pas {count}.',
  'word-repeats': 'Le mot contient {count} fois {symbol}. N’utilise aucune lettre plus de 6 fois.',
  'word-size': 'Le mot ne convient pas à une grille de taille {size}. Utilise la taille {best}.',
  'no-solution': 'Les lettres fixes ne mènent à aucune solution. Changes-en ou effaces-en une.',
  'work-limit': 'Aucune grille de ce genre n’a été trouvée. Essaie une autre valeur de seed.',
  'drops-given': 'La valeur doit garder la lettre fixe {symbol} en ligne {row}, colonne {column}.',
  'moves-wall':
    'La valeur et la grille doivent avoir les mêmes murs, mais diffèrent en ligne {row}, colonne {column}.',
  'bad-hint-level': 'Le niveau d’indices doit être none, count ou letters, pas « {found} ».',
  'bad-mistakes': 'La valeur de mistakes doit être refuse ou allow, pas « {found} ».',
  'bad-hover': 'La valeur de hover doit être select ou off, pas « {found} ».',
  'bad-control': 'Les commandes doivent être none ou un choix parmi {names}, pas « {found} ».',

  // The daily: its header
  'daily-name': 'Music Grid',
  'daily-number': 'N° {number}',
  'daily-easy': 'Facile',
  'daily-medium': 'Moyen',
  'daily-hard': 'Difficile',
  'daily-expert': 'Expert',
  'daily-today': 'Auj.',
  'daily-play-today': 'Jouer la grille du jour',
  'daily-new-day': 'Une nouvelle grille est prête.',
  'daily-back': 'Retour à la grille',
  'daily-not-yet': 'Cette grille paraît le {date}.',
  'daily-before-start': 'La première grille est celle du {date}.',

  // Giving up
  'daily-give-up': 'Voir la solution',
  'daily-give-up-question': 'Voir la solution ?',
  'daily-give-up-warning': 'Cette grille ne comptera ni comme résolue, ni pour ta série.',
  'daily-keep-playing': 'Continuer',

  // The finish
  'daily-result': 'Résultat',
  'daily-well-done': 'Bravo !',
  'daily-answer': 'La réponse',
  'daily-time': 'Temps',
  'daily-help': 'Aide',
  'daily-no-help': 'Sans aide',
  'daily-used-count': 'Indices en nombres',
  'daily-used-letters': 'Indices en lettres',
  'daily-used-steps': 'Étapes : {count}',
  'daily-mistakes': 'Erreurs',
  'daily-late-note': 'Seule une grille résolue le jour même compte pour ta série.',
  'daily-next': 'Prochaine grille dans {duration}',
  'daily-share': 'Partager',
  'daily-share-streak': 'Série : {days}',
  'daily-copied': 'Copié. Colle-le où tu veux.',
  'daily-copy-yourself': 'Copie ces lignes pour les partager :',

  // Statistics
  'daily-stats': 'Statistiques',
  'daily-played': 'Jouées',
  'daily-solved': 'Résolues',
  'daily-streak': 'Série',
  'daily-best-streak': 'Meilleure série',
  'daily-grade': 'Niveau',
  'daily-best-time': 'Record',
  'daily-average-time': 'Moyenne',

  // The calendar
  'daily-calendar': 'Grilles passées',
  'daily-previous-month': 'Mois précédent',
  'daily-next-month': 'Mois suivant',
  'daily-day': '{date} : {state}',
  'daily-unplayed': 'Pas jouée',
  'daily-begun': 'Commencée',
  'daily-on-time': 'Résolue le jour même',
  'daily-late': 'Résolue plus tard',
  'daily-revealed': 'Solution affichée',

  // For the daily's author
  'daily-bad-line': 'Ligne {line}, « {text} » : {reason}',
  'daily-bad-date': '« {found} » n’est pas une date. Écris l’année, le mois et le jour, comme 2027-02-14.',
  'daily-bad-time-zone': '« {found} » n’est pas un fuseau horaire. Utilise un nom comme Europe/Paris.',
  'daily-date-out-of-range':
    'Impossible de jouer le {found}. Utilise une date entre le {start} et aujourd’hui.',
  'daily-date-before-start': 'Le {found} précède le début, le {start}.',
  'daily-repeated-date': 'La ligne {other} a la même date.',
  'daily-no-word': 'Il manque le mot.',
  'daily-no-colon': 'Mets un deux-points entre le mot et sa définition.',
};

registerTranslation({ lang: 'fr', direction: 'ltr', messages });
