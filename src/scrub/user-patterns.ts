import { StepgateError } from '../core/errors.js';
import {
  NATIVE_REGEX_MILLISECONDS,
  nativeRegex,
  SLOW_REGEX_ADVICE,
  withinTime,
} from '../core/native-regex.js';
import type { Finding, Span } from './finding.js';

type Search = (texts: readonly string[]) => Span[][];

const CHARACTERS_A_MILLISECOND = 2000;

function timeLimited(pattern: string, name: string): Search {
  const regex = nativeRegex(pattern, 'g');
  if ('fault' in regex) throw new StepgateError(`${name} is not a valid regular expression.`);
  const spansIn = (text: string): Span[] =>
    Array.from(text.matchAll(regex), ({ index, 0: found }) => ({ start: index, end: index + found.length }));
  return (texts) => {
    const size = texts.reduce((sum, text) => sum + text.length, 0);
    const timeout = NATIVE_REGEX_MILLISECONDS + Math.floor(size / CHARACTERS_A_MILLISECOND);
    const spans = withinTime(timeout, () => texts.map(spansIn));
    if (!spans) throw new StepgateError(`${name} did not finish in ${timeout} ms. ${SLOW_REGEX_ADVICE}`);
    return spans;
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
