/** The password that a host may ask of those who create tables. */
import { isRefusal } from './client';

class PasswordQuestion {
  open = $state.raw<{ wrong: boolean; answer(password: string | null): void } | null>(null);
}

export const passwordQuestion = new PasswordQuestion();

let known: string | null = null;

/** Runs `create`, asking for the password if the server wants one; `null` if none is given. */
export async function withPassword<Result>(
  create: (password: string | null) => Promise<Result>,
): Promise<Result | null> {
  for (;;) {
    try {
      return await create(known);
    } catch (error) {
      if (!isRefusal(error, 'wrong-password')) throw error;
    }
    known = await new Promise(
      (answer) => (passwordQuestion.open = { wrong: known !== null, answer }),
    );
    passwordQuestion.open = null;
    if (known === null) return null;
  }
}
