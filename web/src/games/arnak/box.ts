import type { GameBox } from '$shell/game';
import Cover from './art/Cover.svelte';

export default {
  Cover,
  deeds: ['discover', 'overcome', 'dig', 'buy', 'research', 'temple-tile', 'pass', 'play'],
  recordBy: ['side', 'difficulty'],
} satisfies GameBox;
