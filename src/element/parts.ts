/** The name of every CSS part, so that an element that wraps the grid can pass them on with `exportparts`. */
export const PARTS: readonly string[] = `
  frame complete clue timer pause resume today board row cell given filled empty wall ring selected
  picked hovered lit same barred single dead-end refused clash fault target subject reason reason-line
  count candidates notes reasoning struck supposed ray step-line full-line strip found strip-letter
  current message rule status refusal advice solved back next step-count pad key eraser used-up
  ruled-out pencil noted picked-up controls control step notes-switch shade undo redo reset sound new
  reveal fill help more more-controls hints hint pressed help-panel help-close error
`
  .trim()
  .split(/\s+/);
