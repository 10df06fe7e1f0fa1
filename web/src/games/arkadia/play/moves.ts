/** Writing and reading the names of moves. */
import { cellOf, sorted, squareName, type Point } from '../geometry';
import type { Card, Colour } from '../types';

export const cardMove = ({ building, colour }: Card): string => `card ${building} ${colour}`;

export const drawMove = ({ building, colour }: Card): string => `draw ${building} ${colour}`;

export const buildMove = (cells: Point[]): string =>
  `build ${sorted(cells).map(squareName).join(' ')}`;

/** The words after the verb, for each of the moves that start with it. */
export function argumentsOf(verb: string, moves: Iterable<string>): string[][] {
  return [...moves].filter((move) => move.startsWith(`${verb} `)).map(wordsAfterVerb);
}

const wordsAfterVerb = (move: string): string[] => move.split(' ').slice(1);

export const cellsOfBuild = (move: string): Point[] => wordsAfterVerb(move).map(cellOf);

/** What a hint or the tutorial wants put on the board, or sold. */
export function readPlan(moves: Iterable<string>) {
  const [card] = argumentsOf('card', moves);
  const [build] = argumentsOf('build', moves);
  return {
    card: card ? { building: card[0], colour: card[1] as Colour } : null,
    cells: build?.map(cellOf) ?? null,
    worker: argumentsOf('worker', moves).flat(),
    neutral: argumentsOf('neutral', moves).flat(),
    pieces: argumentsOf('castle', moves).map(([colour, number]) => ({
      colour: colour as Colour,
      number: Number(number),
    })),
    sales: Object.fromEntries(
      argumentsOf('sell', moves).map(([colour, count]) => [colour, Number(count)]),
    ) as Partial<Record<Colour, number>>,
  };
}
