function fitsAt(value: string, part: string, at: number): boolean {
  if (at < 0 || at + part.length > value.length) return false;
  return part.split('').every((unit, index) => unit === '?' || unit === value[at + index]);
}

/** Takes each part at its first fit, which needs no backtracking. */
function fitsGlob(value: string, [first = '', ...rest]: readonly string[]): boolean {
  const last = rest.pop();
  if (!fitsAt(value, first, 0)) return false;
  if (last === undefined) return value.length === first.length;
  let at = first.length;
  for (const part of rest) {
    while (at <= value.length && !fitsAt(value, part, at)) at++;
    at += part.length;
  }
  return at <= value.length - last.length && fitsAt(value, last, value.length - last.length);
}

/** Values are not paths, so `*` also covers `/`, and brackets and `+` mean themselves. */
export function allowList(entries: readonly string[]): (value: string) => boolean {
  const globs = entries.map((entry) => entry.toLowerCase().split('*'));
  return (value) => globs.some((parts) => fitsGlob(value.toLowerCase(), parts));
}
