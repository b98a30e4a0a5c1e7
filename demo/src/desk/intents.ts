// What each of the desk's buttons does: the part of it that needs the browser's files or clipboard.
import { readWordList } from '../word-list/word-list.js';
import { firstOfMonth, writeDay } from 'music-grid/game/days';
import { localStore } from 'music-grid/element/browser-store';
import { FRAME_PAGE } from '../snippets/preview.js';
import { readEmbedDraft } from '../formats/embed-draft.js';
import { copyText } from '../shared/copy-box.js';
import { byId } from '../shared/page.js';
import { artworkFileName, drawArtwork, zipArtwork } from './artwork/artwork.js';
import { count, shortDate } from './plan/dates.js';
import { isSameDaily } from './plan/catch-up.js';
import type { Desk } from './plan/desk.js';
import { dealAgain } from './plan/edits.js';
import { openEmbedDraft, openDeskFile, openSnippet, type Opened } from './plan/open.js';
import { markPrinted, markPublished, writeSnippet } from './plan/plan.js';
import { reasonOf, Refusal } from './plan/refusal.js';
import { looksLikeDeskFile, writeDeskFile } from '../formats/desk-file/desk-file.js';
import { addWaitingWords } from './plan/waiting-words.js';
import { readPastedHtml } from './pasted-html.js';
import type { Intents, RefusedText, Screen, Source } from './views/view.js';

/** Several times the size of the largest plan. */
const MAX_OPENED_LENGTH = 10_000_000;

