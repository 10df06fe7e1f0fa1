/** Whether to offer notices. It is remembered, so the offer does not pop in under a finger. */
import { recall, remember } from '../storage';
import { pushObstacle, type Ways } from './push';

const STORED = 'notices-offer';

class Offer {
  state = $state(recall<'open' | 'needless' | 'declined'>(STORED, 'needless'));

  follow({ push, mail, channel }: Ways): void {
    if (this.state === 'declined') return;
    const possible = [null, 'install'].includes(pushObstacle()) || mail.offered || channel.offered;
    const told = push.on || mail.confirmed || channel.on;
    remember(STORED, (this.state = possible && !told ? 'open' : 'needless'));
  }

  decline = (): void => remember(STORED, (this.state = 'declined'));
}

export const offer = new Offer();
