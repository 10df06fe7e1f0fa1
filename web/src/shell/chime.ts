/** The sound of a turn coming round. */
import { settings } from './settings.svelte';

let audio: AudioContext | undefined;

/**
 * Call this on every click and key press. WebKit starts sound only from within one, and stops it
 * again while the page is in the background.
 */
export function allowSound(): void {
  if (!settings.alertBySound) return;
  audio ??= new AudioContext();
  // A machine with no sound device refuses, and stays silent.
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

/** Two soft notes. A context that is not running would save them up for the next click. */
export function chime(): void {
  if (audio?.state !== 'running') return;
  for (const [index, pitch] of [659, 988].entries()) {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
