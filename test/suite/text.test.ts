import * as fc from 'fast-check';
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

test.each([
  ['a short UTF-8 file', 'c2a332300a', '£20\n'],
  ['UTF-8 with a stray zero', '646f6e652c20616e642073656e742074776963650a00', 'done, and sent twice\n\0'],
  ['marked UTF-8 with a broken byte', 'efbbbf61e9', 'a\uFFFD'],
  ['a short Windows-1252 file', '4772f6df650a', 'Größe\n'],
  ['the bytes that Windows-1252 leaves out', '818d8f909d', '\x81\x8d\x8f\x90\x9d'],
  ['a short UTF-16 file with no mark', '6f006b00', 'ok'],
  ['UTF-16 with a stray last byte', 'fffe61000a', 'a'],
  ['UTF-16 with half a surrogate pair', 'feff0061d83d', 'a\ud83d'],
])('%s keeps the text that recordings were keyed on', (_name, hex, text) => {
  expect(decodeText(Buffer.from(hex, 'hex'))).toBe(text);
});

test('UTF-8 of any length is read as written', () => {
  const readsBack = fc.property(fc.string({ unit: 'grapheme' }), (text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
  });
  fc.assert(readsBack, { seed: 1, numRuns: 2000 });
});
