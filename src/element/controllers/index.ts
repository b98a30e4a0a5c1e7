// Builds the element's controllers, each from those that it calls.
import { LanguageController } from '../../language/language-controller.js';
import type { GridProperties } from '../properties.js';
import { DEFAULT_MESSAGES, type MessageKey } from '../wording/messages.js';
import type { ClockController } from './clock.js';
import { CursorController } from './cursor.js';
import { GameController } from './game.js';
import { HelpController } from './help.js';
import { InputController } from './input.js';
import { KeyboardController } from './keyboard.js';
import { PadController } from './pad.js';
import { PlayController } from './play.js';
import { PointerController } from './pointer.js';
import { PreferencesController } from './preferences.js';
import { PuzzleController } from './puzzle.js';
import { ReportController } from './reports.js';
import { StatusController } from './status.js';
import { StepController } from './steps.js';
import { ValueController } from './value.js';

export interface Controllers {
  readonly language: LanguageController<MessageKey>;
  readonly preferences: PreferencesController;
  readonly puzzle: PuzzleController;
  readonly games: GameController;
  readonly clock: ClockController;
  readonly value: ValueController;
  readonly status: StatusController;
  readonly play: PlayController;
  readonly steps: StepController;
  readonly help: HelpController;
  readonly cursor: CursorController;
  readonly input: InputController;
  readonly keyboard: KeyboardController;
  readonly pointer: PointerController;
  readonly pad: PadController;
}

export interface HostCallbacks {
  readonly catchUp: () => void;
  readonly onGame: () => void;
}

export function createControllers(host: GridProperties, { catchUp, onGame }: HostCallbacks): Controllers {
  const language = new LanguageController<MessageKey>(host, DEFAULT_MESSAGES);
  const status = new StatusController(host);
  const cursor = new CursorController(host);
  const help = new HelpController(host);
  const games: GameController = new GameController(host, {
    isInSight: () => !help.isOpen,
    onRestored: () => reports.reportRestored(),
    onGame(before, now) {
      status.followGame(before, now);
      onGame();
    },
  });
  const { clock } = games;
  const reports = new ReportController(host, { language, games });
  const puzzle = new PuzzleController(host, games, reports.reportProblem);
  const value = new ValueController(host, { puzzle, games, onProblem: reports.reportProblem });
  const play = new PlayController(host, { puzzle, games, status, catchUp });
  const steps = new StepController(host, { play, status, cursor });

  const shared = { puzzle, clock, play, status, cursor };
  const input = new InputController(host, shared);
  const keyboard = new KeyboardController(host, { ...shared, input, help });
  const pointer = new PointerController(host, { ...shared, input, keyboard });
  const pad = new PadController(host, { ...shared, input });
  const preferences = new PreferencesController(host);
  return { ...shared, language, preferences, games, value, steps, help, input, keyboard, pointer, pad };
}
