import type { GameBox } from '$shell/game';
import Cover from './art/Cover.svelte';

export default { Cover, recordBy: ['side', 'difficulty'] } satisfies GameBox;
