import { html, nothing, type TemplateResult } from 'lit';
import { isSolved } from '../game/game.js';
import { HINT_LEVELS, type Control, type HintLevel } from '../game/options.js';
import type { AttributeElement } from './attributes.js';
import { icon } from './icons.js';
import { parts, type View } from './view.js';

type Button = Exclude<Control, 'pad' | 'hints'> | 'redo';

function renderHints({ hintLevel, disabled, say }: View, host: AttributeElement): TemplateResult {
  const choice = (level: HintLevel): TemplateResult =>
    html`<button
      tabindex="0"
      part=${parts('hint', level === hintLevel && 'pressed')}
      aria-pressed=${level === hintLevel}
      ?disabled=${disabled}
      @click=${() => (host.hintLevel = level)}
    >${say(`hints-${level}`)}</button>`;
  return html`<div part="hints" role="group" aria-labelledby="hints">
    <span id="hints">${say('hints')}</span>${HINT_LEVELS.map(choice)}
  </div>`;
}

export function renderControls(view: View, host: AttributeElement, controls: readonly Control[]): unknown {
  const { game, say } = view;
  const { play } = view.input;
  const unsolved = game && !isSolved(game);
  // A button with nothing to do stays focusable, or the last undo would drop the keyboard's place.
  // The tabindex makes Safari focus a clicked button, as other browsers do.
  const button = (name: Button, act: () => unknown, useful: unknown, pressed?: boolean): unknown =>
    controls.includes(name === 'redo' ? 'undo' : name)
      ? html`<button
          tabindex="0"
          part=${parts('control', name === 'notes' ? 'notes-switch' : name, name === 'notes' && pressed && 'pressed')}
          aria-pressed=${pressed ?? nothing}
          aria-disabled=${!useful}
          ?disabled=${name === 'sound' ? view.disabled : view.locked}
          @click=${act}
        >${icon(name === 'sound' && !pressed ? 'muted' : name)}${say(name)}</button>`
      : nothing;
  if (controls.every((name) => name === 'pad')) return nothing;
  return html`<div part="controls">
    ${[
      button('step', () => play.showStep(), unsolved),
      button('notes', () => play.toggleNotes(), game, play.notesMode),
      button('undo', () => play.undo(), game?.past.length),
      button('redo', () => play.redo(), game?.future.length),
      button('reset', () => play.reset(), game),
      button('sound', () => (host.muted = !host.muted), true, !host.muted),
      button('new', () => play.newPuzzle(), game),
      button('reveal', () => play.reveal(), unsolved),
      controls.includes('hints') ? renderHints(view, host) : nothing,
    ]}
  </div>`;
}
