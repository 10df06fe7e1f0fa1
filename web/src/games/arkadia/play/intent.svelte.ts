/** What the player holds and where they point it, until that becomes a move. */
import { COLOURS } from '../art/palette';
import {
  cellOf,
  distance,
  flipped,
  normalised,
  shapeCells,
  shapeKey,
  sorted,
  squareName,
  turned,
  type Point,
} from '../geometry';
import type { Card, Colour, Preview, Previews, Table } from '../types';
import { argumentsOf, buildMove, cardMove, readPlan } from './moves';
import { carried, coveredBy, handleOf, nearest, readPlaces, under } from './snapping';

export type Crew = 'worker' | 'neutral';
export type Device = 'mouse' | 'touch' | 'keyboard';

export type Tool =
  { kind: 'card'; card: Card; slot: number } | { kind: Crew } | { kind: 'piece'; colour: Colour };

/** The move that confirming would ask for. */
export interface Attempt {
  move: string;
  cells: Point[];
  /** Missing where the engine does not offer the move. */
  preview: Preview | undefined;
}

/** How many squares away a legal place still attracts a building. */
const SNAP_REACH: Record<Device, number> = { mouse: 1.3, touch: 1.8, keyboard: 0.1 };
const CREWS: Crew[] = ['worker', 'neutral'];

export class Intent {
  /** Where the player points, in squares; whole numbers are the middles of squares. */
  aim = $state.raw<Point | null>(null);
  device = $state<Device>('mouse');
  selling = $state(false);
  #chosen = $state.raw<Tool | null>(null);
  #facing = $state.raw<Point[] | null>(null);
  /** Cards' previews that were fetched, and the position's own that they complete. */
  #fetched = $state.raw<{ beside: Previews; cards: Previews } | null>(null);
  #table: () => Table;

  constructor(table: () => Table) {
    this.#table = table;
  }

  get table(): Table {
    return this.#table();
  }

  readonly plan = $derived(readPlan(this.table.highlighted));

  readonly tool = $derived.by((): Tool | null => {
    const { view, legal } = this.table;
    const chosen = this.#chosen;
    if (!legal.size) return null;
    if (view.laying) return { kind: 'card', card: view.laying, slot: -1 };
    if (view.step === 'action') return chosen?.kind === 'piece' ? null : chosen;
    if (view.step === 'workers') {
      const open = CREWS.filter((crew) => this.offers(crew));
      const kind = open.find((crew) => crew === chosen?.kind) ?? open[0];
      return kind ? { kind } : null;
    }
    if (view.step !== 'castle') return null;
    const open = COLOURS.filter((colour) => this.offers(`castle ${colour}`));
    if (open.length === 1) return { kind: 'piece', colour: open[0] };
    return chosen?.kind === 'piece' && open.includes(chosen.colour) ? chosen : null;
  });

