export type Kind = 'secret' | 'email' | 'phone' | 'card' | 'iban' | 'id' | 'ip' | 'custom';

/** One string to scan, and the name of the field that holds it. The label is empty for a key. */
export interface Passage {
  text: string;
  label: string;
}

export interface TextRange {
  start: number;
  end: number;
}

export interface Finding extends TextRange {
  kind: Kind;
  /** The words around it gave it away, so the same value must be looked for where they are absent. */
  byContext?: boolean;
}

/** A value that its form gives away. */
export interface Shape {
  kind: Kind;
  /** Global. Its repeats are bounded if `accept` can refuse, because a refused match is searched again. */
  pattern: RegExp;
  /** `before` is the text that leads up to the match, from the field's name on. */
  accept?: (value: string, before: string) => boolean;
  byContext?: boolean;
}

const CONTEXT = 48;

function textBefore({ text, label }: Passage, index: number): string {
  return index >= CONTEXT
    ? text.slice(index - CONTEXT, index)
    : `${label.slice(-CONTEXT)}: ${text.slice(0, index)}`;
}

export function findShapes(passage: Passage, shapes: readonly Shape[]): Finding[] {
  const found: Finding[] = [];
  for (const { kind, pattern, accept, byContext } of shapes) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(passage.text); match; match = pattern.exec(passage.text)) {
      if (!accept || accept(match[0], textBefore(passage, match.index)))
        found.push({ kind, byContext, start: match.index, end: pattern.lastIndex });
      else pattern.lastIndex = match.index + 1;
    }
  }
  return found;
}

export function occurrences(text: string, value: string): TextRange[] {
  const spans: TextRange[] = [];
  for (let at = text.indexOf(value); at >= 0 && value; at = text.indexOf(value, at + value.length))
    spans.push({ start: at, end: at + value.length });
  return spans;
}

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
