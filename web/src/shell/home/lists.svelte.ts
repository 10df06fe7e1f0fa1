import { onDestroy, untrack } from 'svelte';
import { on } from 'svelte/events';
import { api, identity, isRefusal, reply } from '../api/client';
import { LiveSocket } from '../api/socket';
import type { ListsMessage, TableListPage, WatchLists } from '../api/types';
import { club } from '../club/club.svelte';
import { TableList } from './table-list.svelte';

/** For what the socket does not tell: moves in others' games, and tables made on another device. */
const REFRESH_MS = 30_000;
const MOST_WATCHED = 100;
const NO_TABLES: TableListPage = { tables: [], unreadable: [], more: false };

/** All the home page's lists, kept up to date while the page is seen. */
export class Lists {
  /** For the operator: everyone's tables in place of their own. */
  everyone = $state(false);
  loaded = $state(false);
  fault = $state.raw<unknown>(null);

  readonly active = this.#own('active');
  readonly over = this.#own('over');
  readonly invitations = new TableList((query) =>
    reply(api.GET('/api/v1/invitations', { params: { query } })),
  );
  readonly lobby = new TableList(async (query) => {
    try {
      if (!club.info?.admitted) return NO_TABLES;
      return await reply(api.GET('/api/v1/lobby', { params: { query } }));
    } catch (error) {
      if (!isRefusal(error, 'members-only')) throw error;
      await club.refresh();
      return NO_TABLES;
    }
  });

  /** The tables that are this player's business, which the lobby need not show again. */
  readonly ownIds = $derived(
    [...this.invitations.tables, ...this.active.tables].map(({ id }) => id),
  );
  readonly #watched = $derived(this.ownIds.slice(0, MOST_WATCHED).toSorted().join());

  /** Call it while a component is made; it lasts as long as that does. */
  follow(): void {
    const socket = new LiveSocket<WatchLists, ListsMessage>('/lobby/socket', {
      watch: () => ({
        type: 'watch',
        key: identity.key,
        tables: this.ownIds.slice(0, MOST_WATCHED),
      }),
      receive: (message) => {
        if (message.type !== 'changed' || document.hidden) return;
        if (message.own) void this.#report(this.#refreshOwn());
        if (message.lobby) void this.#report(this.#refreshLobby());
      },
      // The timer goes on, and its requests tell of a fault.
      refused() {},
      lost() {},
    });
    const ifSeen = () => document.hidden || this.refresh();
    const timer = setInterval(ifSeen, REFRESH_MS);
    $effect(() => on(document, 'visibilitychange', ifSeen));
    $effect(() => {
      void this.#watched;
      untrack(() => socket.watch());
    });
    onDestroy(() => {
      clearInterval(timer);
      socket.close();
    });
    void this.refresh().then(() => (this.loaded = true));
  }

  refresh = (): Promise<void> =>
    this.#report(
      Promise.all([
        this.active.refresh(),
        this.over.refresh(),
        this.invitations.refresh(),
        club.refresh().then(() => this.lobby.refresh()),
      ]),
    );

  showEveryone = (everyone: boolean): void => {
    this.everyone = everyone;
    void this.refresh();
  };

  async #refreshOwn(): Promise<void> {
    const before = this.#watched;
    await Promise.all([this.active.refresh(), this.invitations.refresh()]);
    if (before !== this.#watched) await this.over.refresh();
  }

  async #refreshLobby(): Promise<void> {
    if (!club.info?.admitted) await club.refresh();
    await this.lobby.refresh();
  }

  async #report(work: Promise<unknown>): Promise<void> {
    this.fault = await work.then(
      () => null,
      (error) => error,
    );
  }

  #own(status: 'active' | 'over'): TableList {
    return new TableList((page) => {
      const query = { ...page, status, everyone: this.everyone };
      return reply(api.GET('/api/v1/tables', { params: { query } }));
    });
  }
}
