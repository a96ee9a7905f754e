import { type Json, mapLeaves } from '../core/json.js';
import { escapeRegex } from '../match/pattern.js';
import type { CaseSpec } from '../suite/suite.js';
import { fillVariables } from './prompt.js';

const PLACEHOLDER = /\{\{[^{}]*\}\}/g;
const PATTERN_KEYS = new Set(['regex', 'notRegex', 'pattern']);

/** Checks or matchers with their `{{placeholders}}` filled. In a regular expression a value stands for itself. */
export function withVariables<T>(written: T, vars: CaseSpec['vars']): T {
  const fill = (leaf: Json, key: string): Json => {
    if (typeof leaf !== 'string') return leaf;
    if (!PATTERN_KEYS.has(key)) return fillVariables(leaf, vars);
    return leaf.replace(PLACEHOLDER, (placeholder) => {
      const value = fillVariables(placeholder, vars);
      return value === placeholder ? placeholder : escapeRegex(value);
    });
  };
  return Object.keys(vars).length === 0 ? written : (mapLeaves(written as Json, fill) as T);
}
