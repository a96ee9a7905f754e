import { isUtf8 } from 'node:buffer';

const SNIFF_BYTES = 8000;
/** Bytes 0x80 to 0x9f of Windows-1252. Some Node versions decode that encoding as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** A file's text however it was saved, with no byte order mark and with LF line ends. */
export function decodeText(bytes: Buffer): string {
  const text = decode(bytes).replace(/^\uFEFF+/, '');
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** True when the bytes are text in none of the encodings that `decodeText` reads. */
export function isBinary(bytes: Buffer): boolean {
  const start = bytes.subarray(0, SNIFF_BYTES);
  if (!start.includes(0)) return false;
  const order = utf16Order(bytes);
  return order === undefined || decodeUtf16(start, order).includes('\0');
}

function decode(bytes: Buffer): string {
  const order = utf16Order(bytes);
  if (order) return decodeUtf16(bytes, order);
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (hasUtf8Mark || isUtf8(bytes)) return bytes.toString('utf8');
  return bytes.toString('latin1').replace(/[\x80-\x9f]/g, (c) => WINDOWS_1252.charAt(c.charCodeAt(0) - 0x80));
}

function decodeUtf16(bytes: Buffer, order: 'le' | 'be'): string {
  const whole = bytes.subarray(0, bytes.length - (bytes.length % 2));
  return (order === 'le' ? whole : Buffer.from(whole).swap16()).toString('utf16le');
}

/** Without a mark, UTF-16 shows as zero bytes on one side of its ASCII characters, and no control codes. */
function utf16Order(bytes: Buffer): 'le' | 'be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'be';
  const start = bytes.subarray(0, SNIFF_BYTES);
  if (bytes.length % 2 === 1 || !start.includes(0)) return undefined;
  return (['le', 'be'] as const).find((order) => {
    let ascii = 0;
    let zeroLow = 0;
    for (let at = 0; at < start.length; at += 2) {
      const unit = order === 'le' ? start.readUInt16LE(at) : start.readUInt16BE(at);
      if (unit < 9 || (unit > 13 && unit < 27)) return false;
      if (unit < 0x80) ascii++;
      else if (unit % 0x100 === 0) zeroLow++;
    }
    return ascii > 2 * zeroLow && ascii >= start.length / 20;
  });
}
