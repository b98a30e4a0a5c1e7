const PITCH_HZ = 220;
const SECONDS = 0.16;

/** One context is shared by the whole page, since browsers allow only a few. */
let context: AudioContext | undefined;
let volume: GainNode | undefined;

export function beep(): void {
  try {
    context ??= new AudioContext();
    const tone = context.createOscillator();
    const end = context.currentTime + SECONDS;
    // Beeps made while sound is blocked would otherwise all play once it is allowed.
    volume?.disconnect();
    volume = context.createGain();
    volume.gain.setValueAtTime(0.2, context.currentTime);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    volume.connect(context.destination);
    tone.frequency.value = PITCH_HZ;
    tone.connect(volume);
    tone.start();
    tone.stop(end);
    context.resume().catch(() => {});
  } catch {
    // Without sound the refusal is still shown and spoken.
  }
}