export interface Display {
  readonly screen: () => Screen;
  readonly show: (changes: Partial<Screen>) => void;
  /** Shows the plan that is open as if the page had just loaded, with these changes. */
  readonly reset: (changes: Partial<Screen>) => void;
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

function download(name: string, type: string, contents: string | Uint8Array): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  link.download = name;
  link.click();
  // A browser may ask where to save the file, and reads the address only then.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Asks the browser not to clear the plans when it is short of room. A page that is not on https cannot ask. */
function keepStorage(): void {
  void navigator.storage?.persist();
}

function checkSize(length: number): void {
  if (length > MAX_OPENED_LENGTH)
    throw new Refusal('That is over 10 MB, which is too large to be a daily or a list of words.');
}

export function createIntents(desk: Desk, { screen, show, reset }: Display): Intents {
  const say = (text: string): void => show({ message: { text } });
  /** The start of a file's name. */
  const fileStem = (): string =>
    (desk.plan.settings.heading || desk.plan.settings.name || 'daily')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-');

  const showProblem = (text: string): void => show({ message: { text, isProblem: true } });

  /** Shows a refusal to the editor, and returns false if there was one. */
  function attempt(action: () => void, showRefusal: (reason: string) => void = showProblem): boolean {
    try {
      action();
      return true;
    } catch (error) {
      showRefusal(reasonOf(error));
      return false;
    }
  }

  async function withTextOf(file: File, use: (text: string) => void): Promise<void> {
    if (attempt(() => checkSize(file.size))) use(await file.text());
  }

  /** Returns false if the daily was refused. */
  async function open(source: Source, read: () => Opened | Promise<Opened>): Promise<boolean> {
    try {
      const { plan, ...report } = await read();
      desk.open(plan);
      reset({ opened: { source, ...report } });
      keepStorage();
      return true;
    } catch (error) {
      showProblem(reasonOf(error));
      return false;
    }
  }

  function openPasted(text: string): void {
    const { plan, problems } = openSnippet(readPastedHtml(text), Date.now());
    const news = desk.openPublished(plan);
    reset({ opened: { source: 'snippet', problems }, news, siteKnownAt: Date.now() });
    keepStorage();
  }

  function recordPublished(): void {
    const isLaunch = screen().isLaunch || !desk.plan.published;
    desk.record((plan) => markPublished(plan, FRAME_PAGE));
    show({ isLaunch, siteKnownAt: Date.now(), news: undefined });
  }

  const intents: Intents = {
    show,
    change: (label, edit, isTyping) =>
      attempt(() => {
        desk.change(label, edit, isTyping);
        show({ message: undefined });
      }),
    changeText(id, text, label, edit) {
      const mark = (refusal?: RefusedText): void =>
        show({ refused: { ...screen().refused, [id]: refusal }, message: undefined });
      if (
        attempt(
          () => desk.change(label, edit),
          (reason) => mark({ text, reason }),
        )
      )
        mark(undefined);
    },
    undo() {
      const label = desk.lastChange;
      desk.undo();
      show({ refused: {}, message: { text: `Undone: ${label}.` } });
    },
    addWaitingWords() {
      const before = desk.plan.days;
      if (!intents.change('Add words', (plan, now) => addWaitingWords(plan, screen().answers, now))) return;
      const { days, waitingWords } = desk.plan;
      const filled = [...days.keys()].filter((day) => days.get(day) !== before.get(day));
      const planned = filled.filter((day) => days.get(day)?.word !== before.get(day)?.word).length;
      const done =
        planned > 0 ? `Planned ${count(planned, 'day')}.` : `Changed ${count(filled.length, 'clue')}.`;
      const left = waitingWords ? ' The lines that could not be added are still in the box.' : '';
      keepStorage();
      show({
        answers: { answers: {} },
        month: firstOfMonth(Math.min(...filled)),
        message: { text: done + left },
      });
      // The button that had the focus is disabled now.
      byId(waitingWords ? 'words' : 'days').focus();
    },
    closeDay() {
      const { 'day-word': word, 'day-clue': clue, ...refused } = screen().refused ?? {};
      show({ openDay: undefined, oldClue: undefined, refused });
      const lost = word ?? clue;
      if (lost)
        showProblem(`The ${word ? 'word' : 'clue'} was not changed to “${lost.text}”. ${lost.reason}`);
    },
    dealAgain: (day) =>
      intents.change(`Deal ${shortDate(day)} again`, (plan, now) => dealAgain(plan, day, randomId(), now)),
    openWordFile: (file) =>
      withTextOf(file, (text) => {
        const { problem } = readWordList(text);
        if (problem) return showProblem(problem);
        const hadWords = desk.plan.waitingWords.trim() !== '';
        intents.change(`Open ${file.name}`, (plan) => ({
          ...plan,
          waitingWords: text.replace(/\r\n?/g, '\n'),
        }));
        show({ answers: { answers: {} } });
        if (hadWords) say(`${file.name} has taken the place of the words in the box. Undo brings them back.`);
      }),
    async openDaily(text) {
      if (!attempt(() => checkSize(text.length))) return false;
      return looksLikeDeskFile(text)
        ? open('file', () => openDeskFile(text))
        : attempt(() => openPasted(text));
    },
    catchUpWith(text) {
      const mark = (reason: string): void =>
        show({ refused: { ...screen().refused, 'site-tag': { text, reason } } });
      attempt(() => {
        checkSize(text.length);
        const { plan: site } = openSnippet(readPastedHtml(text), Date.now());
        if (!isSameDaily(desk.plan, site))
          throw new Refusal(
            'That is another daily, with its own name or days. To work on it, open it at the top of the desk.',
          );
        const news = desk.openPublished(site);
        show({
          news,
          siteKnownAt: Date.now(),
          opened: undefined,
          refused: { ...screen().refused, 'site-tag': undefined },
        });
        byId('news').focus();
      }, mark);
    },
    openDailyFile: (file) => withTextOf(file, intents.openDaily),
    openEmbedDraft: () => open('embed-draft', () => openEmbedDraft(readEmbedDraft(localStore), Date.now())),
    startFromEmbedDraft() {
      const waitingWords = readEmbedDraft(localStore).get('words') ?? '';
      intents.startNew();
      intents.change('Take the list from the Embed page', (plan) => ({ ...plan, waitingWords }));
    },
    openOther(id) {
      desk.openOther(id);
      reset({ opened: { source: 'browser', problems: desk.problems } });
    },
    saveUnreadable: ({ id, text }) => download(`${id}.desk.json`, 'application/json', text),
    removePlan(id) {
      desk.remove(id);
      say('Removed the plan from this browser.');
    },
    startNew() {
      desk.startNew();
      reset({ message: { text: 'This is a new daily, with a name of its own.' } });
    },
    startCopy() {
      desk.startCopy();
      reset({ message: { text: 'This is a new daily, with a name of its own. Choose its first day.' } });
    },
    saveFile() {
      const name = `${fileStem()}.desk.json`;
      download(name, 'application/json', writeDeskFile({ plan: desk.plan, changedAt: Date.now() }));
      show({ planInFile: desk.plan });
      say(`Saved ${name}. It opens at the desk in any browser.`);
    },
    async copySnippet() {
      await desk.dealt;
      // Midnight may have passed, or another tab may have changed the plan, since the page was drawn.
      show({});
      const snippet = writeSnippet(desk.plan, FRAME_PAGE);
      if (snippet === undefined || !document.getElementById('code'))
        return showProblem('Nothing was copied. Look above the button for the reason.');
      recordPublished();
      say(await copyText(snippet, byId('code')));
    },
    snippetCopied() {
      recordPublished();
      say('Copied.');
    },
    saveArtwork(day, kind) {
      download(artworkFileName(day, kind), 'image/svg+xml', drawArtwork(desk.plan, day, kind) as string);
      desk.record((plan) => markPrinted(plan, [day]));
      say(`Saved ${artworkFileName(day, kind)}.`);
    },
    saveZip(dates) {
      const name = `${fileStem()}-${writeDay(dates[0]).slice(0, 7)}.zip`;
      download(name, 'application/zip', zipArtwork(desk.plan, dates));
      desk.record((plan) => markPrinted(plan, dates));
      say(`Saved ${name}.`);
    },
  };
  return intents;
}
