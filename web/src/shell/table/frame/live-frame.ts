import { attempt } from '../../api/problems';
import { rich, t, type RichText } from '../../i18n';
import { coachAbove, coachAction } from '../coach/coach';
import { logLines } from '../drawer/log';
import { outcomeText } from '../results/outcome';
import type { Controller } from '../session/controller.svelte';
import { playedHere } from '../session/session.svelte';
import type { Frame } from './frame';

function status(controller: Controller): RichText | null {
  const { session, game, phase, context, toMove } = controller;
  if (session.link === 'lost' && phase !== 'your-turn') return t('table.reconnecting');
  if (phase === 'over') return outcomeText(session.table, context.players);
  if (phase === 'your-turn') return controller.tutorial?.reading ? t('tutorial.read-first') : null;
  if (phase === 'showing') {
    const latest = logLines(session.stage.log.slice(-3), game.module, context).at(-1);
    if (latest) return latest;
  }
  return toMove === null
    ? t('table.playing')
    : rich('table.waiting-for', { who: { player: context.players[toMove] } });
}

/** The shell's part of the prompt bar at a live table. */
export function liveFrame(
  controller: Controller,
  showResult: () => void,
  nextGame: () => string | null,
): Frame {
  const { session, hints } = controller;
  const askHint = () => attempt(() => hints.ask());
  return {
    get status() {
      return status(controller);
    },
    get playing() {
      return controller.phase !== 'over' && playedHere(session.table).length > 0;
    },
    get hints() {
      return session.table.hints && !controller.guiding;
    },
    get canEndTurn() {
      return controller.legal.includes('end-turn');
    },
    get endTurnHighlighted() {
      return controller.highlighted[0] === 'end-turn';
    },
    endTurn: () => controller.play(['end-turn']),
    get undo() {
      return controller.canUndo ? controller.undo : null;
    },
    get skip() {
      return controller.phase === 'showing' ? session.stage.skip : null;
    },
    get hint() {
      return controller.phase === 'your-turn' && this.hints ? askHint : null;
    },
    get coach() {
      return coachAbove.current ? coachAction(controller) : null;
    },
    get nextGame() {
      return controller.phase === 'waiting' ? nextGame() : null;
    },
    get showResult() {
      return controller.phase === 'over' ? showResult : null;
    },
  };
}
