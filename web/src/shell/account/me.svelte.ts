import { api, identity, reply } from '../api/client';
import { attempt } from '../api/problems';
import { t } from '../i18n';
import { dropFragment, fragmentValue } from '../router.svelte';
import { recall, remember } from '../storage';
import { toast } from '../widgets/popups.svelte';
import { deviceLabels } from './device-labels';

/** The player who is at this browser. No page is shown before they are known. */
class Me {
  id = $state('');
  name = $state<string | null>(null);

  /** Asks the server who this is. It makes a player of a newcomer. */
  async arrive(): Promise<void> {
    const stored = recall('key', '');
    const before = recall('player', this.id);
    const operator_key = fragmentValue('operator');
    identity.key = stored || identity.key;
    const body = { player: before || null, operator_key, ...deviceLabels(navigator.userAgent) };
    const session = await reply(api.POST('/api/v1/me/session', { body }));
    // Another tab was quicker.
    if (recall('key', '') !== stored) return this.arrive();

    identity.key = session.key;
    this.id = session.id;
    this.name = session.name;
    remember('key', session.key);
    remember('player', session.id);
    if (operator_key) dropFragment();
    if (session.signed_out) toast(t('error.signed-out'));
    // Release 1.0 kept the name in the browser.
    const { name, ...settings } = recall<{ name?: string }>('settings', {});
    if (name) {
      if (!before) await this.rename(name);
      remember('settings', settings);
    }
  }

  async rename(name: string): Promise<void> {
    if (name !== this.name)
      this.name = (await reply(api.PATCH('/api/v1/me', { body: { name } }))).name;
  }

  /** Takes the name under which they have just sat down, for the next table too. */
  keepName(name: string): void {
    void attempt(() => this.rename(name));
  }

  /** Starts the page afresh if another tab has become someone else. */
  followOtherTabs = (): void => {
    if (this.id && recall('player', this.id) !== this.id) location.reload();
  };
}

export const me = new Me();
