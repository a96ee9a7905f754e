import { spanMapper, type TextRange, unescaped } from './finding.js';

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
export function normalSpanMapper(text: string): <T extends TextRange>(span: T) => T {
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
