import type { Bounds, TurnValidator } from '../../match/timbal/turn-rules.js';

const STEP_VERBS = {
  contains: 'calls',
  not_contains: 'does not call',
  contains_any: 'calls one of',
  contains_ordered: 'calls, in order,',
  equals: 'calls exactly',
};

export function turnLabel(validator: TurnValidator): string {
  const { section, rule } = validator;
  if ('items' in rule)
    return `${STEP_VERBS[rule.name]} ${rule.items.map(({ tool }) => tool).join(', ') || 'no tool'}`;
  const subject = 'key' in validator ? `input ${validator.key}` : section;
  switch (rule.name) {
    case 'time':
      return `seconds: ${describeBounds(rule)}`;
    case 'usage':
      return `${subject} usage: ${rule.limits.map((limit) => `${limit.key} ${describeBounds(limit)}`).join('; ')}`;
    case 'semantic':
      return `${subject}: ${rule.references.join(' | ')}`;
    case 'equals':
      return `${subject} equals '${rule.value}'`;
    case 'regex':
      return `${subject} matches '${rule.pattern}'`;
    default:
      return `${subject} ${rule.name} '${rule.values.join("', '")}'`;
  }
}

function describeBounds(bounds: Bounds): string {
  return (['equals', 'min', 'max'] as const)
    .flatMap((name) => (bounds[name] === undefined ? [] : `${name} ${bounds[name]}`))
    .join(', ');
}
