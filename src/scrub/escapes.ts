import type { Span } from './finding.js';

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
export function spanMapper(text: string): <T extends Span>(span: T) => T {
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
