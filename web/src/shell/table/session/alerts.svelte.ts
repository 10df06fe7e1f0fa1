/** Ways of telling a player who is looking elsewhere that it is their turn. */
import { untrack } from 'svelte';
import { t } from '../../i18n';
import { settings } from '../../settings.svelte';
import type { Controller } from './controller.svelte';

let audio: AudioContext | undefined;

/** Two soft notes. Browsers allow no sound before the page has been touched. */
function chime(): void {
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
async function notify(title: string, body: string, table: string): Promise<void> {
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

/** Calls the player when a turn comes round after another person's, or while they look elsewhere. */
export function alertOnTurn({ session, game }: Controller): void {
  const yourTurn = $derived(session.table.you.your_turn);
  let was = session.table.you.your_turn && !session.sawStart;
  $effect(() => {
    const arrived = yourTurn && !was;
    was = yourTurn;
    if (!arrived) return;
    untrack(() => {
      const { seats, you, id } = session.table;
      const away = !document.hasFocus();
      const company = seats.some((seat, index) => !seat.bot && !you.seats.includes(index));
      if (settings.alertBySound && (away || company)) chime();
      if (settings.alertByNotification && away)
        void notify(t('table.your-turn'), t(`${game.name}.title`), id);
    });
  });
}
