import { digest } from '../core/digest.js';

const LONGEST = 60;
/** Whole words of letters, so that a key, an address or a number is never cut where the scrubber would miss it. */
const OPENING = /^(?:[\p{L}'’]{1,20}[,.:;!?]? ){1,7}|^[^\p{ASCII}\p{N}]{1,24}/u;

export interface Nameable {
  /** The name or id that the file gives. */
  given?: string;
  input: string;
  /** Tells apart cases with one name and one input. */
  detail?: unknown;
}

const mark = (value: unknown): string => digest(value).slice(0, 6);

function nameFromInput(input: string): string {
  const line = input.replace(/\s+/g, ' ').trim();
  if (line !== '' && line.length <= LONGEST) return line;
  return `${OPENING.exec(line)?.[0].trim() ?? 'case'}… ${mark(line)}`;
}

/** Unique names that do not depend on a case's position, unless two cases are the same throughout. */
export function nameCases(cases: readonly Nameable[]): string[] {
  const uses = new Map<string, number>();
  const bases = cases.map(({ given, input }) => given?.trim() || nameFromInput(input));
  for (const base of bases) uses.set(base, (uses.get(base) ?? 0) + 1);
  const taken = new Set(bases);
  const copies = new Map<string, number>();
  return bases.map((base, index) => {
    if (uses.get(base) === 1) return base;
    const marked = `${base} ${mark([cases[index]?.input, cases[index]?.detail ?? null])}`;
    let name = marked;
    while (taken.has(name)) {
      copies.set(marked, (copies.get(marked) ?? 1) + 1);
      name = `${marked} ${copies.get(marked)}`;
    }
    taken.add(name);
    return name;
  });
}
