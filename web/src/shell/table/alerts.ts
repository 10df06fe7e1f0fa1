/** Ways of telling a player who is looking elsewhere that it is their turn. */

let audio: AudioContext | undefined;

/** Two soft notes. Browsers allow no sound before the page has been touched. */
export function chime(): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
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

/** Why this browser will show no notification, if it will not. */
export function notificationObstacle(): 'insecure' | 'unsupported' | 'denied' | null {
  if (!isSecureContext) return 'insecure';
  if (!('Notification' in window)) return 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : null;
}

/** A click on the notification comes back to this table. */
export async function notify(title: string, body: string, table: string): Promise<void> {
  if (notificationObstacle() || Notification.permission !== 'granted') return;
  const options = { body, tag: table, icon: '/icon.svg', data: location.pathname };
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => {
      focus();
      shown.close();
    };
  } catch {
    // Phones show notifications only through a service worker.
    await navigator.serviceWorker.register('/notifications.js');
    await (await navigator.serviceWorker.ready).showNotification(title, options);
  }
}
