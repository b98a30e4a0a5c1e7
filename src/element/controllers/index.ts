// Builds the element's controllers. Each is given only those that it calls.
import { LanguageController } from '../../i18n/language-controller.js';
import type { Session } from '../../session/session.js';
import type { GridProperties } from '../properties.js';
import { DEFAULT_MESSAGES, type MessageKey } from '../wording/messages.js';
import { Announcer } from './announcer.js';
import { CursorController } from './cursor.js';
import { HelpController } from './help.js';
import { InputController } from './input.js';
import type { JobController } from './job.js';
import { KeyboardController } from './keyboard.js';
import { MoreController } from './more.js';
import { PadController } from './pad.js';
import { PlayController } from './play.js';
import { PointerController } from './pointer.js';
import { PreferencesController } from './preferences.js';
import { SessionController } from './session.js';
import { StatusController } from './status.js';
import { StepController } from './steps.js';
import { StripController } from './strip.js';

export interface Controllers {
  readonly session: Session;
  /** The search for a puzzle. */
  readonly puzzleJob: JobController;
  readonly language: LanguageController<MessageKey>;
  readonly preferences: PreferencesController;
  readonly status: StatusController;
  readonly play: PlayController;
  readonly steps: StepController;
  readonly help: HelpController;
  readonly more: MoreController;
  readonly cursor: CursorController;
  readonly input: InputController;
  readonly keyboard: KeyboardController;
  readonly pointer: PointerController;
  readonly pad: PadController;
}

export interface HostCallbacks {
  readonly applyAttributes: () => void;
  readonly onGameChanged: () => void;
}

export function createControllers(
  host: GridProperties,
  { applyAttributes, onGameChanged }: HostCallbacks,
): Controllers {
  const language = new LanguageController<MessageKey>(host, DEFAULT_MESSAGES);
  const status = new StatusController(host);
  const cursor = new CursorController(host);
  const help = new HelpController(host);
  const { session, job: puzzleJob } = new SessionController(host, help, (event) => {
    announcer.announce(event);
    if (event.type === 'game-changed') onGameChanged();
  });
  const announcer: Announcer = new Announcer(host, { session, language, status });
  const play = new PlayController(host, { session, status, applyAttributes });
  const steps = new StepController({ play, status, cursor });

  const shared = { session, play, status, cursor };
  const more = new MoreController(host);
  const input = new InputController(host, shared, new StripController(host, shared));
  const keyboard = new KeyboardController(host, { ...shared, input, help, more });
  const pointer = new PointerController(host, { ...shared, input, keyboard });
  const pad = new PadController(host, { ...shared, input });
  const preferences = new PreferencesController(host);
  return { ...shared, puzzleJob, language, preferences, steps, help, more, input, keyboard, pointer, pad };
}
