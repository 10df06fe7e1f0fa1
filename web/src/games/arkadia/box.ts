import { api, reply } from '$shell/api/client';
import type { GameBox } from '$shell/game';
import Cover from './art/Cover.svelte';
import type { Catalogue } from './types';

async function exampleLayout(): Promise<string> {
  const params = { path: { game: 'arkadia' } };
  const catalogue = await reply(api.GET('/api/v1/games/{game}/catalogue', { params }));
  return (catalogue as unknown as Catalogue).layout_text;
}

export default {
  Cover,
  // The workers' yellow, orange, green and violet, deepened to carry a white mark.
  seatColours: ['#b58900', '#d4600c', '#0f7d57', '#7d46bf'],
  presets: { 'house-rules': { castle_supply: 'heap', last_round: false } },
  deeds: ['build', 'worker', 'neutral', 'banner'],
  examples: { layout: exampleLayout },
  typicalScores: { beginner: 75, easy: 105, normal: 115, hard: 140, expert: 145 },
} satisfies GameBox;
