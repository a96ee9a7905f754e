import { compileGlobs } from '../core/globs.js';

const compiled = new Map<string, (name: string) => boolean>();

/** A glob over a tool's or an argument's name, where `*` crosses dots and slashes too. */
export function nameMatches(glob: string, name: string): boolean {
  if (glob === name) return true;
  if (!/[*?[{]/.test(glob)) return false;
  const matches = compiled.get(glob) ?? compileGlobs([glob], { dot: true, bash: true, nonegate: true });
  compiled.set(glob, matches);
  return matches(name);
}

export function anyNameMatches(globs: readonly string[], name: string): boolean {
  return globs.some((glob) => nameMatches(glob, name));
}
