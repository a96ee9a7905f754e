import type { RegexEngine } from '../regex.js';
import { fromPythonRegex } from './python-regex.js';
import type { TextRule } from './turn-rules.js';

export const NO_TEXT = 'Message does not contain any text to validate.';

/** Timbal's explanation of the first miss, or undefined when the rule holds. */
export function textMiss(rule: TextRule, untrimmed: string, regex: RegexEngine): string | undefined {
  const text = untrimmed.trim();
  if (text === '') return NO_TEXT;
  switch (rule.name) {
    case 'contains': {
      const lower = text.toLowerCase();
      const absent = rule.values.find((value) => !lower.includes(value.toLowerCase()));
      return absent === undefined ? undefined : `Message does not contain '${absent}'.`;
    }
    case 'not_contains': {
      const present = rule.values.find((value) => text.includes(value));
      return present === undefined ? undefined : `Message contains '${present}'.`;
    }
    case 'contains_any':
      if (rule.values.some((value) => text.includes(value))) return undefined;
      return `Message does not contain any of: '${rule.values.join("', '")}'.`;
    case 'equals': {
      const expected = rule.value.trim();
      const spellings = rule.isBoolean ? [expected.toLowerCase(), expected === 'True' ? '1' : '0'] : [];
      if (text === expected || spellings.includes(text.toLowerCase())) return undefined;
      return `Message does not exactly match expected output. Expected: '${expected}', Got: '${text}'`;
    }
    case 'regex':
      if (regex(fromPythonRegex(rule.pattern)).test(text)) return undefined;
      return `Message does not match regex '${rule.pattern}'.`;
  }
}
