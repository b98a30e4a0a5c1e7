// What a table's row of headings calls its columns. The daily uses this too, so it imports nothing.

const NAMES = {
  word: /^(words?|answers?|spellings?|terms?|solutions?|entry|phrase|vocab(ulary)?|(key|spelling |vocabulary )words?|w[oö]rt(er)?|begriff|antwort|lösung(swort)?|mots?|réponse|palabras?|respuesta|(ال)?كلمة)$/,
  clue: /^(clues?|clue ?text|definitions?|meanings?|hints?|hinweis|bedeutung|indice|définition|pista|definición|significado|(ال)?(تلميح|معنى))$/,
  /** These stand for the clue in a table that has no better column. */
  sentence:
    /^((example )?sentences?|questions?|examples?|description|translation|frage|beschreibung|erklärung|übersetzung|pregunta)$/,
  date: /^(date|day|datum|tag|jour|fecha|día|(ال)?تاريخ)$/,
  number: /^(no|nr|#|number|id)$/,
  other:
    /^(notes?|comments?|level|difficulty|category|topic|theme|length|letters|type|part of speech|pos|week|author)$/,
};

export type ColumnKind = keyof typeof NAMES;

/** Undefined for a name that is not known. */
export function columnKind(heading: string): ColumnKind | undefined {
  const name = heading
    .toLowerCase()
    .replace(/\([^()]*\)|["*.:]/g, '')
    .replace('_', ' ')
    .trim();
  return (Object.keys(NAMES) as ColumnKind[]).find((kind) => NAMES[kind].test(name));
}
