import { html, type TemplateResult } from 'lit';
import { scriptsFor, type Embed } from './embed.js';
import { fileName } from './snippets.js';

/** Links to the scripts that a tag needs beside it. */
export function renderScriptLinks(embed: Embed): TemplateResult[] {
  return scriptsFor(embed).map(
    (path, index) => html`${index ? ' and ' : ''}<a href="build/${path}" download>${fileName(path)}</a>`,
  );
}
