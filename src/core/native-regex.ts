import { createContext, Script } from 'node:vm';
import { messageOf } from './errors.js';

// RE2 runs users' patterns in linear time. What it lacks, such as look-around, runs on these.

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
