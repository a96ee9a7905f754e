/** "12,345". */
export function figure(amount: number): string {
  return amount.toLocaleString('en-US');
}

/** "1 case", "2 cases". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${figure(amount)} ${amount === 1 ? noun : plural}`;
}

/** "a", "a and b", "a, b and 3 more". */
export function listOf(items: readonly string[], most = 3): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : [...items];
  const last = shown.pop() ?? '';
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : last;
}

/** The name, or else the first of `name-2`, `name-3` and so on that is not taken. */
export function firstFree(name: string, isTaken: (name: string) => boolean): string {
  let tried = name;
  for (let serial = 2; isTaken(tried); serial++) tried = `${name}-${serial}`;
  return tried;
}

/** A name from the first words of a text. */
export function nameFrom(input: string): string {
  const words = input.replace(/\{redacted-[^}]*\}|['’]/g, '').match(/[\p{L}\p{N}]+/gu) ?? ['case'];
  return [...words.slice(0, 6).join('-').toLowerCase()].slice(0, 40).join('').replace(/-$/, '');
}
