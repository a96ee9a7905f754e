import { failureOf } from '../core/async.js';
import { getOrAdd } from '../core/collections.js';
import { TrialError } from '../core/errors.js';
import { NATIVE_REGEX_MILLISECONDS, nativeRegex, SLOW_REGEX_ADVICE, withinTime } from '../core/patterns.js';

export interface Regex {
  test(text: string): boolean;
}

/** Throws a non-retryable TrialError for a pattern that is not valid. */
export type RegexEngine = (pattern: string) => Regex;

const compiled = new Map<string, Regex>();

/** RE2, which runs in linear time. What it lacks, such as look-around, runs natively under a time limit. */
export async function loadRegexEngine(): Promise<RegexEngine> {
  const { RE2JS } = await import('re2js');
  return (pattern) =>
    getOrAdd(compiled, pattern, () => {
      try {
        return RE2JS.compile(pattern);
      } catch {
        return timeLimited(pattern);
      }
    });
}

/** A sentence on why the pattern cannot be used, or undefined when it can. */
export async function regexProblem(pattern: string): Promise<string | undefined> {
  const failure = await failureOf(loadRegexEngine().then((compile) => compile(pattern)));
  return failure?.message;
}

function timeLimited(pattern: string): Regex {
  const regex = nativeRegex(pattern);
  if ('fault' in regex)
    throw new TrialError(`'${pattern}' is not a valid regular expression: ${regex.fault}.`, false);
  return {
    test(text: string): boolean {
      const matches = withinTime(NATIVE_REGEX_MILLISECONDS, () => regex.test(text));
      if (matches !== undefined) return matches;
      const fault = `The regular expression '${pattern}' did not finish in ${NATIVE_REGEX_MILLISECONDS} ms.`;
      throw new TrialError(`${fault} ${SLOW_REGEX_ADVICE}`, false);
    },
  };
}
