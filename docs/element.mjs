// Writes element.md from the manifest and the default messages. Run by `npm run docs`.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DEFAULT_MESSAGES } from '../dist/lib/element/wording/messages.js';
import { ERROR_TEXTS } from '../dist/lib/engine/errors.js';
import { PROBLEM_TEXTS } from '../dist/lib/game/problem.js';
import { declaration } from '../test/support/public-names.js';

const code = (text) => `\`${text}\``;

function table(header, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

export function elementReference() {
  const { attributes, members, events, slots, cssParts, cssStates, cssProperties } = declaration;
  const described = (items) => items.map(({ name, description }) => [code(name), description]);
  const texts = (entries) => entries.map(([key, text]) => [code(key), text]);
  const errors = { ...ERROR_TEXTS, ...PROBLEM_TEXTS };
  const properties = members.filter(
    ({ kind, name }) => kind === 'field' && !attributes.some(({ fieldName }) => fieldName === name),
  );
  // One row stands for the parts of all the symbols.
  const parts = cssParts
    .filter(({ name }) => !/^symbol-(?!1$)/.test(name))
    .map((part) =>
      part.name === 'symbol-1'
        ? { ...part, description: `${part.description} So on, up to \`symbol-13\`.` }
        : part,
    );
  const methods = members.filter(({ kind }) => kind === 'method');
  const signature = ({ name, parameters = [] }) =>
    `${name}(${parameters.map((each) => each.name).join(', ')})`;

  return `<!-- Written by \`npm run docs\` from the manifest. Edit the source's comments or docs/element.mjs. -->

# The element

This page lists all that \`<music-grid>\` takes and gives. For example, to hear when a word's puzzle is solved:

\`\`\`html
<script src="music-grid.js"></script>
<music-grid word="Violin" clue="Four strings" level="2" controls="pad step undo shade" persist></music-grid>
<script>
  document.querySelector('music-grid').addEventListener('solved', ({ detail }) => console.log(detail.word));
</script>
\`\`\`

[Embedding](embedding.md) has more examples. Rows and columns count from 0 in the API, and from 1 in text that people read.

## Attributes

Each has a property that reads and writes it; a property also takes numbers, booleans and \`null\`. Keywords match in
any case, and blank text counts as absent. Any attribute may change at any time, and changes made together apply
together. Only a change of puzzle starts a new game; if the attributes turn back, undo reaches the game that they left.
With \`givens\`, \`seed\` and \`level\` are ignored, and \`difficulty\` only sets the grade of \`newPuzzle()\`. \`autofocus\` and \`form\` work as
on an input.

${table(
  ['attribute', 'property', 'meaning'],
  attributes.map(({ name, fieldName, description }) => [code(name), code(fieldName), description]),
)}

Givens with several solutions are played, and any full board without a clash wins. Givens with none are refused. That
check is kept short, since the board waits for it, so a sparse board of 8×8 or more may be played without a solution;
Step searches further, and says so if it finds that out.

Nothing on the screen or in the accessibility tree shows a \`word\` before it is found, but the page's source does. To
keep it out of that too, copy \`symbols\`, \`givens\` and \`rings\` from \`puzzle\` into the tag. \`word\` is upper-cased by the
nearest \`lang\`. [Levels](levels.md) and [the engine](engine.md) have the sizes and grades of word puzzles.

## Other properties

\`updateComplete\` resolves when the puzzle, its error, or a step or answer that was asked for is drawn, or the element
is removed.

${table(
  ['property', 'type', 'meaning'],
  properties.map(({ name, type, readonly, static: isStatic, description }) => [
    code(name) + (isStatic ? ', static' : '') + (readonly ? ', read only' : ''),
    code(type?.text ?? 'string'),
    description,
  ]),
)}

## Methods

They act as the player's own input does, events included. Before the puzzle is on the board, and while paused, \`readonly\` or
\`disabled\`, they change nothing on it. A _move_ is a symbol placed or cleared, by a step too; undo, redo and notes are not
moves. Retyping a cell's symbol or clearing an empty cell counts as taken, but does nothing and raises nothing.

${table(
  ['method', 'effect'],
  methods.map((method) => [code(signature(method)), method.description]),
)}

## Events

All are \`CustomEvent\`s that bubble and are composed. \`elapsedMs\` runs from the player's first focus or action, and
stands still in a pause, behind the help, once the game is solved or its solution is on show, and while the tab is
hidden, the device sleeps or the element is off the screen. With \`persist\`, a pause outlasts a reload.

${table(['event', 'when'], described(events))}

## Slots

A child with no \`slot\` shows only until the script has run.

${table(['slot', 'where'], described(slots))}

## States

For \`:state()\`, which needs Chrome 125.

${table(['state', 'when'], described(cssStates))}

## Parts

A state is a further name on the same element: \`::part(cell selected)\`.

${table(['part', 'what'], described(parts))}

## Custom properties

${table(['property', 'sets'], described(cssProperties))}

## Error codes

The \`code\` of a \`config-error\`, and the key of its message. The key \`no-puzzle-found\` has the code \`work-limit\`. An
error in \`value\`, \`hint-level\`, \`mistakes\`, \`hover\` or \`controls\`, or from \`newPuzzle()\`, is only raised, and a mistyped keyword is also a warning in the console. Any other is also shown in place
of the board until it is mended, which loses no progress.

${table(['code', 'message'], texts(Object.entries(errors)))}

## Messages

A message is a template, or a function that takes the same values and gives text. \`{Place}\` and \`{Line}\` are \`{place}\`
and \`{line}\` with a capital. The error messages above are replaced in the same way.

${table(['key', 'English'], texts(Object.entries(DEFAULT_MESSAGES).filter(([key]) => !(key in errors))))}
`;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(new URL('element.md', import.meta.url), elementReference());