  readonly #previews = $derived.by((): Previews => {
    const { previews } = this.table;
    return this.#fetched?.beside === previews ? { ...previews, ...this.#fetched.cards } : previews;
  });

  readonly #builds = $derived.by(() => {
    const [{ view }, previews] = [this.table, this.#previews];
    if (this.tool?.kind !== 'card') return {};
    return view.laying ? previews : (previews[cardMove(this.tool.card)]?.builds ?? {});
  });

  readonly #places = $derived(readPlaces(Object.keys(this.#builds)));

  /** The building in hand, as it now faces: at first as on its card, if it fits that way. */
  readonly #shape = $derived.by(() => {
    if (this.tool?.kind !== 'card') return [];
    if (this.#facing) return this.#facing;
    const printed = shapeCells(this.table.view.layout.buildings[this.tool.card.building].shape);
    const facing = shapeKey(printed);
    const fitting = this.#places.find((place) => place.facing === facing) ?? this.#places[0];
    return fitting ? normalised(fitting.cells) : printed;
  });

  readonly #fitting = $derived.by(() => {
    const facing = shapeKey(this.#shape);
    return this.#places.filter((place) => place.facing === facing);
  });

  /** The squares that the thing in hand could cover. */
  readonly reach = $derived.by((): Point[] => {
    const { tool, table } = this;
    if (!tool) return [];
    if (tool.kind === 'card') return coveredBy(this.#fitting);
    if (tool.kind !== 'piece') return argumentsOf(tool.kind, table.legal).flat().map(cellOf);
    return table.view.castle.squares
      .filter(({ number }) => table.legal.has(`castle ${tool.colour} ${number}`))
      .map(({ square }) => cellOf(square));
  });

  readonly cell = $derived(this.aim && { x: Math.round(this.aim.x), y: Math.round(this.aim.y) });

  readonly attempt = $derived.by((): Attempt | null => {
    const { tool, aim, cell } = this;
    const { view, previews, legal } = this.table;
    if (!tool || !aim || !cell) return null;
    if (tool.kind === 'card') {
      const touched = this.device === 'touch' ? under(this.#fitting, aim) : null;
      const place = touched ?? nearest(this.#fitting, aim, SNAP_REACH[this.device]);
      const cells = place?.cells ?? carried(this.#shape, aim, view.layout);
      return { move: buildMove(cells), cells, preview: this.#builds[buildMove(cells)] };
    }
    const square = squareName(cell);
    let move = `${tool.kind} ${square}`;
    if (tool.kind === 'piece') {
      const spot = view.castle.squares.find((each) => each.square === square);
      if (!spot) return null;
      move = `castle ${tool.colour} ${spot.number}`;
    }
    return { move, cells: [cell], preview: previews[move] ?? (legal.has(move) ? {} : undefined) };
  });

  /** What would follow from the attempt, or else from what is already on the board this turn. */
  readonly preview = $derived.by((): Preview | undefined => {
    const { view, previews } = this.table;
    if (view.step === 'draw') return Object.values(previews)[0];
    return this.attempt?.preview ?? previews.done;
  });

  /** Whether any legal move starts with these words. */
  offers(words: string): boolean {
    return argumentsOf(words, this.table.legal).length > 0;
  }

  /** Whether a banner can be used now, or has been and there are seals left to sell. */
  get canSell(): boolean {
    return this.table.legal.has('banner') || this.offers('sell');
  }

  /** Makes a move, or has the engine say why not. */
  try(move: string): void {
    this.inTurn(() => {
      if (this.table.legal.has(move)) void this.table.play([move]);
      else this.table.explain(move);
    });
  }

  inTurn(action: () => unknown): void {
    if (this.table.inTurn) this.table.inTurn(action);
    else action();
  }

  pick(tool: Tool | null): void {
    this.#chosen = tool;
    this.#facing = null;
    const { card, cells } = this.plan;
    if (tool?.kind === 'card' && cells && card && cardMove(card) === cardMove(tool.card)) {
      this.#facing = normalised(cells);
    }
    if (tool?.kind === 'card' && !this.#previews[cardMove(tool.card)]) void this.#fetchPlaces(tool);
  }

  async #fetchPlaces(tool: Tool & { kind: 'card' }): Promise<void> {
    const [{ previews, loadPreview }, move] = [this.table, cardMove(tool.card)];
    const preview = (await loadPreview?.(move)) as Preview | undefined;
    const others = this.#fetched?.beside === previews ? this.#fetched.cards : {};
    if (preview) this.#fetched = { beside: previews, cards: { ...others, [move]: preview } };
    else if (this.#chosen === tool) this.pick(null);
  }

  /** Lets go of everything, as when the turn has moved on. */
  clear(): void {
    this.pick(null);
    this.selling = false;
    if (this.device === 'touch') this.aim = null;
  }

  turn(clockwise = true): void {
    if (this.tool?.kind === 'card') this.#face(turned(this.#shape, clockwise));
  }

  flip(): void {
    if (this.tool?.kind === 'card') this.#face(flipped(this.#shape));
  }

  #face(shape: Point[]): void {
    this.#facing = shape;
    this.inTurn(() => this.aim || this.aimAtLegal());
  }

  /** Turns the building if it fits on, or else near, the aim only some other way. */
  turnToFit(): void {
    const { aim } = this;
    if (this.tool?.kind !== 'card' || !aim) return;
    const reach = SNAP_REACH[this.device];
    const place =
      under(this.#fitting, aim) ??
      under(this.#places, aim) ??
      nearest(this.#fitting, aim, reach) ??
      nearest(this.#places, aim, reach);
    if (place) this.#facing = normalised(place.cells);
  }

  #stops(): Point[] {
    return sorted(
      this.tool?.kind === 'card' ? this.#fitting.map(({ handle }) => handle) : this.reach,
    );
  }

  /** Aims where the plan puts the thing in hand, or else at the nearest place that takes it. */
  aimAtLegal(): void {
    const { tool, plan } = this;
    const { castle } = this.table.view;
    let wanted: Point | undefined;
    if (tool?.kind === 'card') wanted = plan.cells ? handleOf(plan.cells) : undefined;
    else if (tool?.kind !== 'piece') wanted = tool ? plan[tool.kind].map(cellOf)[0] : undefined;
    else if (plan.pieces[0]) wanted = cellOf(castle.squares[plan.pieces[0].number - 1].square);
    const from = wanted ?? this.aim ?? cellOf(castle.squares[0].square);
    this.aim = this.#stops().sort((a, b) => distance(a, from) - distance(b, from))[0] ?? from;
  }

  /** Aims at the next or the previous legal place, column by column. */
  cycle(forwards: boolean): void {
    const stops = forwards ? this.#stops() : this.#stops().reverse();
    const from = this.cell;
    const ahead = ({ x, y }: Point) =>
      !from || (x - from.x || y - from.y) * (forwards ? 1 : -1) > 0;
    this.aim = stops.find(ahead) ?? stops[0] ?? this.aim;
  }

  async confirm(): Promise<void> {
    const { attempt, tool, table } = this;
    if (!attempt || !tool) return;
    if (!attempt.preview) return table.explain(attempt.move);
    // The card goes with its building, so that nobody sees a card that was only being tried.
    const card = tool.kind === 'card' && !table.view.laying ? [cardMove(tool.card)] : [];
    const taken = await table.play([...card, attempt.move]);
    if (taken && this.device === 'touch') this.aim = null;
  }
}
