import { css, html, nothing, type TemplateResult } from 'lit';
import { HINT_LEVELS, type Control, type HintLevel } from '../../game/options.js';
import { icon, type IconName } from './icons.js';
import { joinNames, type View } from './view.js';

interface Button {
  readonly name: Exclude<Control, 'pad' | 'hints' | 'timer'> | 'redo';
  readonly act: () => void;
  /** One with nothing to do stays focusable, or the last undo would drop the keyboard's place. */
  readonly isUseful: boolean;
  /** It changes nothing on the board, so it works under `readonly`. */
  readonly isHarmless?: boolean;
  readonly isPressed?: boolean;
  readonly part?: string;
  readonly icon?: IconName;
}

function listButtons({ game, isSolved, muted, notesMode, intents }: View): Button[] {
  const isUnsolved = !!game && !isSolved;
  return [
    { name: 'step', act: intents.step, isUseful: isUnsolved },
    {
      name: 'notes',
      act: intents.toggleNotes,
      isUseful: !!game,
      isPressed: notesMode,
      part: joinNames('notes-switch', notesMode && 'pressed'),
    },
    { name: 'fill', act: intents.fillNotes, isUseful: isUnsolved },
    { name: 'undo', act: intents.undo, isUseful: !!game?.past.length },
    { name: 'redo', act: intents.redo, isUseful: !!game?.future.length },
    { name: 'reset', act: intents.reset, isUseful: !!game },
    {
      name: 'sound',
      act: intents.toggleSound,
      isUseful: true,
      isHarmless: true,
      isPressed: !muted,
      icon: muted ? 'muted' : 'sound',
    },
    { name: 'new', act: intents.newPuzzle, isUseful: !!game },
    { name: 'reveal', act: intents.reveal, isUseful: isUnsolved },
    { name: 'help', act: intents.openHelp, isUseful: true, isHarmless: true },
  ];
}

/** The tabindex makes Safari focus a clicked button, as other browsers do. */
function renderButton({ isDisabled, isLocked, say }: View, button: Button): TemplateResult {
  return html`<button
    tabindex="0"
    part="control ${button.part ?? button.name}"
    aria-pressed=${button.isPressed ?? nothing}
    aria-disabled=${!button.isUseful}
    ?disabled=${button.isHarmless ? isDisabled : isLocked}
    @click=${button.act}
  >${icon(button.icon ?? button.name)}${say(button.name)}</button>`;
}

function renderHints({ hintLevel, isDisabled, intents, say }: View): TemplateResult {
  const renderLevel = (level: HintLevel): TemplateResult =>
    html`<button
      tabindex="0"
      part=${joinNames('hint', level === hintLevel && 'pressed')}
      aria-pressed=${level === hintLevel}
      ?disabled=${isDisabled}
      @click=${() => intents.chooseHintLevel(level)}
    >${say(`hints-${level}`)}</button>`;
  return html`<div part="hints" role="group" aria-labelledby="hints">
    <span id="hints">${say('hints')}</span>${HINT_LEVELS.map(renderLevel)}
  </div>`;
}

export function hasControls({ controls }: View): boolean {
  return controls.some((control) => control !== 'pad' && control !== 'timer');
}

export function renderControls(view: View): unknown {
  const { controls } = view;
  if (!hasControls(view)) return nothing;
  const renderIfAsked = (button: Button): unknown =>
    controls.includes(button.name === 'redo' ? 'undo' : button.name) ? renderButton(view, button) : nothing;
  return html`<div part="controls">
    ${listButtons(view).map(renderIfAsked)}${controls.includes('hints') ? renderHints(view) : nothing}
  </div>`;
}

export const controlStyles = css`
  [part~='controls'],
  [part~='hints'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px;
  }

  [part~='controls'] {
    margin-top: 0.4em;
    font-size: 0.75em;
  }

  [part~='control'] {
    flex: 1 0 auto;
    max-width: max(7em, 25%);
  }

  [part~='hints'] {
    padding: 0 0.5em;
  }

  #hints,
  [part~='hint'] {
    padding: 0 0.7em;
  }

  [part~='pressed'] {
    outline: 1px solid;
    outline-offset: -1px;
    background: color-mix(in srgb, var(--_accent) 16%, var(--_cell));
    color: var(--_accent);
  }
`;
