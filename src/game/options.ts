// Reads the attributes that do not decide the puzzle. A bad value is reported, and the default is used; of a
// list of controls, the good ones are kept.
import { excerpt } from '../engine/errors.js';
import type { Problem } from './problem.js';

export const HINT_LEVELS = ['none', 'count', 'letters'] as const;
export type HintLevel = (typeof HINT_LEVELS)[number];
const MISTAKES = ['refuse', 'allow'] as const;
export type Mistakes = (typeof MISTAKES)[number];
const HOVERS = ['select', 'off'] as const;
export type Hover = (typeof HOVERS)[number];

const DEFAULT_CONTROLS = ['pad', 'hints', 'step', 'notes', 'undo', 'reset', 'sound', 'music'] as const;
const CONTROLS = [...DEFAULT_CONTROLS, 'new', 'reveal', 'timer', 'fill', 'help', 'shade'] as const;
export type Control = (typeof CONTROLS)[number];

export interface Option<Value> {
  readonly value: Value;
  readonly problem?: Problem;
}

export function keyword(text?: string | null): string {
  return (text ?? '').trim().toLowerCase();
}

/** The first choice is the default. */
function readChoice<Choice extends string>(
  attribute: 'hint-level' | 'mistakes' | 'hover',
  choices: readonly Choice[],
  text: string | null,
): Option<Choice> {
  const word = keyword(text) || choices[0];
  const value = choices.find((choice) => choice === word);
  if (value) return { value };
  return {
    value: choices[0],
    problem: { attribute, key: `bad-${attribute}`, values: { found: excerpt(text) } },
  };
}

export function readHintLevel(text: string | null): Option<HintLevel> {
  const byNumber = HINT_LEVELS.find((_, number) => keyword(text) === String(number));
  return readChoice('hint-level', HINT_LEVELS, byNumber ?? text);
}

export function readMistakes(text: string | null): Option<Mistakes> {
  return readChoice('mistakes', MISTAKES, text);
}

export function readHover(text: string | null): Option<Hover> {
  return readChoice('hover', HOVERS, text);
}

function parseControls(text: string | null): Option<readonly Control[]> {
  if (keyword(text) === 'none') return { value: [] };
  const words = keyword(text).match(/[^\s,]+/g) ?? DEFAULT_CONTROLS;
  const value = CONTROLS.filter((control) => words.some((word) => word === control));
  const unknown = words.find((word) => !CONTROLS.some((control) => control === word));
  if (!unknown) return { value };
  const values = { found: excerpt(unknown), names: CONTROLS.join(' ') };
  return { value, problem: { attribute: 'controls', key: 'bad-control', values } };
}

let lastControls = { text: null as string | null, option: parseControls(null) };

/** The last result is cached, because each update of the element reads the same text many times. */
export function readControls(text: string | null): Option<readonly Control[]> {
  if (text !== lastControls.text) lastControls = { text, option: parseControls(text) };
  return lastControls.option;
}

export function higherHintLevel(first: HintLevel, second: HintLevel): HintLevel {
  return HINT_LEVELS.indexOf(second) > HINT_LEVELS.indexOf(first) ? second : first;
}
