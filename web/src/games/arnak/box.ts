import type { GameBox } from '$shell/game';
import Cover from './art/Cover.svelte';
import SeatValue from './art/LeaderPortrait.svelte';

export default {
  Cover,
  SeatValue,
  deeds: [
    'ritual',
    'specialist',
    'discover',
    'overcome',
    'dig',
    'buy',
    'research',
    'temple-tile',
    'pass',
    'play',
  ],
  recordBy: ['side', 'difficulty', 'leaders', 'track', 'expansion', 'red_staff'],
  typicalScores: { beginner: 40, easy: 50, normal: 70, hard: 90, expert: 95 },
} satisfies GameBox;
