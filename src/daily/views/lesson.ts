// The list of lessons, the offer of those that a day needs, and a lesson itself.
import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { PARTS, type MusicGrid } from '../../element/index.js';
import { judge, LESSONS, spellPosition, TECHNIQUE_LESSONS, type LessonName } from '../lessons/lessons.js';
import { isLastPosition, lessonPanel, type LessonPanel } from '../ui-state.js';
import { icon } from './icons.js';
import { renderPanel } from './panel.js';
import type { DailyView } from './view.js';

function titleOf({ say }: DailyView, name: LessonName): string {
  return say(name === 'warm-up' ? 'daily-warm-up' : `name-${name}`);
}

function renderList(view: DailyView, names: readonly LessonName[]): TemplateResult {
  return html`<div class="group lessons">
    ${names.map(
      (name) =>
        html`<button
          part="daily-button ${name === 'warm-up' ? 'daily-open-warm-up' : 'daily-open-lesson'}"
          value=${name}
          @click=${() => view.actions.open(lessonPanel(name))}
        >
          <span>${titleOf(view, name)} <span class="note">${view.say(`daily-about-${name}`)}</span></span>${icon('next')}
        </button>`,
    )}
  </div>`;
}

export function renderHelp(view: DailyView): TemplateResult {
  const { say, puzzle, actions } = view;
  const hasGrid = puzzle && !puzzle.isBoardMissing;
  return renderPanel(
    view,
    say('daily-how-to-play'),
    html`${renderList(view, ['warm-up', ...TECHNIQUE_LESSONS])}
    ${hasGrid ? html`<button part="daily-button daily-secondary daily-rules" @click=${actions.showRules}>${say('daily-rules')}</button>` : nothing}`,
  );
}

export function renderLessonOffer(view: DailyView, names: readonly LessonName[]): TemplateResult {
  const { say, actions } = view;
  return renderPanel(
    view,
    say('daily-lesson-offer'),
    html`<p part="daily-lesson-offer" class="lead">${say('daily-lesson-offer-how')}</p>
      ${renderList(view, names)}
      <button part="daily-button daily-secondary daily-warm-up-skip" @click=${actions.close}>${say('daily-warm-up-play')}</button>`,
  );
}

export function renderLesson(view: DailyView, panel: LessonPanel): TemplateResult {
  const { say, actions } = view;
  const { name, index, verdict } = panel;
  const position = LESSONS[name][index];
  const { symbol } = spellPosition(position, say('daily-warm-up-word'));
  const progress = say('daily-warm-up-progress', { number: index + 1, count: LESSONS[name].length });
  return html`<dialog open part="daily-warm-up" aria-labelledby="panel-title" aria-describedby="lesson" tabindex="-1">
    <header>
      <h2 id="panel-title">${titleOf(view, name)}</h2>
      <span class="note">${progress}</span>
      <button part="daily-button daily-warm-up-skip" @click=${actions.close}>${say('daily-warm-up-skip')}</button>
    </header>
    <div id="lesson">
      ${name === 'warm-up' ? nothing : html`<p class="note">${say(`daily-about-${name}`)}</p>`}
      <p role="status">${say(verdict === 'wrong' && name !== 'warm-up' ? 'daily-lesson-wrong' : position.text, { symbol })}</p>
    </div>
    ${keyed(`${name}/${index}`, renderPosition(view, panel))}
  </dialog>`;
}

