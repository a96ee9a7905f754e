// A text is also scanned with its escapes read, and in its normal form, so that `\n`, `%40` and a no-break
// space hide nothing.

import type { Finding, Passage, TextRange } from './finding.js';

// A run of backslashes counts as one, which reads JSON inside JSON at any depth.
const ESCAPE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour code starts with ESC.
  /(?:\x1b|\\{1,8}u001b)\[[\d;]{0,24}m|\\+(?:u([\da-fA-F]{4})|([nrt"'/]))?|%(?:25)?([0-7][\da-fA-F])/g;
const WHITESPACE: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function characterFor(sequence: string, unit?: string, letter?: string, byte?: string): string {
  const code = unit ?? byte;
  if (code) return String.fromCharCode(Number.parseInt(code, 16));
  if (letter) return WHITESPACE[letter] ?? letter;
  return sequence.endsWith('m') ? ' ' : '\\';
}

/** The text with each JSON escape, URL escape and colour code read as one character. */
export function unescaped(text: string): string {
  return text.replace(ESCAPE, characterFor);
}

/** Carries a span of `unescaped(text)` back to the text. */
export function spanMapper(text: string): <T extends TextRange>(span: T) => T {
  const offsets = new Uint32Array(text.length + 1);
  let length = 0;
  let from = 0;
  for (const match of text.matchAll(ESCAPE)) {
    while (from <= match.index) offsets[length++] = from++;
    from = match.index + match[0].length;
  }
  while (from <= text.length) offsets[length++] = from++;
  return (span) => ({ ...span, start: offsets[span.start] ?? 0, end: offsets[span.end] ?? text.length });
}

/** True in the middle of `\n` or `%20`, whose tail would otherwise pass for the start of a value. */
export function isInsideEscape(text: string, index: number): boolean {
  return /^(?:\\[nrtu]|%[0-7][\da-f])/i.test(text.slice(Math.max(0, index - 1), index + 2)) && index > 0;
}

const ENTITIES: Record<string, string> = { nbsp: ' ', thinsp: ' ', ndash: '-' };
/** How HTML, a URL and Python's `repr` spell a character. */
const SPELLING = String.raw`&(?:${Object.keys(ENTITIES).join('|')}|#\d{2,5}|#x[\da-fA-F]{2,4});|%[c-fC-F][\da-fA-F](?:%[89abAB][\da-fA-F]){1,3}|\\x[\da-f]{2}`;
/** Only an `@` or a gap in a number, or every web page would be scanned twice. */
const SPELT = String.raw`&#64;|(?:${SPELLING})(?=[\dA-Z(])(?<=[\d)](?:${SPELLING})|[A-Z]{4}(?:${SPELLING})(?=\d))`;
const MAY_DIFFER = new RegExp(String.raw`[^\0-\x7f]|${SPELT}`);
const UNUSUAL = new RegExp(
  String.raw`${SPELT}|[A-Za-z]\p{M}{1,4}|(?![\0-\x7f])[\p{Changes_When_NFKC_Casefolded}\p{Pd}\p{Nd}‘’“”−]`,
  'gu',
);

function decoded(written: string): string {
  if (written.startsWith('%')) return Buffer.from(written.replaceAll('%', ''), 'hex').toString();
  if (written.startsWith('\\')) return String.fromCharCode(Number(`0${written.slice(1)}`));
  if (written.startsWith('&#')) return String.fromCharCode(Number(`0${written.slice(2, -1)}`));
  return ENTITIES[written.slice(1, -1)] ?? written;
}

/** Unicode keeps each script's digits in runs of ten, from zero. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

function usualForm(written: string): string {
  return decoded(written)
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/(?!\d)\p{Nd}/gu, asciiDigit);
}

/** The text as a person reads it: plain spaces, dashes, quotes, letters and digits, and nothing invisible. */
export function normalised(text: string): string {
  return MAY_DIFFER.test(text) ? text.replace(UNUSUAL, usualForm) : text;
}

/** Carries a span of `normalised(unescaped(text))` back to the text. */
function normalSpanMapper(text: string): <T extends TextRange>(span: T) => T {
  const plain = unescaped(text);
  const starts: number[] = [];
  const ends: number[] = [];
  let from = 0;
  const keepUntil = (index: number): void => {
    while (from < index) {
      starts.push(from);
      ends.push(++from);
    }
  };
  for (const { index, 0: written } of plain.matchAll(UNUSUAL)) {
    keepUntil(index);
    from = index + written.length;
    for (let left = usualForm(written).length; left > 0; left--) {
      starts.push(index);
      ends.push(from);
    }
  }
  keepUntil(plain.length);
  const toWritten = spanMapper(text);
  return (span) => toWritten({ ...span, start: starts[span.start] ?? 0, end: ends[span.end - 1] ?? from });
}

interface Reading extends Passage {
  /** Carries what was found in this reading back to the text as written. */
  toWritten(findings: Finding[]): Finding[];
}

/** The readings of a passage that differ from what is written. */
export function otherReadings({ text, label }: Passage): Reading[] {
  const reading = (passage: Passage, mapperOf: typeof spanMapper): Reading => ({
    ...passage,
    toWritten: (findings) => (findings.length > 0 ? findings.map(mapperOf(text)) : []),
  });
  const plain = unescaped(text);
  const normal = { text: normalised(plain), label: normalised(label) };
  return [
    ...(plain === text ? [] : [reading({ text: plain, label }, spanMapper)]),
    ...(normal.text === plain && normal.label === label ? [] : [reading(normal, normalSpanMapper)]),
  ];
}
