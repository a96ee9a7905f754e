import picomatch from 'picomatch';
import { InputError } from './errors.js';
import { NATIVE_REGEX_MILLISECONDS, withinTime } from './native-regex.js';

/** Within both, backtracking is too slight to be worth a timer. */
const FEW_CHOICES = 3;
const SHORT_TEXT = 256;

/** picomatch under a time limit, since its expressions backtrack. */
export function compileGlobs(
  globs: string[],
  options: picomatch.PicomatchOptions,
): (text: string) => boolean {
  const matches = picomatch(globs, options);
  const isSimple = globs.every((glob) => (glob.match(/\*+|[(,|+]/g)?.length ?? 0) <= FEW_CHOICES);
  return (text) => {
    if (isSimple && text.length <= SHORT_TEXT) return matches(text);
    const found = withinTime(NATIVE_REGEX_MILLISECONDS, () => matches(text));
    if (found !== undefined) return found;
    throw new InputError(
      `Matching ${globs.join(', ')} did not finish in ${NATIVE_REGEX_MILLISECONDS} ms. Use fewer wildcards.`,
    );
  };
}

/** Matches a path that some glob covers and that no `!glob` takes out. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const included = globs.filter((glob) => glob !== '' && !glob.startsWith('!'));
  if (included.length === 0) return () => false;
  const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const isIncluded = compileGlobs(included, { dot: true });
  const isExcluded = compileGlobs(excluded.filter(Boolean), { dot: true });
  return (path) => isIncluded(path) && !isExcluded(path);
}
