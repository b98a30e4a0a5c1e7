// The row of buttons. `docs/architecture.md` lists all that a new one needs.
import { css, html, nothing, type TemplateResult } from 'lit';
import { HINT_LEVELS, type Control, type HintLevel } from '../../game/options.js';
import { fillNotes, newPuzzle, redo, reset, undo } from '../../session/actions.js';
import { choose } from '../preferences.js';
import { reveal, showPanel, toggleNotes } from '../state/controls.js';
import { isInNotesMode, perform } from '../state/play.js';
import { leadOn } from '../state/steps.js';
import { icon, type IconName } from './icons.js';
import { joinNames, type View } from './view.js';

type ButtonName = Exclude<Control, 'pad' | 'hints' | 'timer'> | 'redo' | 'tune' | 'more';

interface Button {
  readonly name: ButtonName;
  /** The keyword of `controls` that shows it, if that is not its name. */
  readonly control?: Control;
  readonly act: () => void;
  /** A button without effect is not disabled but stays focusable, or the last undo would lose the keyboard's focus. */
  readonly isIdle?: boolean;
  /** It changes nothing on the board, so it works under `readonly`. */
  readonly worksWhenLocked?: boolean;
  readonly isPressed?: boolean;
  readonly isExpanded?: boolean;
  readonly part?: string;
  readonly icon?: IconName;
}

/** How many buttons fit in one row on a phone. */
const BUTTONS_IN_A_ROW = 4;

/** Music that is switched on answers with a note, and ends a silence that the player could end too. */
function toggleMusic({ host, play, effects, controls }: View): void {
  choose(host, play, 'music', host.music ? 'off' : 'on');
  if (host.music && controls.includes('sound')) choose(host, play, 'sound', 'on');
  if (host.music && !host.muted) effects.playNote(0);
}

function listButtons(view: View): Button[] {
  const { host, play, effects, game, board, isSolved, isShadeOn } = view;
  const isOver = !game || isSolved;
  return [
    { name: 'undo', act: () => perform(play, undo), isIdle: !game?.past.length },
    {
      name: 'notes',
      act: () => toggleNotes(play),
      isIdle: !game,
      isPressed: isInNotesMode(play),
      part: 'notes-switch',
    },
    { name: 'step', act: () => leadOn(play), isIdle: isOver },
    {
      name: 'tune',
      control: 'music',
      act: () => effects.playTune(board),
      worksWhenLocked: true,
      icon: 'music',
    },
    { name: 'redo', control: 'undo', act: () => perform(play, redo), isIdle: !game?.future.length },
    { name: 'fill', act: () => perform(play, fillNotes), isIdle: isOver },
    {
      name: 'shade',
      act: () => choose(host, play, 'shade', isShadeOn ? 'off' : 'on'),
      worksWhenLocked: true,
      isPressed: isShadeOn,
    },
    { name: 'music', act: () => toggleMusic(view), worksWhenLocked: true, isPressed: host.music },
    {
      name: 'sound',
      act: () => choose(host, play, 'sound', host.muted ? 'on' : 'off'),
      worksWhenLocked: true,
      isPressed: !host.muted,
      icon: host.muted ? 'muted' : 'sound',
    },
    { name: 'reset', act: () => perform(play, reset), isIdle: !game },
    { name: 'new', act: () => perform(play, newPuzzle), isIdle: !game },
    { name: 'reveal', act: () => reveal(play), isIdle: isOver },
    { name: 'help', act: () => showPanel(play, 'help'), worksWhenLocked: true },
  ];
}

function isOffered({ controls, isSolved, host }: View, { name, control = name as Control }: Button): boolean {
  return controls.includes(control) && (name !== 'tune' || (isSolved && !host.muted));
}

/** The buttons that stay in view when the rest go behind More. */
function mainButtons({ isSolved, slots }: View): ButtonName[] {
  if (!isSolved) return ['undo', 'notes', 'step'];
  return slots.includes('result-action') ? ['tune'] : ['undo', 'tune', 'new'];
}

/** The hint levels are a row of their own, except where a page has dressed a word puzzle, whose clue needs that room. */
function showsHintsInView({ host, controls, wordLengths }: View): boolean {
  return controls.includes('hints') && (wordLengths.length === 0 || !host.controls);
}

function hasButtons({ controls, slots }: View): boolean {
  return (
    slots.includes('result-action') ||
    controls.some((control) => !['pad', 'timer', 'hints'].includes(control))
  );
}

export function countControlRows(view: View): number {
  const hasHintRow = hasButtons(view) ? showsHintsInView(view) : view.controls.includes('hints');
  return Number(hasButtons(view)) + Number(hasHintRow);
}

