import { distance } from 'fastest-levenshtein';

export const plainName = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

/** Edits from one name to the other, where swapping two neighbours is one. */
export function typosBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  const at = a.split('').findIndex((letter, index) => letter !== b[index]);
  return `${a.slice(0, at)}${a[at + 1]}${a[at]}${a.slice(at + 2)}` === b ? 1 : 2;
}

/** The known name that was probably meant. */
export function likelyName(written: string, known: readonly string[]): string | undefined {
  const name = plainName(written);
  const [nearest] = known
    .map((candidate) => ({ candidate, typos: typosBetween(name, plainName(candidate)) }))
    .sort((a, b) => a.typos - b.typos);
  if (nearest && nearest.typos <= Math.max(1, Math.floor(name.length / 3))) return nearest.candidate;
  if (name.length < 4) return undefined;
  return known.find((other) => plainName(other).startsWith(name) || name.startsWith(plainName(other)));
}

/** "Did you mean …?", or else the choices. */
export function suggest(written: string, known: readonly string[]): string {
  const likely = likelyName(written, known);
  return likely ? `Did you mean "${likely}"?` : `Use one of: ${known.join(', ')}.`;
}
