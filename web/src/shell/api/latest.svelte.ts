/** The answer to a question that changes. The last one stays in view until the next has come. */
export class Latest<Value> {
  value = $state.raw<Value>();
  fault = $state.raw<unknown>(null);
  busy = $state(true);

  /** Asks again whenever something that `ask` reads at once has changed. */
  constructor(ask: () => Promise<Value>) {
    $effect(() => {
      let current = true;
      const settle = (value: Value | undefined, fault: unknown) => {
        if (current) [this.value, this.fault, this.busy] = [value, fault, false];
      };
      this.busy = true;
      ask().then(
        (value) => settle(value, null),
        (error) => settle(undefined, error),
      );
      return () => (current = false);
    });
  }
}
