// The sounds, all synthesised.

export interface Tone {
  readonly hertz: number;
  /** From now. */
  readonly seconds: number;
  readonly isBeep?: boolean;
}

/** A wooden bar rings at its pitch, and briefly at four times that. */
const OVERTONES = [
  { multiple: 1, volume: 0.22, seconds: 0.32 },
  { multiple: 4, volume: 0.035, seconds: 0.08 },
];
const BEEP = [{ multiple: 1, volume: 0.2, seconds: 0.16 }];
/** A tone that starts or stops at once clicks. */
const EDGE_SECONDS = 0.005;
const FADE_SECONDS = 0.04;

/** Schedules the tones, and gives the node that they all pass through. The context may be an offline one. */
export function scheduleTones(context: BaseAudioContext, tones: readonly Tone[]): GainNode {
  const output = new GainNode(context);
  output.connect(context.destination);
  for (const tone of tones) {
    for (const { multiple, volume, seconds } of tone.isBeep ? BEEP : OVERTONES) {
      const start = context.currentTime + EDGE_SECONDS + tone.seconds;
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(volume, start + EDGE_SECONDS);
      envelope.gain.exponentialRampToValueAtTime(volume / 40, start + seconds - EDGE_SECONDS);
      envelope.gain.linearRampToValueAtTime(0, start + seconds);
      const oscillator = context.createOscillator();
      oscillator.frequency.value = tone.hertz * multiple;
      oscillator.connect(envelope).connect(output);
      oscillator.start(start);
      oscillator.stop(start + seconds);
    }
  }
  return output;
}

/** One context is shared by the whole page, since browsers allow only a few. */
let context: AudioContext | undefined;
let last: { readonly output: GainNode; readonly time: number } | undefined;

/**
 * Fades out whatever is playing. What has not begun is dropped: tones that a script asked for all at once, or while
 * sound was blocked, would otherwise pile up.
 */
export function stopSound(): void {
  if (!last) return;
  const { currentTime } = last.output.context;
  if (last.time === currentTime) last.output.disconnect();
  else last.output.gain.setTargetAtTime(0, currentTime, FADE_SECONDS);
  last = undefined;
}

export function playTones(tones: readonly Tone[]): void {
  try {
    stopSound();
    // After a call or a locked screen, iOS may never resume a context.
    if (context?.state === 'interrupted') {
      context.close().catch(() => {});
      context = undefined;
    }
    context ??= new AudioContext();
    last = { output: scheduleTones(context, tones), time: context.currentTime };
    context.resume().catch(() => {});
  } catch {
    // Whatever a sound tells is also shown and spoken.
  }
}
