import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

const SNIFF_BYTES = 8000;

/**
 * A file's text however it was saved, with no byte order mark and with LF line ends.
 * It feeds the keys of recordings, so what a file decodes to must never change.
 */
export function decodeText(bytes: Buffer): string {
  return decode(bytes, encodingOf(bytes))
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n');
}

/** True when the bytes are text in none of the encodings that `decodeText` reads. */
export function isBinary(bytes: Buffer): boolean {
  const start = bytes.subarray(0, SNIFF_BYTES);
  return start.includes(0) && decode(start, encodingOf(bytes)).includes('\0');
}

/** True when `decodeText` takes Windows-1252 for want of better. Any other code page is then garbled. */
export function isCodePage(bytes: Buffer): boolean {
  return encodingOf(bytes) === 'windows-1252';
}

function decode(bytes: Buffer, encoding: string): string {
  // Not Node's TextDecoder, which in some versions reads Windows-1252 as Latin-1.
  if (!encoding.startsWith('utf-16')) return legacyHookDecode(bytes, encoding);
  // The standard's decoder would put U+FFFD for a stray last byte or half a surrogate pair.
  const whole = bytes.subarray(0, bytes.length - (bytes.length % 2));
  return (encoding === 'utf-16le' ? whole : Buffer.from(whole).swap16()).toString('utf16le');
}

/** Not a statistical detector: chardet and jschardet both misread short files. */
function encodingOf(bytes: Buffer): string {
  return getBOMEncoding(bytes) ?? unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** Without a mark, UTF-16 shows as zero bytes on one side of its ASCII characters, and no control codes. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  const start = bytes.subarray(0, SNIFF_BYTES);
  if (bytes.length % 2 === 1 || !start.includes(0)) return undefined;
  return ['utf-16le', 'utf-16be'].find((encoding) => {
    let ascii = 0;
    let zeroLow = 0;
    for (let at = 0; at < start.length; at += 2) {
      const unit = encoding === 'utf-16le' ? start.readUInt16LE(at) : start.readUInt16BE(at);
      if (unit < 9 || (unit > 13 && unit < 27)) return false;
      if (unit < 0x80) ascii++;
      else if (unit % 0x100 === 0) zeroLow++;
    }
    return ascii > 2 * zeroLow && ascii >= start.length / 20;
  });
}
