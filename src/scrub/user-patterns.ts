import { createContext, Script } from 'node:vm';
import { StepgateError } from '../core/errors.js';
import type { Finding, Span } from './finding.js';

type Search = (texts: readonly string[]) => Span[][];

const NATIVE_MILLISECONDS = 1000;
const CHARACTERS_A_MILLISECOND = 2000;
const TEXT_ANCHORS: Record<string, string> = { '\\A': '(?<![^])', '\\Z': '(?![^])', '\\z': '(?![^])' };

/** Also reads the leading flags, named groups and anchors that RE2 and Python users write. */
function nativeRegex(pattern: string): RegExp | undefined {
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const source = pattern
    .slice(prefix.length)
    .replace(/\\.|\(\?P<|\(\?P=(\w+)\)/gs, (token: string, group?: string) => {
      if (group) return `\\k<${group}>`;
      return token === '(?P<' ? '(?<' : (TEXT_ANCHORS[token] ?? token);
    });
  for (const mode of /\\p\{/i.test(source) ? ['u'] : ['u', '']) {
    try {
      return new RegExp(source, `g${flags}${mode}`);
    } catch {
      // Unicode mode refuses harmless escapes such as `\-`, so the plain mode is tried next.
    }
  }
  return undefined;
}

function timeLimited(pattern: string, name: string): Search {
  const regex = nativeRegex(pattern);
  if (!regex) throw new StepgateError(`${name} is not a valid regular expression.`);
  const script = new Script('search()');
  const globals = createContext({});
  const spansIn = (text: string): Span[] =>
    Array.from(text.matchAll(regex), ({ index, 0: found }) => ({ start: index, end: index + found.length }));
  return (texts) => {
    const size = texts.reduce((sum, text) => sum + text.length, 0);
    const timeout = NATIVE_MILLISECONDS + Math.floor(size / CHARACTERS_A_MILLISECOND);
    try {
      return script.runInContext(Object.assign(globals, { search: () => texts.map(spansIn) }), { timeout });
    } catch {
      throw new StepgateError(
        `${name} did not finish in ${timeout} ms. ` +
          'Remove its nested repeats, or write it without look-around and back-references.',
      );
    }
  };
}

/** RE2 where it can, as for checks. Errors name a pattern by position, since it may spell out a secret. */
export async function loadPatternFinder(
  patterns: readonly string[],
): Promise<(texts: readonly string[]) => Finding[][]> {
  const { RE2JS } = await import('re2js');
  const searches = patterns.map((pattern, index): Search => {
    try {
      const regex = RE2JS.compile(pattern);
      return (texts) =>
        texts.map((text) => {
          const spans: Span[] = [];
          if (!regex.test(text)) return spans;
          const matcher = regex.matcher(text);
          while (matcher.find()) spans.push({ start: matcher.start(), end: matcher.end() });
          return spans;
        });
    } catch {
      return timeLimited(pattern, `Pattern ${index + 1} of scrub.patterns`);
    }
  });
  return (texts) => {
    const found = searches.map((search) => search(texts));
    return texts.map((_, index) =>
      found
        .flatMap((spans) => spans[index] ?? [])
        .filter(({ start, end }) => end > start)
        .map((span) => ({ ...span, kind: 'custom', byContext: true })),
    );
  };
}
