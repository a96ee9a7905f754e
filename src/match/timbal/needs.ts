import type { Matcher } from '../expectation.js';
import type { SpanValidator } from './span-rules.js';
import type { TextRule, TurnValidator } from './turn-rules.js';

/** Stand-ins that tell the grader which engines to load, and whether a judge is asked. */
export function turnNeeds(validators: readonly TurnValidator[]): Matcher[] {
  return validators.flatMap(({ rule }): Matcher[] => {
    if (rule.name === 'semantic') return rule.references.map((semantic) => ({ semantic }));
    if (!('items' in rule)) return rule.name === 'regex' ? patternOf(rule) : [];
    const checked = rule.items.flatMap((item) => item.arguments);
    return checked.flatMap((argument) => ('rules' in argument ? argument.rules.flatMap(patternOf) : []));
  });
}

export function spanNeeds(validators: readonly SpanValidator[]): Matcher[] {
  return validators.flatMap(({ test }): Matcher[] => {
    if (test.name === 'judged') return test.criteria.map(({ statement }) => ({ semantic: statement }));
    return test.name === 'pattern' ? [{ regex: test.text }] : [];
  });
}

function patternOf(rule: TextRule): Matcher[] {
  return rule.name === 'regex' ? [{ regex: rule.pattern }] : [];
}
