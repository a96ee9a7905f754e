import { asText, objectAt } from '../../core/json.js';
import { count, listOf } from '../../core/wording.js';
import type { Assertion, AssertionSet } from './assertion.js';

export const DEFAULT_DISTANCE = 5;
export const DEFAULT_SIMILARITY = 0.75;

export const quotedList = (items: readonly unknown[]): string =>
  items.map((item) => JSON.stringify(item)).join(', ');

const oneOf = (items: readonly unknown[]): string =>
  `${items.length > 1 ? 'any of ' : ''}${quotedList(items)}`;

function wordBounds({ value }: Assertion): string {
  const { min, max } = objectAt(value);
  if (max === undefined) return `at least ${count(Number(min), 'word')}`;
  const most = count(Number(max), 'word');
  if (min === undefined) return `at most ${most}`;
  return min === max ? most : `${min} to ${most}`;
}

/** Finishes "The output must …", without the assertion's `not-`. */
function demandOf(assertion: Assertion): string {
  const { type, value, threshold } = assertion;
  const items = Array.isArray(value) ? value : [value];
  const fitting = value ? ' that fits the schema' : '';
  switch (type) {
    case 'equals':
      return `equal ${JSON.stringify(value)}`;
    case 'starts-with':
      return `start with ${JSON.stringify(value)}`;
    case 'regex':
      return `match /${value}/`;
    case 'is-json':
      return `be JSON${fitting}`;
    case 'contains-json':
      return `contain JSON${fitting}`;
    case 'levenshtein':
      return `be within ${count(threshold ?? DEFAULT_DISTANCE, 'edit')} of ${JSON.stringify(value)}`;
    case 'similar':
    case 'similar:dot':
      return `reach a similarity of ${threshold ?? DEFAULT_SIMILARITY} to ${oneOf(items)}`;
    case 'similar:euclidean':
      return `be within a distance of ${threshold ?? DEFAULT_SIMILARITY} from ${oneOf(items)}`;
    case 'word-count':
      return `have ${wordBounds(assertion)}`;
    case 'latency':
      return `come within ${threshold} ms`;
    case 'javascript':
      return assertion.metric ? 'pass its JavaScript' : `pass the JavaScript: ${asText(value).trim()}`;
    case 'factuality':
      return `agree with: ${asText(value).trim()}`;
    case 'g-eval':
      return `meet: ${items.map((item) => asText(item).trim()).join('; ')}`;
    case 'llm-rubric':
    case 'model-graded-closedqa':
      return `meet: ${asText(value).trim() || 'the rubricPrompt'}`;
    default: {
      const how = items.length > 1 ? `${type.slice(-3)} of ` : '';
      return `contain ${how}${quotedList(items)}${type.startsWith('i') ? ' in any letter case' : ''}`;
    }
  }
}

/** As in `must not contain "sorry"`. */
export function expectationOf(item: Assertion | AssertionSet): string {
  if (!('members' in item)) return `must ${item.isNegated ? 'not ' : ''}${demandOf(item)}`;
  const members = listOf(item.members.map((member) => `(${expectationOf(member)})`));
  return item.threshold === undefined ? members : `must score at least ${item.threshold} over ${members}`;
}

export function labelOf(item: Assertion | AssertionSet): string {
  return `${item.metric ?? 'output'}: ${expectationOf(item)}`;
}
