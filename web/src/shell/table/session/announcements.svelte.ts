import { untrack } from 'svelte';
import { chime } from '../../chime';
import { plain, t } from '../../i18n';
import { settings } from '../../settings.svelte';
import { announce, popups, toast } from '../../widgets/popups.svelte';
import { logTurns } from '../drawer/log';
import type { Controller } from './controller.svelte';

/** Moves are shown on the table, and the others stay in a line above it. */
const NO_TOAST = ['move', 'timeout', 'offer', 'pause'];

/** Tells screen readers of events, turns and chat, and everyone of changes to the table itself. */
export function announceTable(controller: Controller): void {
  const { session, game } = controller;

  // What one player was told of their own cards must not wait there for the next.
  const eyes = $derived(controller.phase === 'covered' ? null : session.seat);
  $effect(() => {
    void eyes;
    return () => (popups.announcements = []);
  });

  $effect(() => {
    const { fresh } = session.stage;
    untrack(() => {
      if (controller.phase === 'covered' && session.seat !== null) return;
      const own = fresh.filter(({ seat }) => seat === session.seat);
      const called = own.some(({ kind }) => kind === 'nudge' || kind === 'reminder');
      const offered = fresh.some(({ kind, seat }) => kind === 'offer' && seat !== session.seat);
      if ((called || offered) && settings.alertBySound) chime();
      const notable =
        called || fresh.some(({ kind, seat }) => !NO_TOAST.includes(kind) && seat !== session.seat);
      for (const { text, note } of logTurns(fresh, game.module, controller.context).flatMap(
        (turn) => turn.lines,
      )) {
        if (note && notable) toast(text);
        else announce(plain(text));
      }
    });
  });

  const toMove = $derived(
    controller.phase === 'showing' || controller.phase === 'over' ? null : controller.toMove,
  );
  $effect(() => {
    if (toMove === null) return;
    untrack(() => {
      const who = controller.context.players[toMove].name;
      announce(toMove === session.seat ? t('table.your-turn') : t('table.waiting-for', { who }));
    });
  });

  let heard = session.chat.length;
  $effect(() => {
    const lines = session.chat.slice(heard);
    heard = session.chat.length;
    untrack(() =>
      lines.forEach(({ seat, text }) =>
        announce(`${controller.context.players[seat].name}: ${text}`),
      ),
    );
  });
}
