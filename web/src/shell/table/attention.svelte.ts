/** Effects that keep a player's attention where it is needed. Call them as a component starts. */
import { tick, untrack } from 'svelte';
import { plain, t } from '../i18n';
import { settings } from '../settings.svelte';
import { announce, toast } from '../widgets/notices.svelte';
import { chime, notify } from './alerts';
import type { Controller } from './controller.svelte';
import { logTurns } from './log';

/** Tells screen readers of events, turns and chat, and everyone of changes to the table itself. */
export function announceTable(controller: Controller): void {
  const { session, game } = controller;
  $effect(() => {
    const { fresh } = session.stage;
    untrack(() => {
      const notable = fresh.some(({ kind, seat }) => kind !== 'move' && seat !== session.seat);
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

/** Marks the part of the table that `spot` selects, and brings it or a highlighted move into view. */
export function pointAt(spot: () => string | undefined, highlighted: () => string): void {
  const selector = $derived(spot());
  const moves = $derived(highlighted());
  $effect(() => {
    if (!selector && !moves) return;
    const wanted = selector;
    const first = CSS.escape(moves.split('\n')[0]);
    let marked: Element | null = null;
    let current = true;
    tick().then(() => {
      if (!current) return;
      marked = wanted ? document.querySelector(`main :is(${wanted})`) : null;
      marked?.setAttribute('data-spotlight', '');
      const move =
        document.querySelector(`main .highlighted[data-move="${first}"]`) ??
        document.querySelector('main .highlighted');
      (move ?? marked)?.dispatchEvent(new Event('reveal', { bubbles: true }));
      (move ?? marked)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
    return () => {
      current = false;
      marked?.removeAttribute('data-spotlight');
    };
  });
}

/** When a move removes the control that had the focus, the keyboard goes on from the prompt. */
export function keepFocus(position: () => unknown): void {
  $effect(() => {
    position();
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>('[data-prompt] p')?.focus({ preventScroll: true });
  });
}
