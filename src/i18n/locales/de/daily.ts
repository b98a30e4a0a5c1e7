import type { DailyMessageKey } from '../../../daily/messages.js';
import type { Message } from '../../registry.js';

export const dailyMessages: Record<DailyMessageKey, Message> = {
  // The daily: its header
  'daily-name': 'Music Grid',
  'daily-number': 'Nr. {number}',
  'daily-easy': 'Leicht',
  'daily-medium': 'Mittel',
  'daily-hard': 'Schwer',
  'daily-expert': 'Profi',
  'daily-level': 'Stufe {level}',
  'daily-today': 'Heute',
  'daily-menu': 'Menü',
  'daily-close': 'Schließen',
  'daily-how-to-play': 'So geht’s',
  'daily-rules': 'Regeln und Tasten',
  'daily-own-tab': 'In eigenem Tab öffnen',
  'daily-own-tab-note': 'Dort ist deine Serie sicherer, und sie kommt mit.',
  'daily-play-today': 'Zum Rätsel von heute',
  'daily-new-day': 'Ein neues Rätsel ist da.',
  'daily-back': 'Zurück zum Rätsel',
  'daily-not-yet': 'Dieses Rätsel erscheint am {date}.',
  'daily-before-start': 'Das erste Rätsel ist vom {date}.',

  // The lessons
  'daily-warm-up': 'Aufwärmen',
  'daily-warm-up-progress': '{number} von {count}',
  'daily-warm-up-skip': 'Auslassen',
  'daily-warm-up-next': 'Weiter',
  'daily-warm-up-play': 'Zum Rätsel',
  'daily-warm-up-how': 'Wähle das leere Feld, dann einen Buchstaben.',
  'daily-warm-up-how-word': 'Wähle den ersten Kreis und schreibe das Wort.',
  'daily-warm-up-right': 'Genau!',
  'daily-warm-up-rule': 'Kein Buchstabe doppelt in Zeile, Spalte oder Diagonale. Welcher passt?',
  'daily-warm-up-wall': 'Hinter einer Mauer darf derselbe Buchstabe wieder stehen. Welcher passt?',
  'daily-warm-up-corners': 'Eine Diagonale läuft zwischen den Ecken zweier Mauern durch. Was bleibt?',
  'daily-warm-up-rings': 'Die Kreise ergeben das gesuchte Wort. Rate es oder leite es her.',
  'daily-warm-up-word': 'PIANO',
  'daily-warm-up-clue': 'Es hat 88 Tasten',
  'daily-lesson-offer': 'Bevor du anfängst',
  'daily-lesson-offer-how':
    'Für dieses Rätsel reicht die Regel allein nicht. Eine Lektion dauert etwa eine Minute.',
  'daily-lesson-how': 'Kommst du nicht weiter? Schritt hilft.',
  'daily-lesson-how-letters': 'Kleine Buchstaben zeigen, was noch passt. Schritt hilft.',
  'daily-next-lesson': 'Nächste Lektion',
  'daily-lesson-wrong':
    'Dieser Buchstabe führt in eine Sackgasse. Versuche einen anderen, oder drücke Schritt.',
  'daily-about-warm-up': 'Regel, Mauern und Kreise in vier Zügen.',
  'daily-about-last-place':
    'Vier Felder, vier Buchstaben: So eine Linie braucht jeden einmal. Bleibt einem nur ein Platz, gehört er dorthin.',
  'daily-about-pair':
    'Zwei Felder einer Linie, in die nur dieselben zwei Buchstaben passen, verbrauchen beide.',
  'daily-about-pointing':
    'Braucht eine Linie einen Buchstaben, passt er in kein Feld, das alle seine Plätze sieht.',
  'daily-about-what-if':
    'Probiere einen von zwei Buchstaben im Kopf. Führt er in eine Sackgasse, stimmt der andere.',
  'daily-find-last-place': 'Die oberste Zeile braucht jeden Buchstaben. Wo passt ihr {symbol}?',
  'daily-find-pair': 'Finde das Paar in der obersten Zeile. Was bleibt für ihr drittes leeres Feld?',
  'daily-find-pointing':
    'Das {symbol} der obersten Zeile muss in eines von zwei Feldern. Beide sehen dasselbe leere Feld darunter. Was bleibt für dieses?',
  'daily-find-what-if':
    'Was wäre, wenn die oberste Zeile mit {symbol} begänne? Denke weiter, und fülle dann dieses erste Feld.',

  // Giving up
  'daily-give-up': 'Lösung zeigen',
  'daily-give-up-question': 'Lösung zeigen?',
  'daily-give-up-warning': 'Dieses Rätsel zählt dann nicht als gelöst und nicht für deine Serie.',
  'daily-keep-playing': 'Weiterspielen',

  // The finish
  'daily-result': 'Ergebnis',
  'daily-well-done': 'Bravo!',
  'daily-solved-little-help': 'Gelöst, mit etwas Hilfe',
  'daily-solved-with-help': 'Gelöst, mit Hilfe',
  'daily-answer': 'Das Lösungswort',
  'daily-time': 'Zeit',
  'daily-under-usual': '{time} schneller als sonst',
  'daily-over-usual': '{time} länger als sonst',
  'daily-as-usual': 'Deine übliche Zeit',
  'daily-hardest': 'Schwerster Schritt',
  'daily-help': 'Hilfe',
  'daily-no-help': 'Ohne Hilfe',
  'daily-used-count': 'Zahlentipps',
  'daily-used-letters': 'Mögliche Buchstaben gezeigt',
  'daily-used-steps': 'Schritt {count}× genutzt',
  'daily-mistakes': 'Konflikte',
  'daily-late-note': 'Für deine Serie zählt ein Rätsel nur, wenn du es an seinem Tag löst.',
  'daily-next': 'Nächstes Rätsel in {duration}',
  'daily-play-day': '{date} spielen',
  'daily-share': 'Teilen',
  'daily-copy': 'Kopieren',
  'daily-share-streak': 'Serie: {days}',
  'daily-copied': 'Kopiert. Füge es ein, wo du magst.',
  'daily-copy-yourself': 'Kopiere diese Zeilen, um sie zu teilen:',

  // Statistics
  'daily-stats': 'Statistik',
  'daily-played': 'Gespielt',
  'daily-solved': 'Gelöst',
  'daily-streak': 'Serie',
  'daily-best-streak': 'Beste Serie',
  'daily-grade': 'Stufe',
  'daily-best-time': 'Bestzeit',
  'daily-average-time': 'Schnitt',

  // Saving progress, and bringing it in
  'daily-progress': 'Nimm deinen Spielstand mit',
  'daily-progress-note':
    'Er liegt nur in diesem Browser. Sichere ihn hier und lade ihn auf einem anderen Gerät.',
  'daily-save-file': 'Datei sichern',
  'daily-copy-text': 'Text kopieren',
  'daily-open-file': 'Datei öffnen',
  'daily-paste-text': 'Text einfügen',
  'daily-import': 'Laden',
  'daily-copy-progress': 'Kopiere diesen ganzen Text:',
  'daily-imported': 'Fertig. Neue oder geänderte Tage: {count}.',
  'daily-nothing-new': 'Das ist alles schon hier.',
  'daily-not-stored':
    'Dieser Browser konnte dein Ergebnis nicht speichern. Sichere deinen Spielstand, bevor du gehst.',
  'daily-import-offer': 'Schon mal gespielt?',
  'daily-import-how':
    'Öffne dort, wo du gespielt hast, die Statistik und sichere deinen Spielstand. Lade ihn dann hier.',
  'daily-bad-progress': 'Das ist kein gesicherter Spielstand, oder ein Teil fehlt.',
  'daily-later-version':
    'Dieser Spielstand stammt aus einer neueren Version. Lade die Seite neu und versuche es noch einmal.',
  'daily-other-name': 'Dieser Spielstand gehört zu einem Spiel mit anderem Namen: „{found}“.',
  'daily-other-start': 'Dieser Spielstand gehört zu einem Spiel mit anderem Start: {found}.',
  'daily-too-long': 'Das ist zu lang für einen Spielstand. Erlaubt sind {limit} Zeichen.',

  // The calendar
  'daily-calendar': 'Frühere Rätsel',
  'daily-previous-month': 'Voriger Monat',
  'daily-next-month': 'Nächster Monat',
  'daily-day': '{date}: {state}',
  'daily-unplayed': 'Nicht gespielt',
  'daily-begun': 'Begonnen',
  'daily-on-time': 'Am selben Tag gelöst',
  'daily-late': 'Später gelöst',
  'daily-revealed': 'Lösung gezeigt',

  // For the daily's author
  'daily-bad-line': 'Zeile {line}, „{text}“: {reason}',
  'daily-bad-date': '„{found}“ ist kein Datum. Schreibe Jahr, Monat und Tag, etwa 2027-02-14.',
  'daily-bad-time-zone': '„{found}“ ist keine Zeitzone. Nimm einen Namen wie Europe/Berlin.',
  'daily-date-out-of-range': '{found} lässt sich nicht spielen. Nimm ein Datum von {start} bis heute.',
  'daily-date-before-start': '{found} liegt vor dem Start am {start}.',
  'daily-repeated-date': 'Zeile {other} hat dasselbe Datum.',
  'daily-no-word': 'Das Wort fehlt.',
  'daily-no-colon': 'Setze einen Doppelpunkt zwischen das Wort und seinen Hinweis.',
  'daily-bad-levels':
    '„{found}“ ist weder eine Stufe noch sieben. Schreibe Stufen von 1 bis 7, etwa 1 1 2 2 3 3 4.',
  'daily-damaged-code':
    'Der Code ist beschädigt. Kopiere die ganze Zeile noch einmal von der Redaktionsseite.',
  'daily-newer-code': 'Der Code braucht ein neueres Skript. Ersetze die Skriptdatei.',
  'daily-undated-code': 'Vor einem Code muss sein Datum stehen, etwa 2027-01-04.',
  'daily-headings': 'Das sieht nach Überschriften aus. Lösche die Zeile oder ersetze sie durch ein Wort.',
  'daily-title':
    'Das sieht nach einem Titel aus. Lösche die Zeile oder ergänze einen Doppelpunkt und einen Hinweis.',
  'daily-unclear-word':
    'Es ist unklar, ob das Wort „{found}“ ist. Schreibe nur das Wort, dann einen Doppelpunkt, dann den Hinweis.',
};
