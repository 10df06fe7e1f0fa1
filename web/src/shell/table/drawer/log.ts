/** The log in the reader's language, from the same entries that every player gets. */
import type { LogEntry } from '../../api/types';
import { roughly } from '../../clocks/words';
import type { GameContext, GameEvent, GameModule } from '../../game';
import { hasMessage, rich, t, type RichText } from '../../i18n';
import { eventsOf } from '../session/beats';

const SHELL_EVENTS = ['turn', 'frame', 'game-over'];
const NO_SEAT = -1;

export interface LogLine {
  text: RichText;
  /** About the table and not the game: a resignation, say. */
  note: boolean;
}

export interface LogTurn {
  seat: number | null;
  lines: LogLine[];
}

type Context = GameContext<unknown>;

export function eventLine(module: GameModule, event: GameEvent, context: Context): RichText | null {
  return SHELL_EVENTS.includes(event.type) ? null : module.logLine(event, context);
}

function noteKey({ kind, values }: LogEntry): string {
  if (kind === 'leave' && values.by) return values.was ? 'log.removed' : 'log.emptied';
  if (kind === 'sit' && values.by === 'program') return 'log.program-sits';
  if (kind === 'listing' && 'listed' in values)
    return values.listed ? 'log.listed' : 'log.unlisted';
  if (kind === 'nudge' && values.sender === null) return 'log.host-nudge';
  if (kind === 'reissue' && values.carried) return 'log.carried-link';
  return kind === 'bot' && values.was === 'open' ? 'log.bot-sits' : `log.${kind}`;
}

function noteLine(entry: LogEntry, { players }: Context): RichText | null {
  const { seat, values } = entry;
  const key = noteKey(entry);
  if (!hasMessage(key)) return null;
  const time = roughly(Number(values.seconds ?? 0));
  if (seat === null) return rich(key, { who: '', time });
  // A seat may have changed its name or its sitter since.
  const called = (name: unknown) => ({ player: { ...players[seat], name: String(name) } });
  return rich(key, {
    time,
    to: String(values.to),
    sender: { player: players[Number(values.sender ?? 0)] },
    who: called(values.name ?? players[seat].name),
    was: called(values.was ?? t('player.person', { number: seat + 1 })),
  });
}

/** The lines of `log`, grouped by turn. */
export function logTurns(log: LogEntry[], module: GameModule, context: Context): LogTurn[] {
  const turns: LogTurn[] = [];
  const add = (text: RichText | null, note: boolean, seat: number | null) => {
    if (text === null) return;
    if (!turns.length || (!note && turns.at(-1)!.seat === null)) turns.push({ seat, lines: [] });
    turns.at(-1)!.lines.push({ text, note });
  };
  for (const [index, entry] of log.entries()) {
    // A rival's turns lie within one move, between frames or in the pieces cut at them.
    if (entry.revision === log[index - 1]?.revision) turns.push({ seat: NO_SEAT, lines: [] });
    if (entry.kind !== 'move') add(noteLine(entry, context), true, null);
    for (const event of eventsOf(entry)) {
      if (event.type === 'turn') turns.push({ seat: event.seat ?? null, lines: [] });
      else if (event.type === 'frame') turns.push({ seat: NO_SEAT, lines: [] });
      else if (event.type === 'game-over') add(t('table.over'), true, null);
      else add(eventLine(module, event, context), false, entry.seat);
    }
  }
  return turns.filter((turn) => turn.lines.length);
}

export function logLines(log: LogEntry[], module: GameModule, context: Context): RichText[] {
  return logTurns(log, module, context).flatMap((turn) => turn.lines.map((line) => line.text));
}
