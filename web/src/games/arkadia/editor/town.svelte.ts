/** Putting things on the board: one is taken in hand, and then squares are picked. */
import { attempt } from '$shell/api/problems';
import type { Choice, Field, Place } from '$shell/editor/contract';
import { word } from '$shell/editor/fields';
import { capitalised, inline, t } from '$shell/i18n';
import { toast } from '$shell/widgets';
import Icon from '../art/Icon.svelte';
import { catalogueOf } from '../file-editor/drawing';
import { cellOf, shapeCells, shapeKey, flipped, turned, type Point } from '../geometry';
import { cardName } from '../text/names';
import { cardChoices } from './cards';
import { cardOf, type ArkadiaDraft } from './setup';

type Tool = { worker: number | 'neutral' } | { card: string } | 'remove' | 'lot';

/** Whether the cells are that shape, some way up. This only saves a wrong click's undoing. */
function hasShape(cells: Point[], shape: Point[]): boolean {
  for (let turn = 0; turn < 4; turn++, shape = turned(shape))
    if ([shape, flipped(shape)].map(shapeKey).includes(shapeKey(cells))) return true;
  return false;
}

export class Town {
  readonly draft: ArkadiaDraft;
  tool = $state.raw<Tool>({ worker: 0 });
  /** The squares of the building in hand that are picked so far. */
  picked = $state.raw<string[]>([]);

  constructor(draft: ArkadiaDraft) {
    this.draft = draft;
  }

  get #card(): string | undefined {
    const card = typeof this.tool === 'object' && 'card' in this.tool ? this.tool.card : undefined;
    return card && cardOf(card).building in this.draft.dealt.layout.buildings ? card : undefined;
  }

  get #shape(): Point[] {
    return this.#card
      ? shapeCells(this.draft.dealt.layout.buildings[cardOf(this.#card).building].shape)
      : [];
  }

  /** All of the building's squares are picked, and it is not laid. */
  get isMisshapen(): boolean {
    return this.picked.length > 0 && this.picked.length >= this.#shape.length;
  }

  pick(square: string): void {
    const { draft, tool } = this;
    const tower = draft.view.castle.squares.find((each) => each.square === square);
    const wasOpen = draft.at === 'town';
    draft.at = tower && !(wasOpen && tool === 'lot') ? `castle.${tower.number}` : 'town';
    if (!wasOpen || draft.at !== 'town') return;
    if (this.#card) return this.#outline(this.#card, square);
    if (tool === 'lot') return void attempt(() => this.#moveLot(square));
    draft.change((setup) => {
      const there = setup.workers[square];
      if (tool === 'remove') {
        delete setup.workers[square];
        setup.buildings = setup.buildings.filter(
          ({ squares }) => !squares.split(' ').includes(square),
        );
      } else if ('worker' in tool && there !== tool.worker) setup.workers[square] = tool.worker;
      else delete setup.workers[square];
    });
  }

  /** The lot is an option, without which there would be no table to show. */
  async #moveLot(lot: string): Promise<void> {
    const { lots } = await catalogueOf(this.draft.dealt.options.layout as string | null);
    if (lots.includes(lot)) this.draft.change((_, options) => (options.lot = lot));
    else toast(t('arkadia.lot.no-room', { lot }));
  }

  #outline(card: string, square: string): void {
    const others = this.picked.filter((each) => each !== square);
    if (others.length < this.picked.length) this.picked = others;
    else this.picked = [...others, square].slice(-this.#shape.length);
    if (!hasShape(this.picked.map(cellOf), this.#shape)) return;
    const squares = this.picked.join(' ');
    this.picked = [];
    this.draft.change((setup) => setup.buildings.push({ card, squares }));
  }

  #take(tool: Tool): void {
    [this.tool, this.picked] = [tool, []];
  }

  #help(): string {
    if (!this.#card)
      return t(`arkadia.editor.use.${typeof this.tool === 'string' ? this.tool : 'worker'}`);
    const card = cardName(cardOf(this.#card));
    if (this.isMisshapen) return t('arkadia.editor.use.misshapen', { card });
    const count = this.#shape.length - this.picked.length;
    return capitalised(t('arkadia.editor.use.card', { card, count }));
  }

  get place(): Place {
    const { draft } = this;
    const choice = (key: string, label: string, tool: Tool): Choice =>
      word(key, label, JSON.stringify(tool) === JSON.stringify(this.tool), () => this.#take(tool));
    const worker = (seat: number | null, label: string): Choice => ({
      ...choice(String(seat ?? 'neutral'), label, { worker: seat ?? 'neutral' }),
      picture: inline(Icon, { of: 'worker' as const, seat }, ''),
    });
    const fields = (): Field[] => [
      {
        name: 'tools',
        label: t('arkadia.editor.tools'),
        choices: [
          ...draft.players.map(({ index, name }) => worker(index, name)),
          worker(null, t('arkadia.hand.neutral')),
          choice('lot', t('arkadia.option.lot.label'), 'lot'),
          choice('remove', t('arkadia.editor.remove'), 'remove'),
        ],
      },
      {
        name: 'buildings',
        label: t('arkadia.editor.buildings'),
        look: 'card',
        choices: cardChoices(draft, (card) => this.#take({ card }), this.#card ?? ''),
      },
    ];
    return {
      id: 'town',
      group: t('editor.game'),
      title: t('arkadia.editor.town'),
      prompt: () => this.#help(),
      fields,
    };
  }
}
