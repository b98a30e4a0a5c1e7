/** Every part of the element, for one that holds it to pass on with `exportparts`. */
export const PARTS: readonly string[] = `
  frame complete clue timer pause resume today board row cell given filled empty wall ring selected
  picked hovered lit same single dead-end refused clash fault target subject reason reason-line count
  candidates notes reasoning struck supposed ray step-line strip strip-letter current rule status
  refusal advice solved back next step-count pad key eraser used-up ruled-out pencil noted picked-up
  controls control step notes-switch undo redo reset sound new reveal fill help hints hint pressed
  help-panel help-close error barred full-line shade found more more-controls message
`
  .trim()
  .split(/\s+/);
