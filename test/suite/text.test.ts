import { expect, test } from 'vitest';
import { decodeText, isBinary } from '../../src/core/text.js';

const TEXT = 'a: “Café” €5\nb: 退款一下 😀\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16 LE', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 BE', Buffer.from(TEXT, 'utf16le').swap16()],
  ['UTF-16 LE with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16 BE with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('%s is text', (_name, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
  expect(isBinary(bytes)).toBe(false);
});

test('what is not UTF-8 is Windows-1252', () => {
  expect(decodeText(Buffer.from([0x93, 0xe9, 0x94, 0x80, 0x9f]))).toBe('“é”€Ÿ');
});

test.each(['89504e470d0a1a0a0000000d49484452', '00000000', 'fffe000041000000'])('%s is binary', (hex) => {
  expect(isBinary(Buffer.from(hex, 'hex'))).toBe(true);
});
