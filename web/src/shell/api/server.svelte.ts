import { gameBox } from '../games';
import { dropFragment, fragmentValue } from '../router.svelte';
import { recall, remember } from '../storage';
import { toast } from '../widgets/notices.svelte';
import { t } from '../i18n';
import { api, identity, reply } from './client';
import type { GameInfo, ServerInfo } from './types';

/** What the server says of itself. No page is shown before it is known. */
class Server {
  info = $state.raw<ServerInfo>()!;
  games = $derived<GameInfo[]>(this.info.games.filter((game) => gameBox(game.name)));

  game(name: string): GameInfo | undefined {
    return this.games.find((game) => game.name === name);
  }

  async greet(): Promise<void> {
    identity.key = recall('key', identity.key);
    const offered = fragmentValue('operator');
    if (offered) await becomeOperator(offered);
    if (!identity.key) {
      const { key } = await reply(api.POST('/api/v1/keys'));
      // Another tab may have been quicker.
      identity.key = recall('key', '') || key;
    }
    remember('key', identity.key);
    this.info = await reply(api.GET('/api/v1/server'));
  }
}

async function becomeOperator(key: string): Promise<void> {
  const headers = { Authorization: `Bearer ${key}` };
  // Unchecked, such a link would hand this browser's seats to whoever wrote it.
  const genuine =
    /^[\w-]{32,128}$/.test(key) && (await reply(api.GET('/api/v1/server', { headers }))).operator;
  if (genuine) {
    if (identity.key && identity.key !== key) {
      await reply(api.POST('/api/v1/adopt', { headers, body: { key: identity.key } })).catch(
        (error) => {
          // The earlier key held no seat.
          if (error.code !== 'bad-link') throw error;
        },
      );
    }
    identity.key = key;
  } else {
    toast(t('error.bad-link'));
  }
  dropFragment();
}

export const server = new Server();
