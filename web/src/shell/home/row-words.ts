/** What a table's row on the home page says. */
import type { TableInfo } from '../api/types';
import { isLow } from '../clocks/time';
import { countdown, ruleText } from '../clocks/words';
import { ago } from '../format';
import type { Player } from '../game';
import { gameBox } from '../games';
import { list, plain, t } from '../i18n';
import { freeSeats, keptFor, myKeptSeat } from '../lobby/invitations';
import { soloOptionWords } from '../profile/record-words';
import { outcomeText } from '../table/results/outcome';

export function soloText(table: TableInfo): string | null {
  if (table.seats.length > 1) return null;
  return [t('new.solo'), ...soloOptionWords(table.game, table.options)].join(' · ');
}

/** The round and the last move of a game in progress; else just how long ago it changed. */
export function progressText(table: TableInfo, players: Player[]): string {
  const { game, status, round, last_turn: last } = table;
  const when = ago(table.now - (status === 'playing' && last ? last.at : table.updated));
  if (status !== 'playing') return when;
  const deed = gameBox(game)?.deeds?.find((type) => last?.events.includes(type));
  const move =
    last && t(deed ? `${game}.deed.${deed}` : 'lobby.moved', { who: players[last.seat].name });
  return [round && t('lobby.round', { round }), move, when].filter(Boolean).join(' · ');
}

export function standingText(table: TableInfo, players: Player[]): string {
  if (table.status === 'waiting') return waitingText(table);
  if (table.status !== 'playing') return plain(outcomeText(table, players));
  return table.you.your_turn
    ? t('table.your-turn')
    : t('table.waiting-for', { who: players[table.to_move!].name });
}

/** What to know of the clock before opening the table, and whether it calls for the player. */
export function clockNote(table: TableInfo): { text: string; urgent: boolean } | null {
  const { clock, status, seats, you } = table;
  const note = (text: string, urgent = false) => ({ text, urgent });
  if (status === 'waiting')
    return clock && note(`${t(`clock.kind.${clock.kind}`)} · ${ruleText(clock)}`);
  if (status !== 'playing') return null;
  if (you.seats.some((seat) => seats[seat].bot && !seats[seat].resigned))
    return note(t('lobby.bot-plays'), true);
  if (!clock || !you.seats.length) return null;
  const asked = you.seats.some((seat) => !seats[seat].resigned && !clock.agreed.includes(seat));
  if (clock.agreed.length && asked)
    return note(t(clock.paused ? 'lobby.asked-to-go-on' : 'lobby.asked-to-pause'), true);
  if (clock.paused) return note(t('clock.paused'));
  if (clock.overdue) return note(t('clock.out'), true);
  if (!you.your_turn) return null;
  // The lists are read only now and then, which is too seldom to count seconds.
  if (clock.kind === 'live') return note(t('lobby.clock-runs'), true);
  const left = clock.left[table.to_move!];
  return note(t('clock.left', { time: countdown(left) }), isLow(clock, left));
}

function waitingText(table: TableInfo): string {
  if (myKeptSeat(table) !== null) return t('invitation.kept');
  const count = freeSeats(table);
  const invited = table.seats.flatMap((seat) => keptFor(seat)?.name ?? []);
  const parts = [
    count && t('lobby.free', { count }),
    invited.length && t('lobby.invited', { who: list(invited) }),
  ];
  return parts.filter(Boolean).join(' · ');
}
