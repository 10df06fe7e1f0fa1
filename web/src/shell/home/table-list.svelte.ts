import { api, reply } from '../api/client';
import type { TableInfo } from '../api/types';

const PAGE = 20;

/** One of the lists under "My games", as far as it has been read. */
export class TableList {
  tables = $state.raw<TableInfo[]>([]);
  unreadable = $state.raw<string[]>([]);
  more = $state(false);
  loaded = $state(false);
  #pages = 1;

  constructor(private readonly status: 'active' | 'over') {}

  async refresh(everyone: boolean): Promise<void> {
    const pages = await Promise.all(
      Array.from({ length: this.#pages }, (_, page) => {
        const query = { status: this.status, offset: page * PAGE, limit: PAGE, everyone };
        return reply(api.GET('/api/v1/tables', { params: { query } }));
      }),
    );
    // A table that moves up between two requests is on both pages.
    const tables = pages.flatMap((page) => page.tables);
    this.tables = tables.filter(
      (table, index) => tables.findIndex(({ id }) => id === table.id) === index,
    );
    this.unreadable = pages.flatMap((page) => page.unreadable);
    this.more = pages.at(-1)!.more;
    this.loaded = true;
  }

  async extend(everyone: boolean): Promise<void> {
    this.#pages += 1;
    await this.refresh(everyone);
  }
}