function renderPosition(
  { say, options, newLessons, actions }: DailyView,
  panel: LessonPanel,
): TemplateResult {
  const { name, index, verdict } = panel;
  const position = LESSONS[name][index];
  const spelled = spellPosition(position, say('daily-warm-up-word'));
  const isWarmUp = name === 'warm-up';
  const isLast = isLastPosition(panel);
  const leadsToPuzzle = isLast && newLessons.every((other) => other === name);
  const judgeMove = ({ target }: Event): void => {
    const grid = target as MusicGrid;
    const verdict = judge(position, spelled, grid.value);
    if (verdict !== 'right') return actions.change({ ...panel, verdict });
    // The rest of the board follows from the move, and is not worth the player's time.
    if (!grid.solved) grid.value = spelled.solution;
    actions.open({ ...panel, verdict });
  };
  const showsLetters = !isWarmUp && name !== 'last-place';
  const howToMove = position.rings ? 'daily-warm-up-how-word' : 'daily-warm-up-how';
  const howToLook = showsLetters ? 'daily-lesson-how-letters' : 'daily-lesson-how';
  const following = leadsToPuzzle && !isWarmUp && TECHNIQUE_LESSONS[TECHNIQUE_LESSONS.indexOf(name) + 1];
  const goOn = (next: LessonName): void => {
    actions.close();
    actions.open(lessonPanel(next));
  };
  return html`<music-grid
    class=${isWarmUp ? 'warm-up' : ''}
    exportparts=${PARTS.join(',')}
    symbols=${spelled.symbols}
    givens=${spelled.givens}
    rings=${position.rings ?? nothing}
    clue=${position.rings ? say('daily-warm-up-clue') : nothing}
    controls=${isWarmUp || verdict === 'right' ? 'pad' : 'pad step'}
    hint-level=${showsLetters ? 'letters' : 'none'}
    hover="off"
    muted
    ?data-focus=${index > 0 && verdict !== 'right'}
    .messages=${{
      ...options.messages,
      // The lesson above the board tells the rule, so the board's own line only says how to move.
      rule: say(isWarmUp ? howToMove : howToLook),
      'rule-walls': '',
      'key-used-up': '{symbol}',
      solved: say('daily-warm-up-right'),
    }}
    @change=${judgeMove}
  >
    <span slot="result">
      ${following ? html`<button part="daily-button daily-secondary daily-next-lesson" @click=${() => goOn(following)}>${say('daily-next-lesson')}</button>` : nothing}
    </span>
    <button
      slot="result-action"
      part="daily-button daily-primary" class="prominent"
      ?data-focus=${verdict === 'right'}
      @click=${isLast ? actions.close : () => actions.open(lessonPanel(name, index + 1))}
    >${say(leadsToPuzzle ? 'daily-warm-up-play' : 'daily-warm-up-next')}</button>
  </music-grid>`;
}

export const lessonStyles = css`
  .lessons button {
    justify-content: space-between;
    padding: 0.6em 0.6em 0.6em 0.9em;
    border-radius: calc(var(--_radius) * 1.5);
    font-size: 1em;
    text-align: start;
  }

  [part~='daily-warm-up'] {
    display: grid;
    grid-template: auto auto minmax(15em, 34em) / minmax(0, 26em);
    place-content: start center;
  }

  [part~='daily-warm-up'] header {
    align-items: baseline;
    padding: 6px 14px 0;
  }

  [part~='daily-warm-up'] header button {
    margin-inline-start: auto;
  }

  #lesson {
    padding-inline: 14px;
    text-align: start;
  }

  #lesson p {
    text-wrap: pretty;
  }

  /* The board stays where it is, whichever sentence stands here. */
  #lesson [role='status'] {
    min-height: 3lh;
    margin-top: 0.3em;
    font-weight: 600;
  }

  [part~='daily-warm-up'] music-grid {
    width: auto;
    height: 100%;
  }

  [part~='daily-next-lesson'] {
    width: 100%;
  }

  /* On a phone on its side, the grid needs the width to put its pad beside the board. */
  @media (height < 32rem) and (orientation: landscape) {
    [part~='daily-warm-up'] {
      grid-template: auto auto minmax(13em, 34em) / minmax(0, 46em);
    }

    #lesson [role='status'] {
      min-height: 0;
    }
  }

  /* With one cell left, the pad would strike out every letter but the answer. */
  .warm-up::part(used-up) {
    --_depth: 0.62;
    border-style: solid;
    box-shadow: inset 0 -3px var(--_rim);
    color: inherit;
    font-weight: 700;
    text-decoration: none;
  }
`;
