import type { Ladder } from '../reason/ladder.js';
import { lastPlacesOrPairs, lastSymbols, pairs, pointings, triples, whatIfs } from '../reason/techniques.js';

/** Every released seed depends on what these can and cannot solve. A new technique for hints does not go here. */
export const GENERATOR_LADDER: Ladder = [
  { level: 'easy', cost: 1, find: lastSymbols },
  { level: 'medium', cost: 1, find: lastPlacesOrPairs },
  { level: 'hard', cost: 4, find: pointings },
  { level: 'hard', cost: 2, find: pairs },
  { level: 'hard', cost: 4, find: triples },
  { level: 'expert', cost: 20, find: whatIfs },
];
