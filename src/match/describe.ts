import type { Json } from '../core/json.js';
import { count } from '../core/wording.js';
import type { Step } from '../schema/trace.js';
import type { Matcher, StepPattern } from './expectation.js';

/** Text is neither escaped nor shortened, so that the scrubber still recognises a secret in it. */
export function quote(value: Json): string {
  return typeof value === 'string' ? `'${value}'` : JSON.stringify(value);
}

/** Completes a sentence about a value: "contains 'refund' and is at most 5". */
export function describeMatcher(matcher: Matcher): string {
  const { equals, contains, containsAny, notContains, regex, notRegex, min, max, schema, from, semantic } =
    matcher;
  const parts = [
    equals !== undefined && `equals ${quote(equals)}`,
    contains && `contains ${contains.map(quote).join(' and ')}`,
    containsAny && `contains ${containsAny.map(quote).join(' or ')}`,
    notContains && `does not contain ${notContains.map(quote).join(' or ')}`,
    regex !== undefined && `matches /${regex}/`,
    notRegex !== undefined && `does not match /${notRegex}/`,
    min !== undefined && `is at least ${min}`,
    max !== undefined && `is at most ${max}`,
    schema && 'fits the schema',
    from !== undefined && `comes from an earlier result of '${from}'`,
    semantic !== undefined && `satisfies '${semantic}'`,
  ];
  return parts.filter(Boolean).join(' and ') || 'is present';
}

/** " where query contains 'refund'", or nothing for a pattern that only names a tool. */
export function describeConditions({ input = {}, exact, result }: StepPattern): string {
  const parts = Object.entries(input).map(([key, matcher]) => `${key} ${describeMatcher(matcher)}`);
  if (exact) parts.push(parts.length > 0 ? 'there is no other argument' : 'there is no argument');
  if (result) parts.push(`the result ${describeMatcher(result)}`);
  return parts.length > 0 ? ` where ${parts.join(' and ')}` : '';
}

export function describePattern(pattern: StepPattern): string {
  const times = pattern.times === undefined ? '' : ` exactly ${count(pattern.times, 'time')}`;
  return `${pattern.name}${times}${describeConditions(pattern)}`;
}

export function describeCalls(steps: readonly Step[]): string {
  return steps.length > 0
    ? `Tools called: ${steps.map(({ tool }) => tool).join(', ')}.`
    : 'No tool was called.';
}
