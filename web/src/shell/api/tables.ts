/** The ways in which a table comes to be, each of which then opens it; its export and its end. */
import { me } from '../account/me.svelte';
import { saveFile } from '../files';
import { loadGame } from '../games';
import { t } from '../i18n';
import { navigate } from '../router.svelte';
import type { Spot } from '../scratch/spot';
import { isRated } from '../standings/rated';
import { confirm } from '../widgets/popups.svelte';
import { api, atTable, Refusal, reply, type Answer } from './client';
import { withPassword } from './password.svelte';
import { server } from './server.svelte';
import type { BotLevel, NewSeat, NewTable, TableInfo } from './types';

const TUTORIAL_LABEL = 'tutorial';

function open(table: TableInfo | null): void {
  if (table) navigate(`/table/${table.id}`);
}

/** Makes a table by a request that may need the server's password, and opens it. */
async function make(request: (password: string | null) => Answer<TableInfo>): Promise<void> {
  open(await withPassword((password) => reply(request(password))));
}

export function isOver(table: TableInfo): boolean {
  return table.status !== 'waiting' && table.status !== 'playing';
}

/** Anyone can label a table, so the label counts only for someone who plays alone. */
export function isTutorial({ label, seats, you }: TableInfo): boolean {
  const people = seats.filter(({ kind }) => kind !== 'bot');
  return label === TUTORIAL_LABEL && people.length === 1 && you.seats.length === 1;
}

/** Whether showing this game's secrets now would set it apart in the solo record. */
export function wouldBeMarked(table: TableInfo): boolean {
  const { seats, origin, known_deal } = table;
  const solo = seats.length === 1 && seats[0].kind === 'person';
  return solo && origin === 'new' && known_deal !== 'seen' && !isOver(table);
}

export function ownSeat(): NewSeat {
  return { kind: 'here', name: me.name };
}

export async function createTable(table: NewTable): Promise<void> {
  await make((password) => api.POST('/api/v1/tables', { body: { ...table, password } }));
}

export async function startTutorial(game: string): Promise<void> {
  const { players, seed, options, setup } = (await loadGame(game)).module.tutorial;
  const bots = Array<NewSeat>(players - 1).fill({ kind: 'bot', bot: 'beginner' });
  await createTable({
    game,
    seats: [ownSeat(), ...bots],
    first: 0,
    seed,
    options,
    setup,
    label: TUTORIAL_LABEL,
  });
}

export async function rematch(id: string): Promise<void> {
  open(await reply(api.POST('/api/v1/tables/{table_id}/rematch', { params: atTable(id) })));
}

export async function playOn(
  { id, you }: TableInfo,
  step: number,
  seat: number,
  bot: BotLevel,
): Promise<void> {
  // With no name here, the server goes by the seat that one holds.
  const name = you.seats.length === 1 ? null : me.name;
  await make((password) =>
    api.POST('/api/v1/tables/{table_id}/play-on', {
      params: atTable(id),
      body: { step, seat, name, bot, password },
    }),
  );
}

export async function playOnFromSpot(spot: Spot, seat: number, bot: BotLevel): Promise<void> {
  await make((password) =>
    api.POST('/api/v1/analysis/play-on', {
      body: { ...spot, seat, name: me.name, bot, password },
    }),
  );
}

export async function importTable(file: File): Promise<void> {
  if (file.size > server.info.limits.import_bytes) throw new Refusal('too-large');
  await make((password) =>
    api.POST('/api/v1/import', {
      // The bytes go as they are, so that the server alone decides how to read them.
      body: file as never,
      bodySerializer: (body) => body,
      headers: password ? { 'X-Table-Password': encodeURIComponent(password) } : {},
    }),
  );
}

function hasRatedResult(table: TableInfo): boolean {
  return isOver(table) && isRated(table);
}

export function mayDelete(table: TableInfo): boolean {
  return hasRatedResult(table) ? server.info.operator : table.you.host;
}

/** Asks first, and says whether it was done. */
export async function deleteTable(table: TableInfo): Promise<boolean> {
  const { id, title } = table;
  const action = t('host.delete');
  const question = {
    title: title ?? action,
    text: t(hasRatedResult(table) ? 'rated.delete-question' : 'host.delete-question'),
    action,
    danger: true,
  };
  if (!(await confirm(question))) return false;
  await reply(api.DELETE('/api/v1/tables/{table_id}', { params: atTable(id) }));
  return true;
}

export async function exportTable({ id, game }: TableInfo): Promise<void> {
  const file = await reply(
    api.GET('/api/v1/tables/{table_id}/export', { params: atTable(id), parseAs: 'blob' }),
  );
  saveFile(`${game}-${id}.json`, file);
}
