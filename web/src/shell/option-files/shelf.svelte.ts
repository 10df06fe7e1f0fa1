/** The files that a player keeps for a game's option, such as Arkadia's layouts. */
import { api, reply } from '../api/client';
import type { GameInfo, KeptFile } from '../api/types';
import type { Options } from '../game';
import { t } from '../i18n';
import { isFile } from '../options';
import { recall, remember } from '../storage';

const FILES = '/api/v1/games/{game}/options/{option}/files';
const DEFAULT = '/api/v1/games/{game}/options/{option}/default';
const OURS = 'ours';

export class Shelf {
  /** The latest first. */
  own = $state.raw<KeptFile[]>([]);
  /** The server's, which its operator sets. */
  default = $state.raw<KeptFile | null>(null);
  readonly #path: { game: string; option: string };

  constructor(game: string, option: string) {
    this.#path = { game, option };
  }

  async load(): Promise<this> {
    const found = await reply(api.GET(FILES, { params: { path: this.#path } }));
    [this.own, this.default] = [found.own, found.default];
    return this;
  }

  get all(): KeptFile[] {
    return this.default ? [...this.own, this.default] : this.own;
  }

  /** What a new game starts with: the one last chosen here, or the first. `null` is our own. */
  get usual(): KeptFile | null {
    const chosen = recall<string>(this.#key, '');
    return chosen === OURS
      ? null
      : (this.all.find(({ id }) => id === chosen) ?? this.all[0] ?? null);
  }

  set usual(file: KeptFile | null) {
    remember(this.#key, file?.id ?? OURS);
  }

  /** A name that none of the player's files has. */
  get freshName(): string {
    const name = (number: number) => t('files.name', { number });
    let number = 1;
    while (this.own.some((file) => file.name === name(number))) number++;
    return name(number);
  }

  /** Keeps a file, in place of the one with that `id` if any, and makes it the usual one. */
  async keep(body: { name: string; text: string }, id?: string): Promise<KeptFile> {
    const path = this.#path;
    const kept = await reply(
      id
        ? api.PUT(`${FILES}/{file_id}`, { params: { path: { ...path, file_id: id } }, body })
        : api.POST(FILES, { params: { path }, body }),
    );
    this.own = [kept, ...this.own.filter((file) => file.id !== id)];
    this.usual = kept;
    return kept;
  }

  async remove(id: string): Promise<void> {
    const params = { path: { ...this.#path, file_id: id } };
    await reply(api.DELETE(`${FILES}/{file_id}`, { params }));
    await this.load();
  }

  async setDefault(body: { name: string; text: string } | null): Promise<void> {
    const params = { path: this.#path };
    await reply(body ? api.PUT(DEFAULT, { params, body }) : api.DELETE(DEFAULT, { params }));
    await this.load();
  }

  get #key(): string {
    return `file.${this.#path.game}.${this.#path.option}`;
  }
}

/** The options of a game that is started with no form. */
export async function usualFiles(game: GameInfo): Promise<Options> {
  const options: Options = {};
  for (const { name } of game.options.filter(isFile)) {
    const { usual } = await new Shelf(game.name, name).load();
    if (usual) options[name] = usual.text;
  }
  return options;
}

/** Keeps the files that a game was started with, so that the next form has them. */
export async function keepFiles(game: GameInfo, options: Options): Promise<void> {
  for (const { name } of game.options.filter(isFile)) {
    const text = options[name];
    if (typeof text !== 'string') continue;
    const shelf = await new Shelf(game.name, name).load();
    if (!shelf.all.some((file) => file.text === text))
      await shelf.keep({ name: shelf.freshName, text });
  }
}
