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
  recordBy: ['side', 'difficulty', 'leaders', 'track'],
} satisfies GameBox;
