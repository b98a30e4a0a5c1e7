export function byId<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Where the browser keeps the clipboard from the page, the text is left selected for the user to copy. */
export function copyOnClick(button: HTMLElement, source: HTMLElement, status: HTMLElement): void {
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? '');
      status.textContent = 'Copied.';
    } catch {
      getSelection()?.selectAllChildren(source);
      status.textContent = 'The text is selected: copy it from there.';
    }
  });
}
