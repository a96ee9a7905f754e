import type { Matcher } from '../expectation.js';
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

function patternOf(rule: TextRule): Matcher[] {
  return rule.name === 'regex' ? [{ regex: rule.pattern }] : [];
}
