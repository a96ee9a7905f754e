import { sum } from '../core/collections.js';
import { StepgateError } from '../core/errors.js';
import { NATIVE_REGEX_MILLISECONDS, nativeRegex, SLOW_REGEX_ADVICE, withinTime } from '../core/patterns.js';
import type { Finding, TextRange } from './finding.js';

type Search = (texts: readonly string[]) => TextRange[][];

const CHARACTERS_A_MILLISECOND = 2000;

function timeLimited(pattern: string, name: string): Search {
  const regex = nativeRegex(pattern, 'g');
  if ('fault' in regex) throw new StepgateError(`${name} is not a valid regular expression.`);
  const spansIn = (text: string): TextRange[] =>
    Array.from(text.matchAll(regex), ({ index, 0: found }) => ({ start: index, end: index + found.length }));
  return (texts) => {
    const size = sum(texts.map((text) => text.length));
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
          const spans: TextRange[] = [];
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
