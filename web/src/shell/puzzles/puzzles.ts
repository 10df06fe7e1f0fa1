/** A game's puzzles, with this player's progress. */
import { api, reply } from '../api/client';
import type { PuzzleInfo, PuzzleList } from '../api/types';
import { rich, t } from '../i18n';

export const GRADES = ['easy', 'medium', 'hard', 'master'] as const;

let lastSaving: Promise<unknown> = Promise.resolve();

/** Has the server judge a line that ends the game, and keep the result. */
export function saveAttempt(game: string, puzzle_id: string, moves: string[]): Promise<unknown> {
  const request = { params: { path: { game, puzzle_id } }, body: { moves } };
  const saving = reply(api.POST('/api/v1/puzzles/{game}/{puzzle_id}/attempts', request));
  lastSaving = saving.catch(() => {});
  return saving;
}

/** The day is the player's own, so the puzzle changes at their midnight. */
export async function fetchPuzzles(game: string): Promise<PuzzleList> {
  // Or a quick click would find the puzzle just solved still open.
  await lastSaving;
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return reply(api.GET('/api/v1/puzzles/{game}', { params: { path: { game }, query: { day } } }));
}

export const isSolved = ({ status }: PuzzleInfo) => status === 'solved' || status === 'hinted';

export const puzzleName = ({ number, grade }: PuzzleInfo) =>
  t('puzzles.name', { number, grade: t(`puzzles.grade.${grade}`) });

export const goalText = (game: string, { score, goal }: PuzzleInfo) =>
  rich(`${game}.puzzle.goal`, { start: score, goal, gain: goal - score });

/** The next unsolved one; the list runs from easy to hard. */
export function nextPuzzle(all: PuzzleInfo[], { number }: PuzzleInfo): PuzzleInfo | undefined {
  return [...all.slice(number), ...all.slice(0, number - 1)].find((each) => !isSolved(each));
}
