/** The position being edited: its `setup`, the engine's picture of it, and the way back. */
import { api, isRefusal, reply } from '../api/client';
import type { Source } from '../api/types';
import type { BaseView, Options, Player } from '../game';
import { loadGameAt, type LoadedGame } from '../games';
import { playersOf } from '../players';
import type { GameEditor, Place } from './contract';

export type SetupSource = Extract<Source, { kind: 'setup' }>;

/** What stays the same until a new position is begun. */
interface Box {
  game: LoadedGame;
  /** The deal that the `setup` changes. */
  dealt: BaseView;
}

interface Step {
  source: SetupSource;
  box: Box;
  at: string | null;
}

const viewOf = async (source: SetupSource) =>
  (await reply(api.POST('/api/v1/editor/view', { body: source }))).view as unknown as BaseView;

const seating = ({ game, players, options = {} }: SetupSource) => ({
  game,
  options,
  result: null,
  seats: Array(players).fill({ kind: 'person' }),
});

async function openBox(source: SetupSource): Promise<Box> {
  const [game, dealt] = await Promise.all([
    loadGameAt(seating(source)),
    viewOf({ ...source, setup: { to_move: 0 } }),
  ]);
  return { game, dealt };
}

export class Draft<Setup = unknown, View = unknown, Catalogue = unknown> {
  readonly editor: GameEditor;
  source = $state.raw<SetupSource>()!;
  /** The last position that was possible. */
  shown = $state.raw<Box & { view: BaseView; players: Player[] }>()!;
  /** Why the present one is not, or could not be checked. */
  fault = $state.raw<unknown>(null);
  busy = $state(false);
  /** The place that is open. */
  at = $state<string | null>(null);
  places: () => Place[] = () => [];
  #box!: Box;
  #past = $state.raw<Step[]>([]);
  #future = $state.raw<Step[]>([]);
  #checked: Promise<void> = Promise.resolve();

  private constructor(editor: GameEditor) {
    this.editor = editor;
  }

  static async open(editor: GameEditor, source: SetupSource): Promise<Draft> {
    const draft = new Draft(editor);
    draft.#go({ source, box: await openBox(source), at: null });
    await draft.#checked;
    // Only a link that was not written here can hold a fault with no words of its own.
    if (isRefusal(draft.fault, 'bad-option') && draft.fault.values.code === 'invalid')
      throw draft.fault;
    return draft;
  }

  get setup(): Setup {
    return this.source.setup as Setup;
  }
  get view(): View {
    return this.shown.view as View;
  }
  get dealt(): View {
    return this.shown.dealt as View;
  }
  get catalogue(): Catalogue {
    return this.shown.game.catalogue as Catalogue;
  }
  get players(): Player[] {
    return this.shown.players;
  }
  get canUndo(): boolean {
    return this.#past.length > 0;
  }
  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** `edit` changes copies. */
  change(edit: (setup: Setup, options: Options) => unknown): void {
    const source = structuredClone({ options: {}, ...this.source });
    edit(source.setup as Setup, source.options as Options);
    this.#take({ source, box: this.#box, at: this.at });
  }

  async begin(players: number, options: Options): Promise<void> {
    const setup = this.editor.blank(players) as SetupSource['setup'];
    const source = { ...this.source, players, options, setup };
    this.#take({ source, box: await openBox(source), at: null });
  }

  /** Opens the place after the open one, or the one before. */
  step(by: 1 | -1 = 1): void {
    const places = by > 0 ? this.places() : this.places().toReversed();
    const after = places.slice(places.findIndex(({ id }) => id === this.at) + 1);
    this.at = after.find(({ aside }) => !aside)?.id ?? null;
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#future = [...this.#future, this.#now];
    this.#go(this.#past.at(-1)!);
    this.#past = this.#past.slice(0, -1);
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#past = [...this.#past, this.#now];
    this.#go(this.#future.at(-1)!);
    this.#future = this.#future.slice(0, -1);
  }

  /** Whether the engine takes the position. It is asked again if it could not be reached. */
  async isPossible(): Promise<boolean> {
    if (this.fault && !isRefusal(this.fault, 'bad-option')) this.#go(this.#now);
    await this.#checked;
    return !this.fault;
  }

  get #now(): Step {
    return { source: this.source, box: this.#box, at: this.at };
  }

  #take(step: Step): void {
    [this.#past, this.#future] = [[...this.#past, this.#now], []];
    this.#go(step);
  }

  #go({ source, box, at }: Step): void {
    const show = (view: BaseView) =>
      (this.shown = { ...box, view, players: playersOf(seating(source), view.sheet.length) });
    if (box !== this.#box) show(box.dealt);
    [this.source, this.#box, this.at, this.busy] = [source, box, at, true];
    const settle = (fault: unknown, view?: BaseView) => {
      if (source !== this.source) return;
      if (view) show(view);
      [this.fault, this.busy] = [fault, false];
    };
    this.#checked = viewOf(source).then((view) => settle(null, view), settle);
  }
}
