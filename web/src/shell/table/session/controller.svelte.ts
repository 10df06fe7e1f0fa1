import { isRefusal } from '../../api/client';
import { attempt } from '../../api/problems';
import { isOver, isTutorial } from '../../api/tables';
import type { BaseView, GameContext } from '../../game';
import type { LoadedGame } from '../../games';
import { t } from '../../i18n';
import { playersOf } from '../../players';
import { toast } from '../../widgets/popups.svelte';
import { Hints } from '../coach/hints.svelte';
import { TutorialRunner } from '../coach/tutorial.svelte';
import { reasonText } from '../frame/reasons';
import { Errands } from './errands.svelte';
import { playedHere, type Session } from './session.svelte';

export type Phase = 'your-turn' | 'waiting' | 'showing' | 'covered' | 'over';

/** What this screen may do at a game in progress, and the doing of it. */
export class Controller {
  readonly hints: Hints;
  readonly tutorial: TutorialRunner | null;
  readonly errands = new Errands(() => this.phase === 'your-turn' && this.view.turn);

  constructor(
    readonly session: Session,
    readonly game: LoadedGame,
  ) {
    const { table, stage } = session;
    this.hints = new Hints(session);
    const situation = () => ({ view: this.view, legal: this.#open, history: stage.history });
    const guided = isTutorial(table) && !isOver(table);
    this.tutorial = guided
      ? new TutorialRunner(table.id, game.module.tutorial.steps, situation)
      : null;
  }

  get view(): BaseView {
    return this.session.stage.position!.view as unknown as BaseView;
  }

  get toMove(): number | null {
    return this.session.stage.position!.to_move;
  }

  get phase(): Phase {
    const { table, stage, seat, wanted } = this.session;
    if (stage.behind) return 'showing';
    if (isOver(table)) return 'over';
    if (this.toMove === null || !playedHere(table).includes(this.toMove)) return 'waiting';
    if (this.toMove === seat && seat === wanted) return 'your-turn';
    return playedHere(table).length > 1 ? 'covered' : 'waiting';
  }

  get guiding(): boolean {
    return Boolean(this.tutorial?.step) && this.phase !== 'over';
  }

  get legal(): string[] {
    return this.tutorial?.allowed ?? this.#open;
  }

  get highlighted(): string[] {
    if (this.phase !== 'your-turn') return [];
    return this.guiding ? this.tutorial!.moves : this.hints.moves;
  }

  get canUndo(): boolean {
    return this.phase === 'your-turn' && !this.guiding && this.session.stage.position!.can_undo;
  }

  get context(): GameContext<unknown> {
    const { table, seat } = this.session;
    const { sheet, options } = this.view;
    return {
      catalogue: this.game.catalogue,
      players: playersOf(table, sheet.length),
      seat,
      options,
    };
  }

  get #open(): string[] {
    return this.phase === 'your-turn' ? this.session.stage.position!.legal : [];
  }

  play = (moves: string[]): Promise<boolean> => this.errands.send(() => this.#play(moves));

  undo = (): void => {
    this.hints.close();
    void this.errands.send(
      async () => this.canUndo && !!(await attempt(() => this.session.undo())),
    );
  };

  inTurn = (action: () => unknown): void => this.errands.after(action);

  loadPreview = (move: string): Promise<unknown> => {
    let preview: unknown;
    const load = async () => !!(preview = await attempt(() => this.session.preview(move)));
    return this.errands.send(load).then(() => preview);
  };

  async #play(moves: string[]): Promise<boolean> {
    if (!moves.length) return false;
    if (!this.legal.includes(moves[0])) {
      this.explain(moves[0]);
      return false;
    }
    if (this.tutorial?.holdsBack(moves)) {
      toast(t('tutorial.held-back'));
      return false;
    }
    const tellTutorial = this.tutorial?.expect(moves);
    const hinted = this.hints.open;
    const taken = await attempt(() =>
      this.session.play(moves).catch((error) => {
        if (!isRefusal(error, 'illegal-move')) throw error;
        toast(reasonText(this.game, error.values.reason as Record<string, unknown>, this.context));
      }),
    );
    if (!taken) return false;
    tellTutorial?.();
    this.hints.follow(moves, hinted);
    return true;
  }

  explain = (move: string): void => {
    // Reaching for the table while others' moves are shown means "get on with it".
    if (this.phase === 'showing') return this.session.stage.skip();
    if (this.phase === 'over') return toast(t('reason.game-over'));
    if (!this.session.table.you.seats.length) return toast(t('table.spectator'));
    if (this.phase !== 'your-turn') return toast(t('reason.not-your-turn'));
    attempt(async () => {
      const reason = await this.session.why(move);
      if (reason) toast(reasonText(this.game, reason, this.context));
      else if (this.guiding) toast(t('tutorial.held-back'));
    });
  };
}
