/** Ways of telling a player who is looking elsewhere that it is their turn. */
import { untrack } from 'svelte';
import { chime } from '../../chime';
import { t } from '../../i18n';
import { hasOthers } from '../../lobby/urgency';
import { looking } from '../../notices/looking';
import { pushIsOn, serviceWorker } from '../../notices/push';
import { settings } from '../../settings.svelte';
import type { Controller } from './controller.svelte';

/** Why this browser will show no notification, if it will not. */
export function notificationObstacle(): 'insecure' | 'unsupported' | 'denied' | null {
  if (!isSecureContext) return 'insecure';
  if (!('Notification' in window)) return 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : null;
}

/** A click on the notification comes back to this table. */
async function notify(title: string, body: string, table: string): Promise<void> {
  if (notificationObstacle() || Notification.permission !== 'granted') return;
  // Without `renotify`, one that replaces the table's last notification would come in silence.
  const options = { body, tag: table, renotify: true, icon: '/icon.svg', data: location.pathname };
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => {
      focus();
      shown.close();
    };
  } catch {
    // Phones show notifications only through a service worker.
    await (await serviceWorker()).showNotification(title, options);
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
      const { seats, id, to_move } = session.table;
      if (to_move !== null && seats[to_move].program) return;
      const away = !document.hasFocus();
      if (settings.alertBySound && (away || hasOthers(session.table))) chime();
      const pushed = pushIsOn() && !looking();
      if (settings.alertByNotification && away && !pushed)
        void notify(t('table.your-turn'), t(`${game.name}.title`), id);
    });
  });
}
