/** Making this device another player's, by a link's code or by signing in. */
import { api, reply } from '../api/client';
import type { components } from '../api/schema';
import { server } from '../api/server.svelte';
import { t } from '../i18n';
import { navigate } from '../router.svelte';
import { toast } from '../widgets/popups.svelte';
import { me } from './me.svelte';

type Offer = components['schemas']['JoinPreview'] & { code: string };

class Joining {
  /** What the person is being asked about. */
  offer = $state.raw<Offer | null>(null);

  /** Chat apps open links by themselves, so only a code from signing in may go unasked. */
  async consider(code: string, { signingIn = false } = {}): Promise<void> {
    const preview = await reply(api.POST('/api/v1/me/join/preview', { body: { code } }));
    const offer = { ...preview, code };
    if (offer.player.id === me.id) toast(t('join.already'));
    else if (signingIn && !hasOwnPlayer(offer)) await this.accept(offer, true);
    else this.offer = offer;
  }

  async accept({ code }: Offer, merge: boolean): Promise<void> {
    await reply(api.POST('/api/v1/me/join', { body: { code, merge } }));
    this.offer = null;
    await server.greet();
    navigate('/');
    toast(me.name ? t('join.done-as', { name: me.name }) : t('join.done'));
  }
}

export function hasOwnPlayer({ own_tables, own_ways_in }: Offer): boolean {
  return own_tables + own_ways_in > 0;
}

export const joining = new Joining();
