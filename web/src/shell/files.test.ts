import { expect, test } from 'vitest';
import { decodeText } from './files';

const TEXT = '[map]\r\n．．Ｃ\u3000一\r\n農場';
const little = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE with a mark', little(`\ufeff${TEXT}`)],
  ['UTF-16 BE with a mark', little(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 LE', little(TEXT)],
  ['UTF-16 BE', little(TEXT).swap16()],
])('%s reads the same', (_name, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('bytes of another encoding are marked on their own line', () => {
  expect(decodeText(Buffer.from([0x61, 0x0a, 0xb0, 0x0a, 0x62]))).toBe('a\n\ufffd\nb');
});
