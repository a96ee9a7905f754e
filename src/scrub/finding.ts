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
