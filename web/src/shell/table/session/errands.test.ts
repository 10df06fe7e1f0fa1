import { expect, test } from 'vitest';
import { Errands } from './errands.svelte';

function slowLine() {
  const line = { turn: 1, done: [] as string[], answers: [] as ((taken: boolean) => void)[] };
  const errands = new Errands(() => line.turn);
  const send = (name: string) =>
    errands.send(() => {
      line.done.push(name);
      return new Promise((answer) => line.answers.push(answer));
    });
  async function answer(taken: boolean) {
    line.answers.shift()!(taken);
    await new Promise((resume) => setTimeout(resume));
    await new Promise((resume) => setTimeout(resume));
  }
  return { line, errands, send, answer };
}

test('what is done while a request is out follows it, in order', async () => {
  const { line, errands, send, answer } = slowLine();
  void send('dig');
  errands.after(() => send('pay'));
  void send('end');
  expect(line.done).toEqual(['dig']);
  await answer(true);
  expect(line.done).toEqual(['dig', 'pay']);
  await answer(true);
  await answer(true);
  expect([line.done, errands.busy]).toEqual([['dig', 'pay', 'end'], false]);
});

test.each(['refused', 'ended the turn'])('it is dropped if the request %s', async (how) => {
  const { line, errands, send, answer } = slowLine();
  void send('first');
  const second = send('second');
  if (how === 'ended the turn') line.turn += 1;
  await answer(how !== 'refused');
  expect([await second, line.done, errands.busy]).toEqual([false, ['first'], false]);
});
