import type { DailyMessageKey } from '../../../daily/messages.js';
import type { Message } from '../../registry.js';

export const dailyMessages: Record<DailyMessageKey, Message> = {
  // The daily: its header
  'daily-name': 'Music Grid',
  'daily-number': 'N° {number}',
  'daily-easy': 'Facile',
  'daily-medium': 'Moyen',
  'daily-hard': 'Difficile',
  'daily-expert': 'Expert',
  'daily-level': 'Niveau {level}',
  'daily-today': 'Auj.',
  'daily-menu': 'Menu',
  'daily-close': 'Fermer',
  'daily-how-to-play': 'Comment jouer',
  'daily-rules': 'Règles et touches',
  'daily-own-tab': 'Ouvrir dans un onglet',
  'daily-own-tab-note': 'Ta série y est plus en sûreté, et elle te suit.',
  'daily-play-today': 'Jouer la grille du jour',
  'daily-new-day': 'Une nouvelle grille est prête.',
  'daily-back': 'Retour à la grille',
  'daily-not-yet': 'Cette grille paraît le {date}.',
  'daily-before-start': 'La première grille est celle du {date}.',

  // The lessons
  'daily-warm-up': 'Échauffement',
  'daily-warm-up-progress': '{number} sur {count}',
  'daily-warm-up-skip': 'Passer',
  'daily-warm-up-next': 'Suivant',
  'daily-warm-up-play': 'Jouer la grille',
  'daily-warm-up-how': 'Choisis la case vide, puis une lettre.',
  'daily-warm-up-how-word': 'Choisis le premier cercle, puis écris le mot.',
  'daily-warm-up-right': 'C’est ça !',
  'daily-warm-up-rule': 'Pas de lettre en double par ligne, colonne ou diagonale. Laquelle convient ?',
  'daily-warm-up-wall': 'Un mur coupe la ligne : la lettre peut revenir derrière. Laquelle convient ?',
  'daily-warm-up-corners': 'Une diagonale passe entre les coins de deux murs. Quelle lettre reste ?',
  'daily-warm-up-rings': 'Les cercles répondent à la définition. Devine le mot, ou déduis-le.',
  'daily-warm-up-word': 'PIANO',
  'daily-warm-up-clue': 'Il a 88 touches',
  'daily-lesson-offer': 'Avant de commencer',
  'daily-lesson-offer-how': 'Cette grille demande plus que la règle. Une leçon dure environ une minute.',
  'daily-lesson-how': 'Tu ne vois pas ? Étape te guide.',
  'daily-lesson-how-letters': 'Les petites lettres sont celles qui vont encore. Étape te guide.',
  'daily-next-lesson': 'Leçon suivante',
  'daily-lesson-wrong': 'Cette lettre mène à une impasse. Essaies-en une autre, ou appuie sur Étape.',
  'daily-about-warm-up': 'La règle, les murs et les cercles, en quatre coups.',
  'daily-about-last-place':
    'Quatre cases, quatre lettres : une telle ligne les contient toutes. Une lettre qui n’a plus qu’une place y va.',
  'daily-about-pair':
    'Deux cases d’une ligne qui n’acceptent que les deux mêmes lettres les prennent toutes les deux.',
  'daily-about-pointing':
    'Si une ligne a besoin d’une lettre, une case alignée avec toutes ses places ne peut pas l’avoir.',
  'daily-about-what-if':
    'Essaie de tête l’une des deux lettres d’une case. Si elle mène à une impasse, c’est l’autre.',
  'daily-find-last-place': 'Il faut toutes les lettres dans la ligne du haut. Où peut aller son {symbol} ?',
  'daily-find-pair': 'Trouve la paire dans la ligne du haut. Que laisse-t-elle à son autre case vide ?',
  'daily-find-pointing':
    'Le {symbol} de la ligne du haut va dans l’une de deux cases. Toutes deux voient une case vide plus bas. Que lui reste-t-il ?',
  'daily-find-what-if':
    'Et si la ligne du haut commençait par {symbol} ? Vois ce qui suivrait, puis remplis cette première case.',

  // Giving up
  'daily-give-up': 'Voir la solution',
  'daily-give-up-question': 'Voir la solution ?',
  'daily-give-up-warning': 'Cette grille ne comptera ni comme résolue, ni pour ta série.',
  'daily-keep-playing': 'Continuer',

  // The finish
  'daily-result': 'Résultat',
  'daily-well-done': 'Bravo !',
  'daily-solved-little-help': 'Résolue, avec un peu d’aide',
  'daily-solved-with-help': 'Résolue, avec de l’aide',
  'daily-answer': 'La réponse',
  'daily-time': 'Temps',
  'daily-under-usual': '{time} de moins que d’habitude',
  'daily-over-usual': '{time} de plus que d’habitude',
  'daily-as-usual': 'Ton temps habituel',
  'daily-hardest': 'Étape la plus dure',
  'daily-help': 'Aide',
  'daily-no-help': 'Sans aide',
  'daily-used-count': 'Indices en nombres',
  'daily-used-letters': 'Lettres possibles affichées',
  'daily-used-steps': 'Étape utilisée {count}×',
  'daily-mistakes': 'Conflits',
  'daily-late-note': 'Seule une grille résolue le jour même compte pour ta série.',
  'daily-next': 'Prochaine grille dans {duration}',
  'daily-play-day': 'Jouer le {date}',
  'daily-share': 'Partager',
  'daily-copy': 'Copier',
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

  // Saving progress, and bringing it in
  'daily-progress': 'Emporte ta progression',
  'daily-progress-note':
    'Elle n’est que dans ce navigateur. Enregistre-la ici, puis importe-la sur un autre appareil.',
  'daily-save-file': 'Créer un fichier',
  'daily-copy-text': 'Copier le texte',
  'daily-open-file': 'Ouvrir un fichier',
  'daily-paste-text': 'Coller le texte',
  'daily-import': 'Importer',
  'daily-copy-progress': 'Copie tout ce texte :',
  'daily-imported': 'C’est fait. Jours ajoutés ou mis à jour : {count}.',
  'daily-nothing-new': 'Tout cela est déjà ici.',
  'daily-not-stored':
    'Ce navigateur n’a pas pu garder ton résultat. Enregistre ta progression avant de partir.',
  'daily-import-offer': 'Tu as déjà joué ?',
  'daily-import-how':
    'Là où tu jouais, ouvre Statistiques et enregistre ta progression. Importe-la ensuite ici.',
  'daily-bad-progress': 'Ce n’est pas une progression enregistrée, ou il en manque une partie.',
  'daily-later-version': 'Cette progression vient d’une version plus récente. Recharge la page et réessaie.',
  'daily-other-name': 'Cette progression vient d’un jeu qui porte un autre nom : « {found} ».',
  'daily-other-start': 'Cette progression vient d’un jeu qui commence à une autre date : {found}.',
  'daily-too-long': 'C’est trop long pour une progression. La limite est de {limit} caractères.',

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
  'daily-bad-levels':
    '« {found} » n’est ni un niveau ni sept. Écris des niveaux de 1 à 7, comme 1 1 2 2 3 3 4.',
  'daily-damaged-code': 'Le code est abîmé. Recopie toute la ligne depuis le pupitre de rédaction.',
  'daily-newer-code': 'Le code demande un script plus récent. Remplace le fichier du script.',
  'daily-undated-code': 'Un code doit être précédé de sa date, comme 2027-01-04.',
  'daily-headings': 'On dirait une ligne d’en-têtes. Supprime-la, ou mets un mot à sa place.',
  'daily-title': 'Ceci ressemble à un titre. Supprime-le, ou ajoute un deux-points et une définition.',
  'daily-unclear-word':
    'On ne sait pas si le mot est « {found} ». Écris le mot seul, puis un deux-points, puis la définition.',
};
