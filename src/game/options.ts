// The settings that leave the puzzle alone. A bad one is reported, and its default is used.
import { excerpt } from '../engine/errors.js';
import type { Problem } from './problem.js';

export const HINT_LEVELS = ['none', 'count', 'letters'] as const;
export type HintLevel = (typeof HINT_LEVELS)[number];
const DEFAULT_CONTROLS = ['pad', 'hints', 'step', 'notes', 'undo', 'reset', 'sound'] as const;
const CONTROLS = [...DEFAULT_CONTROLS, 'new', 'reveal'] as const;
export type Control = (typeof CONTROLS)[number];

export interface Option<Value> {
  readonly value: Value;
  readonly problem?: Problem;
}

export function keyword(text?: string | null): string {
  return (text ?? '').trim().toLowerCase();
}

export function readHintLevel(text: string | null): Option<HintLevel> {
  const word = keyword(text) || 'none';
  const value = HINT_LEVELS.find((name, index) => word === name || word === `${index}`);
  if (value) return { value };
  return {
    value: 'none',
    problem: { attribute: 'hint-level', key: 'bad-hint-level', values: { found: excerpt(text) } },
  };
}

export function readControls(text: string | null): Option<readonly Control[]> {
  const words = keyword(text).match(/[^\s,]+/g);
  if (`${words}` === 'none') return { value: [] };
  const unknown = words?.find((word) => !CONTROLS.includes(word as Control));
  if (!unknown) return { value: (words as Control[] | null) ?? DEFAULT_CONTROLS };
  const values = { found: excerpt(unknown), names: CONTROLS.join(' ') };
  return { value: DEFAULT_CONTROLS, problem: { attribute: 'controls', key: 'bad-control', values } };
}
