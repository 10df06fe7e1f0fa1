import { me } from '../account/me.svelte';
import { gameBox } from '../games';
import { t } from '../i18n';
import { fragmentValue } from '../router.svelte';
import { toast } from '../widgets/popups.svelte';
import { api, reply } from './client';
import type { GameInfo, ServerInfo } from './types';

/** What the server says of itself. No page is shown before it is known. */
class Server {
  info = $state.raw<ServerInfo>()!;
  games = $derived<GameInfo[]>(this.info.games.filter((game) => gameBox(game.name)));

  game(name: string): GameInfo | undefined {
    return this.games.find((game) => game.name === name);
  }

  /** Finds out who this browser is, and what the server offers them. */
  async greet(): Promise<void> {
    const byOperatorLink = fragmentValue('operator') !== null;
    await me.arrive();
    this.info = await reply(api.GET('/api/v1/server'));
    if (byOperatorLink && !this.info.operator) toast(t('error.bad-link'));
  }

  /** While the page was out of sight, another device may have signed it out or merged its player. */
  async greetAgain(): Promise<void> {
    const was = me.id;
    if (!was) return;
    await me.arrive();
    if (me.id !== was) this.info = await reply(api.GET('/api/v1/server'));
  }
}

export const server = new Server();
