import { testData } from '../../testing/data';
import { logLine, reasonText } from './text/log';

await testData(
  'arnak',
  new URL('types.ts', import.meta.url),
  'ArnakEvent',
  {
    logLine,
    reasonText,
  },
  ['arnak-leaders'],
);
