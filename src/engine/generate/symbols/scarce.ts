import type { LogicGrade } from '../../reasoning/grades.js';
import type { SymbolsRecipe } from './generate.js';

/**
 * By number of symbols, then by size: the grades whose puzzles exist but take so long to find that some seeds
 * would come near the usual work limit. Each was measured; one that gave no puzzle at all is not listed.
 */
const SCARCE: Readonly<Record<number, Partial<Record<number, readonly LogicGrade[]>> | undefined>> = {
  6: { 4: ['hard'] },
  7: { 4: ['hard', 'expert'] },
  8: { 4: ['medium', 'expert'], 5: ['hard'] },
  9: { 4: ['easy'], 5: ['medium', 'hard', 'expert'], 6: ['hard'] },
  10: { 5: ['medium', 'hard', 'expert'], 6: ['hard', 'expert'] },
  11: { 5: ['easy', 'medium', 'expert'], 6: ['medium', 'hard', 'expert'], 7: ['hard'] },
  12: { 5: ['easy'], 6: ['medium', 'hard', 'expert'], 7: ['hard', 'expert'] },
  13: { 6: ['easy', 'medium', 'expert'], 7: ['medium', 'hard', 'expert'], 8: ['hard'] },
};

export function isScarce({ symbols, size, difficulty }: SymbolsRecipe): boolean {
  return SCARCE[symbols.length]?.[size]?.includes(difficulty) ?? false;
}
