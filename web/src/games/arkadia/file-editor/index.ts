import type { FileEditor } from '$shell/game';
import { read, write, type Drawing } from './drawing';
import Editor from './LayoutEditor.svelte';

export default { read, write, Editor } satisfies FileEditor<Drawing>;
