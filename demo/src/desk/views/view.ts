// What the desk's views are given: the data to draw, and the intents that they may send.
import type { Day } from 'music-grid/game/days';
import type { StoreFailure } from 'music-grid/session/store';
import type { ArtworkKind } from '../artwork/artwork.js';
import type { News } from '../plan/catch-up.js';
import type { Edit } from '../plan/desk.js';
import type { Opened } from '../plan/open.js';
import type { Plan } from '../plan/plan.js';
import type { PlannedDay } from '../plan/planned-day.js';
import type { StoredPlan, UnreadablePlan } from '../plan/plan-store.js';
import type { Answers } from '../plan/waiting-words.js';

export interface Message {
  readonly text: string;
  readonly isProblem?: boolean;
}

/** Text that a field was given and the plan could not take. It stays in the field, to be mended. */
export interface RefusedText {
  readonly text: string;
  readonly reason: string;
}

export type Source = 'snippet' | 'file' | 'browser' | 'embed-draft';

/** What the page shows, apart from the plan. None of it is stored. */
export interface Screen {
  /** The first day of the month that the calendar shows. */
  readonly month: Day;
  /** The day whose dialog is open. */
  readonly openDay?: Day;
  readonly showsComeBack?: boolean;
  readonly showsProof?: boolean;
  /** Whether the editor has asked to move the first day of a published daily. */
  readonly movesLaunch?: boolean;
  /** Whether the daily was first published on this visit, so that its editor has no old tag to replace. */
  readonly isLaunch?: boolean;
  /** When the desk last knew for sure what the editor's site has. */
  readonly siteKnownAt?: number;
  /** What the plan took over from the site's snippet, when that was pasted. */
  readonly news?: News;
  /** The plan as it was when it was last saved to a file. */
  readonly planInFile?: Plan;
  /** The clue that the open day had before its word was changed. */
  readonly oldClue?: string;
  readonly answers: Answers;
  readonly message?: Message;
  /** By the `id` of their field. */
  readonly refused?: Readonly<Record<string, RefusedText | undefined>>;
  /** What there is to say of the daily that was just opened. */
  readonly opened?: Omit<Opened, 'plan'> & { readonly source: Source };
  /** The changes to live days, as they were when the editor agreed to them. */
  readonly agreedTo?: string;
}

export interface Intents {
  show(changes: Partial<Screen>): void;
  /** Returns false if the edit was refused. `label` names the change for the Undo button. */
  change(label: string, edit: Edit, isTyping?: boolean): boolean;
  /** Makes the change that the text of a field asks for, or shows at that field why it cannot be made. */
  changeText(id: string, text: string, label: string, edit: Edit): void;
  undo(): void;
  addWaitingWords(): void;
  closeDay(): void;
  dealAgain(day: Day): void;
  openWordFile(file: File): void;
  /** `text` is pasted HTML, or the contents of a saved file. */
  openDaily(text: string): Promise<boolean>;
  /** Merges the snippet that is on the editor's site into the open plan. */
  catchUpWith(text: string): void;
  openDailyFile(file: File): void;
  openEmbedDraft(): void;
  /** Starts a new daily with the Embed page's list in its box of words. */
  startFromEmbedDraft(): void;
  openOther(id: string): void;
  removePlan(id: string): void;
  saveUnreadable(plan: UnreadablePlan): void;
  startNew(): void;
  startCopy(): void;
  saveFile(): void;
  copySnippet(): void;
  /** The editor has copied the snippet out of its box by hand. */
  snippetCopied(): void;
  saveArtwork(day: Day, kind: ArtworkKind): void;
  saveZip(dates: readonly Day[]): void;
}

export interface View extends Screen {
  readonly plan: Plan;
  readonly now: number;
  /** Undefined while boards are being dealt. */
  readonly snippet?: string;
  readonly lastChange?: string;
  readonly storeFailure?: StoreFailure;
  readonly others: readonly StoredPlan[];
  readonly unreadable: readonly UnreadablePlan[];
  readonly hasEmbedDraft: boolean;
  readonly hasFailedToDeal: (planned: PlannedDay) => boolean;
  readonly intents: Intents;
}
