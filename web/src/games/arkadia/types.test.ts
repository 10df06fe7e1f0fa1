import { testData } from '../../testing/data';
import { logLine, reasonText } from './text/log';

await testData('arkadia', new URL('types.ts', import.meta.url), 'Event', { logLine, reasonText });
