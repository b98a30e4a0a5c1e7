// Hints keep their candidates and deductions in the same form as the generators do.
export { apply, copySketch, sketchOf, type Deduction, type Sketch } from '../fixed/reasoning/sketch.js';
