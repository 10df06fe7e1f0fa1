import type { TableInfo, TableListPage } from '../api/types';

const PAGE = 20;

/** One of the home page's lists, as far as it has been read. */
export class TableList {
  tables = $state.raw<TableInfo[]>([]);
  unreadable = $state.raw<string[]>([]);
  more = $state(false);
  #pages = 1;
  #readings = 0;
  #shown = 0;

  constructor(
    private readonly read: (page: { offset: number; limit: number }) => Promise<TableListPage>,
  ) {}

  async refresh(): Promise<void> {
    const reading = ++this.#readings;
    const pages = await Promise.all(
      Array.from({ length: this.#pages }, (_, page) =>
        this.read({ offset: page * PAGE, limit: PAGE }),
      ),
    );
    if (reading < this.#shown) return;
    this.#shown = reading;
    // A table that moves up between two requests is on both pages.
    const tables = pages.flatMap((page) => page.tables);
    this.tables = tables.filter(
      (table, index) => tables.findIndex(({ id }) => id === table.id) === index,
    );
    this.unreadable = pages.flatMap((page) => page.unreadable);
    this.more = pages.at(-1)!.more;
  }

  async extend(): Promise<void> {
    this.#pages += 1;
    await this.refresh();
  }
}
