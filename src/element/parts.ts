/** The name of every CSS part, so that an element that wraps the grid can pass them on with `exportparts`. */
export const PARTS: readonly string[] = `
  frame complete clue timer pause resume today board row cell given filled empty symbol-1 symbol-2
  symbol-3 symbol-4 symbol-5 symbol-6 symbol-7 symbol-8 symbol-9 symbol-10 symbol-11 symbol-12 symbol-13
  wall ring selected picked hovered lit same fits barred single dead-end refused clash fault target
  subject reason reason-line count candidates notes reasoning struck supposed ray beam step-line full-line
  strip found strip-letter current message rule status refusal advice solved technique caption back next
  step-count pad key eraser used-up ruled-out pencil noted picked-up result controls control step
  notes-switch shade undo redo reset sound music tune new reveal fill help more more-controls hints hint
  pressed help-panel help-close error
`
  .trim()
  .split(/\s+/);
