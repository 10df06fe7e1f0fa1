interface Held {
  run: () => unknown;
  drop?: () => void;
}

/**
 * One request to the server at a time. What a player does meanwhile is held, and then done in order,
 * so that a slow line loses nothing and changes no press's meaning.
 */
export class Errands {
  busy = $state(false);
  /** Rises whenever something is sent or held. */
  count = $state(0);
  #out = false;
  #held: Held[] = [];

  /** `occasion` names the turn that this screen may play in, if any. Held presses end with it. */
  constructor(private readonly occasion: () => unknown) {}

  after(run: () => unknown, drop?: () => void): void {
    if (!this.#out) return void run();
    this.#held.push({ run, drop });
    this.count += 1;
  }

  /** `errand` says whether it succeeded. If not, what was held behind it is dropped. */
  send(errand: () => Promise<boolean>): Promise<boolean> {
    return new Promise((done) =>
      this.after(
        () => this.#go(errand, done),
        () => done(false),
      ),
    );
  }

  async #go(errand: () => Promise<boolean>, done: (succeeded: boolean) => void): Promise<void> {
    const occasion = this.occasion();
    this.busy = this.#out = true;
    this.count += 1;
    let succeeded = false;
    try {
      succeeded = await errand();
    } finally {
      done(succeeded);
      // The sender goes first, and then the table is drawn.
      await new Promise((resume) => setTimeout(resume));
      this.#out = false;
      if (!succeeded || occasion !== this.occasion())
        this.#held.splice(0).forEach(({ drop }) => drop?.());
      while (!this.#out && this.#held.length) this.#held.shift()!.run();
      this.busy = this.#out;
    }
  }
}