/** The tabindex makes Safari focus a clicked button, as other browsers do. */
function renderButton({ isDisabled, isLocked, say }: View, button: Button): TemplateResult {
  return html`<button
    tabindex="0"
    part=${joinNames('control', button.part ?? button.name, button.isPressed && 'pressed')}
    aria-pressed=${button.isPressed ?? nothing}
    aria-expanded=${button.isExpanded ?? nothing}
    aria-disabled=${!!button.isIdle}
    ?disabled=${button.worksWhenLocked ? isDisabled : isLocked}
    @click=${button.act}
  >${icon(button.icon ?? (button.name as IconName))}${say(button.name)}</button>`;
}

function renderHints({ host, play, hintLevel, isDisabled, say }: View): TemplateResult {
  const renderLevel = (level: HintLevel): TemplateResult =>
    html`<button
      tabindex="0"
      part=${joinNames('hint', level === hintLevel && 'pressed')}
      aria-pressed=${level === hintLevel}
      ?disabled=${isDisabled}
      @click=${() => choose(host, play, 'hints', level)}
    >${say(`hints-${level}`)}</button>`;
  return html`<div part="hints" role="group" aria-labelledby="hints">
    <span id="hints">${say('hints')}</span>${HINT_LEVELS.map(renderLevel)}
  </div>`;
}

/** The box closes at a choice, but for Redo, which is pressed many times over. */
function renderMore(view: View, controls: unknown): TemplateResult {
  const { play } = view;
  const isExpanded = view.ui.panel === 'more';
  const close = (): void => showPanel(play, undefined);
  const onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (play.ui.panel === 'more' && !(currentTarget as Node).contains(relatedTarget as Node | null)) close();
  };
  const onClick = ({ target }: Event): void => {
    if (play.ui.panel === 'more' && !(target as Element).closest('[part~=redo]')) close();
  };
  const act = (): void => showPanel(play, isExpanded ? undefined : 'more');
  return html`<div class="more" @focusout=${onFocusOut}>
    ${renderButton(view, { name: 'more', act, worksWhenLocked: true, isExpanded })}
    <div part="more-controls" ?hidden=${!isExpanded} @click=${onClick}>${controls}</div>
  </div>`;
}

export function renderControls(view: View): unknown {
  if (countControlRows(view) === 0) return nothing;
  const buttons = listButtons(view);
  const hints = view.controls.includes('hints') ? renderHints(view) : undefined;
  const hidesHints = hints && hasButtons(view) && !showsHintsInView(view);
  const action =
    view.isSolved && view.slots.includes('result-action')
      ? html`<slot name="result-action"></slot>`
      : undefined;
  const needsMore =
    hidesHints ||
    buttons.filter((button) => isOffered(view, button)).length > (action ? 2 : BUTTONS_IN_A_ROW);
  const isInView = ({ name }: Button): boolean => !needsMore || mainButtons(view).includes(name);
  // Each button keeps its index, so that the one with the focus never turns into another.
  const renderButtons = (inView: boolean): unknown =>
    buttons.map((button) =>
      isOffered(view, button) && isInView(button) === inView ? renderButton(view, button) : nothing,
    );
  const rarer = [renderButtons(false), hidesHints ? hints : nothing];
  return html`<div part="controls">
    ${renderButtons(true)}${action}${needsMore ? renderMore(view, rarer) : nothing}${hidesHints ? nothing : hints}
  </div>`;
}

export const controlStyles = css`
  [part~='controls'],
  [part~='more-controls'],
  [part~='hints'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }

  [part~='controls'] {
    position: relative;
    grid-area: controls;
    margin-top: 5px;
    font-size: 0.875em;
  }

  [part~='control'] {
    flex: 1 1 0;
    gap: 0 0.3em;
    min-width: min-content;
    max-width: 13em;
    padding: 0 0.4em;
    background: var(--_recess);
    font-weight: 600;
    line-height: 1.15;
  }

  @container (width < 20.5em) {
    [part~='control'] {
      flex-direction: column;
    }
  }

  [part~='tune'] {
    padding: 0 0.8em;
    white-space: nowrap;
  }

  [part~='tune'],
  ::slotted([slot='result-action']) {
    flex: 1.7 1 0;
  }

  [part~='hints'] {
    flex: 1 0 100%;
    gap: 0;
    color: var(--_soft);
  }

  #hints,
  [part~='hint'] {
    padding: 0 0.9em;
  }

  [part~='hint'] {
    border-block: 5px solid transparent;
  }

  :is([part~='control'], [part~='hint'])[part~='pressed'] {
    background: color-mix(in oklab, var(--_accent) 14%, var(--_paper)) padding-box;
    box-shadow: inset 0 0 0 1.5px var(--_accent);
    color: var(--_accent-text);
  }

  .more {
    display: contents;
  }

  [part~='more-controls'] {
    position: absolute;
    inset: auto 0 calc(100% + 4px);
    z-index: 2;
    padding: 8px;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 2);
    background: var(--_paper);
    box-shadow: 0 4px 20px #0003;
  }

  [part~='more-controls'] > [part~='control'] {
    flex-basis: 30%;
  }

  @media (forced-colors: active) {
    [part~='pressed'] {
      outline: 2px solid;
      outline-offset: -2px;
    }
  }
`;
