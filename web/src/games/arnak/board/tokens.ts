import type { Token, View } from '../types';

/** The research tokens on a space; the rival's glass is that of the seat after the players. */
export function tokensOn(view: View, space: string): { token: Token; seat: number }[] {
  const holders: Partial<Record<Token, string>>[] = [...view.players, view.rival ?? {}];
  return (['glass', 'notebook'] as const).flatMap((token) =>
    holders.flatMap((holder, seat) => (holder[token] === space ? [{ token, seat }] : [])),
  );
}
