// A difficulty is what an author asks a generator for. A grade is what reasoning finds that a puzzle needs.
import { LOGIC_GRADES, type LogicGrade } from '../reasoning/grades.js';

/** `starter` is for words only. */
const DIFFICULTIES = ['starter', ...LOGIC_GRADES] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export function findDifficulty(text: string): Difficulty | undefined {
  return DIFFICULTIES.find((name) => typeof text === 'string' && name === text.trim().toLowerCase());
}

export function logicGradeOf(difficulty: Difficulty): LogicGrade {
  return difficulty === 'starter' ? 'easy' : difficulty;
}
