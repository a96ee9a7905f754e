import { createContext, Script } from 'node:vm';
import picomatch from 'picomatch';
import { InputError, messageOf } from './errors.js';

/** RE2 runs users' patterns in linear time. What it lacks, such as look-around, runs natively for this long. */
export const NATIVE_REGEX_MILLISECONDS = 1000;
export const SLOW_REGEX_ADVICE =
  'Remove its nested repeats, or write it without look-around and back-references.';

const TEXT_ANCHORS: Record<string, string> = { '\\A': '(?<![^])', '\\Z': '(?![^])', '\\z': '(?![^])' };

/** Also reads the leading flags, named groups and anchors that RE2 and Python users write. */
export function nativeRegex(pattern: string, moreFlags = ''): RegExp | { fault: string } {
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const source = pattern
    .slice(prefix.length)
    .replace(/\\.|\(\?P<|\(\?P=(\w+)\)/gs, (token: string, group?: string) => {
      if (group) return `\\k<${group}>`;
      return token === '(?P<' ? '(?<' : (TEXT_ANCHORS[token] ?? token);
    });
  let fault = '';
  // Unicode mode refuses harmless escapes such as `\-`, but without it `\p{L}` would silently mean "p{L}".
  for (const mode of /\\p\{/i.test(source) ? ['u'] : ['u', '']) {
    try {
      return new RegExp(source, flags + moreFlags + mode);
    } catch (error) {
      fault = messageOf(error).split(': ').at(-1) ?? '';
    }
  }
  return { fault };
}

let sandbox: { script: Script; globals: object } | undefined;

/** The work's result, or undefined when it runs out of time. */
export function withinTime<T>(milliseconds: number, work: () => T): T | undefined {
  sandbox ??= { script: new Script('work()'), globals: createContext({}) };
  try {
    return sandbox.script.runInContext(Object.assign(sandbox.globals, { work }), { timeout: milliseconds });
  } catch {
    return undefined;
  }
}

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
