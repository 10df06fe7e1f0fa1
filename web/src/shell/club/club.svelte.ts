import { api, reply } from '../api/client';
import type { ClubInfo } from '../api/types';

/** Whether the club is closed, and whether this player is let in. */
class Club {
  info = $state.raw<ClubInfo>();
  /** Whether there is anyone to invite by name. */
  hasCompany = $derived(Boolean(this.info?.admitted && this.info.several_players));

  async refresh(): Promise<ClubInfo> {
    return (this.info = await reply(api.GET('/api/v1/club')));
  }

  async join(body: { password: string } | { code: string }): Promise<void> {
    this.info = await reply(api.POST('/api/v1/club/join', { body }));
  }

  async change(body: { closed?: boolean; password?: string | null }): Promise<void> {
    this.info = await reply(api.PATCH('/api/v1/club', { body }));
  }
}

export const club = new Club();
