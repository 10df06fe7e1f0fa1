// Runs in every page under test. Each step is one round trip, and waits for all that it starts.
window.driver = {
  /** Resolves once the page has been laid out, resize observers and all. */
  frame: () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),

  async until(condition, patience) {
    const deadline = performance.now() + patience;
    do {
      while (!condition()) {
        if (performance.now() > deadline) throw new Error(`waited in vain for ${condition}`);
        await new Promise((done) => setTimeout(done, 15));
      }
      await document.fonts.ready;
      await this.frame();
    } while (!condition());
    return condition();
  },

  /** The phase, if the table has a revision past `after` and nothing is under way. */
  settled(after) {
    const main = document.querySelector('main[data-phase]');
    const { phase, revision, link } = main?.dataset ?? {};
    const resting = link === 'open' && main.ariaBusy !== 'true' && Number(revision) > after;
    return resting && ['your-turn', 'covered', 'over'].includes(phase) && phase;
  },

  go(address) {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
    scrollTo(0, 0);
    return this.frame();
  },

  store(items) {
    localStorage.clear();
    for (const { name, value } of items) localStorage.setItem(name, value);
  },

  /** Where the first match is, once it has been scrolled into view. */
  box(selector) {
    const target = document.querySelector(selector);
    if (!target) throw new Error(`nothing matches ${selector}`);
    target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    return target.getBoundingClientRect().toJSON();
  },

  clicks: 0,

  /** How long after the press before it the next one comes; `null` is ample time to look. */
  gap: null,

  /** The line of the page's sockets: what was sent, and what happens to what comes back. */
  line: { sent: [], held: null, delay: 0, loseNext: false },

  /** Delivers what was held back since `line.held` was set to a list. */
  release() {
    const { held } = this.line;
    this.line.held = null;
    held.forEach((deliver) => deliver());
  },
};

window.WebSocket = class extends WebSocket {
  constructor(...address) {
    super(...address);
    this.addEventListener('message', (event) => {
      const { line } = driver;
      const lost = line.loseNext && event.data.includes('"patches"');
      if (!(line.held || line.delay || lost)) return;
      event.stopImmediatePropagation();
      const deliver = () => this.onmessage?.(event);
      if (lost) {
        line.loseNext = false;
        this.onclose();
      } else if (line.held) line.held.push(deliver);
      else setTimeout(deliver, line.delay);
    });
  }

  send(text) {
    driver.line.sent.push(JSON.parse(text));
    super.send(text);
  }
};

// Presses carry the times of a person, however quick the test or busy the machine.
let pressedAt = 0;
for (const type of ['pointerdown', 'keydown']) {
  const stamp = (event) => {
    pressedAt += driver.gap ?? 60_000;
    Object.defineProperty(event, 'timeStamp', { value: pressedAt });
  };
  addEventListener(type, stamp, { capture: true });
}

addEventListener('click', () => (driver.clicks += 1), { capture: true });
