import { createContext, Script } from 'node:vm';
import { messageOf, TrialError } from '../core/errors.js';

export interface Regex {
  test(text: string): boolean;
}

/** Throws a non-retryable TrialError for a pattern that is not valid. */
export type RegexEngine = (pattern: string) => Regex;

const NATIVE_MILLISECONDS = 1000;
const TEXT_ANCHORS: Record<string, string> = { '\\A': '(?<![^])', '\\Z': '(?![^])', '\\z': '(?![^])' };

let engine: Promise<RegexEngine> | undefined;

/** RE2, which runs in linear time. What it lacks, such as look-around, runs natively under a time limit. */
export function loadRegexEngine(): Promise<RegexEngine> {
  engine ??= import('re2js').then(({ RE2JS }) => {
    const compiled = new Map<string, Regex>();
    const compile = (pattern: string): Regex => {
      try {
        return RE2JS.compile(pattern);
      } catch {
        return timeLimited(pattern, nativeRegex(pattern));
      }
    };
    return (pattern: string): Regex => {
      const regex = compiled.get(pattern) ?? compile(pattern);
      compiled.set(pattern, regex);
      return regex;
    };
  });
  return engine;
}

/** A sentence on why the pattern cannot be used, or undefined when it can. */
export async function regexProblem(pattern: string): Promise<string | undefined> {
  const compile = await loadRegexEngine();
  try {
    compile(pattern);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Also reads the leading flags, named groups and anchors that RE2 and Python users write. */
function nativeRegex(pattern: string): RegExp {
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const source = pattern
    .slice(prefix.length)
    .replace(/\\.|\(\?P<|\(\?P=(\w+)\)/gs, (token: string, group?: string) => {
      if (group) return `\\k<${group}>`;
      return token === '(?P<' ? '(?<' : (TEXT_ANCHORS[token] ?? token);
    });
  // Unicode mode refuses harmless escapes such as `\-`, but without it `\p{L}` would silently mean "p{L}".
  const modes = /\\p\{/i.test(source) ? ['u'] : ['u', ''];
  let reason = '';
  for (const mode of modes) {
    try {
      return new RegExp(source, flags + mode);
    } catch (error) {
      reason = messageOf(error).split(': ').at(-1) ?? '';
    }
  }
  throw new TrialError(`'${pattern}' is not a valid regular expression: ${reason}.`, false);
}

let sandbox: { script: Script; globals: object } | undefined;

function timeLimited(pattern: string, regex: RegExp): Regex {
  return {
    test(text: string): boolean {
      sandbox ??= { script: new Script('regex.test(text)'), globals: createContext({}) };
      try {
        const globals = Object.assign(sandbox.globals, { regex, text });
        return sandbox.script.runInContext(globals, { timeout: NATIVE_MILLISECONDS }) === true;
      } catch {
        throw new TrialError(
          `The regular expression '${pattern}' did not finish in ${NATIVE_MILLISECONDS} ms. ` +
            'Remove its nested repeats, or write it without look-around and back-references.',
          false,
        );
      }
    },
  };
}
