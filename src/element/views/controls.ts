import { css, html, nothing, type TemplateResult } from 'lit';
import { HINT_LEVELS, type Control, type HintLevel } from '../../game/options.js';
import { icon, type IconName } from './icons.js';
import { joinNames, type View } from './view.js';

interface Button {
  readonly name: Exclude<Control, 'pad' | 'hints' | 'timer'> | 'redo' | 'more';
  readonly act: () => void;
  /** A button without effect is not disabled but stays focusable, or the last undo would lose the keyboard's focus. */
  readonly hasEffect: boolean;
  /** It changes nothing on the board, so it works under `readonly`. */
  readonly worksWhenLocked?: boolean;
  readonly isPressed?: boolean;
  readonly isExpanded?: boolean;
  readonly part?: string;
  readonly icon?: IconName;
}

/** These stay in view on any screen. */
const MAIN_BUTTONS: readonly Button['name'][] = ['step', 'notes', 'shade', 'undo'];
/** How many buttons fit in one row on a phone. The hint levels take the room of four. */
const BUTTONS_IN_A_ROW = 6;
const ROOM_FOR_HINTS = 4;
/** Up to this size a board has large cells even if a second row of controls takes some of its height. */
const SMALL_BOARD = 5;

function listButtons({ game, isSolved, muted, notesMode, shading, intents }: View): Button[] {
  const isUnsolved = !!game && !isSolved;
  return [
    { name: 'step', act: intents.step, hasEffect: isUnsolved },
    {
      name: 'notes',
      act: intents.toggleNotes,
      hasEffect: !!game,
      isPressed: notesMode,
      part: joinNames('notes-switch', notesMode && 'pressed'),
    },
    {
      name: 'shade',
      act: intents.toggleShade,
      hasEffect: true,
      worksWhenLocked: true,
      isPressed: !!shading,
      part: joinNames('shade', shading && 'pressed'),
    },
    { name: 'undo', act: intents.undo, hasEffect: !!game?.past.length },
    { name: 'redo', act: intents.redo, hasEffect: !!game?.future.length },
    { name: 'fill', act: intents.fillNotes, hasEffect: isUnsolved },
    { name: 'reset', act: intents.reset, hasEffect: !!game },
    {
      name: 'sound',
      act: intents.toggleSound,
      hasEffect: true,
      worksWhenLocked: true,
      isPressed: !muted,
      icon: muted ? 'muted' : 'sound',
    },
    { name: 'new', act: intents.newPuzzle, hasEffect: !!game },
    { name: 'reveal', act: intents.reveal, hasEffect: isUnsolved },
    { name: 'help', act: intents.openHelp, hasEffect: true, worksWhenLocked: true },
  ];
}

/** The tabindex makes Safari focus a clicked button, as other browsers do. */
function renderButton({ isDisabled, isLocked, say }: View, button: Button): TemplateResult {
  return html`<button
    tabindex="0"
    part="control ${button.part ?? button.name}"
    aria-pressed=${button.isPressed ?? nothing}
    aria-expanded=${button.isExpanded ?? nothing}
    aria-disabled=${!button.hasEffect}
    ?disabled=${button.worksWhenLocked ? isDisabled : isLocked}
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

/** Wraps the rarer controls in a box, which the styles put behind the More button on a small screen. */
function renderMore(view: View, controls: unknown): TemplateResult {
  const { toggle, close, focusOut } = view.intents.more;
  const button: Button = {
    name: 'more',
    act: toggle,
    hasEffect: true,
    worksWhenLocked: true,
    isExpanded: view.isMoreOpen,
  };
  return html`<div class="more" @focusout=${focusOut}>
    ${renderButton(view, button)}
    <div part="more-controls" @click=${{ handleEvent: close, capture: true }}>${controls}</div>
  </div>`;
}

export function renderControls(view: View): unknown {
  const { controls } = view;
  if (!hasControls(view)) return nothing;
  const buttons = listButtons(view).filter(({ name }) =>
    controls.includes(name === 'redo' ? 'undo' : (name as Control)),
  );
  const renderButtons = (areMain: boolean): unknown =>
    buttons
      .filter(({ name }) => MAIN_BUTTONS.includes(name) === areMain)
      .map((button) => renderButton(view, button));
  const hasHints = controls.includes('hints');
  const rarer = [renderButtons(false), hasHints ? renderHints(view) : nothing];
  const fitsOneRow = buttons.length + (hasHints ? ROOM_FOR_HINTS : 0) <= BUTTONS_IN_A_ROW;
  const hasRoom = fitsOneRow || view.board.size <= SMALL_BOARD;
  return html`<div part="controls">${renderButtons(true)}${hasRoom ? rarer : renderMore(view, rarer)}</div>`;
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
    position: relative;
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

  .more,
  [part~='more-controls'] {
    display: contents;
  }

  [part~='more'] {
    display: none;
  }

  /* A phone, upright or on its side. */
  @media (width < 480px) and (height < 800px), (height <= 500px) {
    [part~='more'] {
      display: grid;
    }

    [part~='more-controls'] {
      position: absolute;
      inset: auto 0 calc(100% + 3px);
      z-index: 2;
      display: none;
      flex-wrap: wrap;
      justify-content: center;
      gap: 6px 2px;
      padding: 8px 4px;
      border: 1px solid var(--_line);
      border-radius: var(--_radius);
      background: var(--_paper);
      box-shadow: 0 2px 12px #0004;
    }

    [aria-expanded='true'] + [part~='more-controls'] {
      display: flex;
    }
  }
`;
