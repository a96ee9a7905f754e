import { memoised } from '../core/collections.js';
import { isObject } from '../core/json.js';
import type { Matcher, StepPattern } from '../match/expectation.js';
import { schemaProblem } from '../match/schema.js';
import type { Loader } from './loader.js';
import { toList, type WrittenMatcher, type WrittenStep } from './schema/values.js';
import type { CaseContext } from './syntax.js';
import { resolveToolName } from './tool-names.js';
import type { At, WrittenFile } from './written-file.js';

/** Reports a map with nothing in it. */
export function requireKeys(file: WrittenFile, at: At, written: object | undefined): void {
  if (written && Object.keys(written).length === 0) {
    file.lacks(at, `"${at.at(-1)}" is empty, so it checks nothing. Fill it in, or remove it.`);
  }
}

export async function toMatcher(
  loader: Loader,
  file: WrittenFile,
  at: At,
  written: WrittenMatcher,
): Promise<Matcher> {
  warnOfLostDigits(file, isObject(written) ? [...at, 'equals'] : at);
  warnOfCurlyQuotes(file, at);
  if (typeof written !== 'object' || written === null || Array.isArray(written)) return { equals: written };
  const { contains, contains_any: containsAny, not_contains: notContains, ...rest } = written;
  requireKeys(file, at, written);
  requireKeys(file, [...at, 'schema'], rest.schema);
  const badSchema = rest.schema && (await schemaProblem(rest.schema));
  if (badSchema) file.error([...at, 'schema'], badSchema);
  if (rest.regex !== undefined) await loader.checkRegex(file, [...at, 'regex'], rest.regex);
  if ((rest.min ?? -Infinity) > (rest.max ?? Infinity)) {
    file.error([...at, 'min'], `"min" is ${rest.min} and "max" is ${rest.max}, so no value can match.`);
  }
  return {
    ...rest,
    ...(contains && { contains: toList(contains) }),
    ...(containsAny && { containsAny: toList(containsAny) }),
    ...(notContains && { notContains: toList(notContains) }),
  };
}

/** A postcode or a phone number would never equal the text that the agent sends. */
function warnOfLostDigits(file: WrittenFile, at: At): void {
  const value = file.valueAt(at);
  const spelling = typeof value === 'number' ? file.placeAt(at)?.text : undefined;
  if (spelling && /^[0+]\d+$/.test(spelling))
    file.warn(at, `${spelling} is read as the number ${value}. If it is text, put it in quotes.`);
}

/** An editor's curly quotes quote nothing, so the check would look for them too. */
function warnOfCurlyQuotes(file: WrittenFile, at: At): void {
  const { inCurlyQuotes, keys, items } = file.placeAt(at) ?? {};
  if (inCurlyQuotes) {
    const message = `The curly quotes in ${file.valueAt(at)} are part of the text that is looked for. Use straight quotes.`;
    warnOnce(file, at, message);
  }
  for (const key of keys?.keys() ?? items?.keys() ?? []) {
    if (key !== 'semantic' && key !== 'schema') warnOfCurlyQuotes(file, [...at, key]);
  }
}

const warningsOf = memoised((_file: WrittenFile) => new Set<string>());

/** For a slip that many cases may repeat. It is said where it first stands. */
export function warnOnce(file: WrittenFile, at: At, message: string): void {
  if (!warningsOf(file).has(message)) file.warn(at, message);
  warningsOf(file).add(message);
}

export async function toArgumentMatchers(
  loader: Loader,
  file: WrittenFile,
  at: At,
  written: Record<string, WrittenMatcher>,
): Promise<Record<string, Matcher>> {
  requireKeys(file, at, written);
  const matchers: [string, Matcher][] = [];
  for (const [name, matcher] of Object.entries(written)) {
    matchers.push([name, await toMatcher(loader, file, [...at, name], matcher)]);
  }
  return Object.fromEntries(matchers);
}

/** What a step is read against. */
export type StepContext = Pick<CaseContext, 'loader' | 'file' | 'offer'>;

export async function toStepPattern(context: StepContext, at: At, step: WrittenStep): Promise<StepPattern> {
  const { loader, file } = context;
  const { name, input, exact, result, times } = typeof step === 'string' ? { name: step } : step;
  const pattern: StepPattern = { name: toolName(context, [...at, 'name'], name) };
  if (input) pattern.input = await toArgumentMatchers(loader, file, [...at, 'input'], input);
  for (const [argument, matcher] of Object.entries(pattern.input ?? {})) {
    resolveSource(context, [...at, 'input', argument], matcher);
  }
  if (exact) pattern.exact = true;
  if (result !== undefined) pattern.result = await toMatcher(loader, file, [...at, 'result'], result);
  if (pattern.result) resolveSource(context, [...at, 'result'], pattern.result);
  if (times !== undefined) pattern.times = times;
  return pattern;
}

export function toolName({ file, offer }: Omit<StepContext, 'loader'>, at: At, written: string): string {
  return resolveToolName(offer, written, (message) => file.warn(at, message));
}

/** Gives `from` the name that its tool's steps will carry. */
export function resolveSource(context: StepContext, at: At, matcher: Matcher): void {
  if (matcher.from) matcher.from = toolName(context, [...at, 'from'], matcher.from);
}
