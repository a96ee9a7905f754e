import type { Bounds, SemanticRule, TextRule, TimeRule, UsageRule } from '../checks/rules.js';
import type { Entry, Reading } from './entry.js';

export const TEXT_RULES = ['contains', 'not_contains', 'contains_any', 'equals', 'regex'];
export const MEASURES = ['time', 'usage'];

export function oldestDialect(entry: Entry, change: string): undefined {
  return entry.error(`This is how Timbal 1.0 wrote it, and Timbal 1.1 changed the format. ${change}`);
}

/** `others` are the other validators that may stand here, for the message about a wrong name. */
export function toTextRule(reading: Reading, entry: Entry, others: readonly string[]): TextRule | undefined {
  const name = entry.key;
  if (name === 'contains' || name === 'not_contains' || name === 'contains_any')
    return { name, values: texts(entry) };
  if (name === 'equals')
    return { name, value: entry.text() ?? '', isBoolean: typeof entry.value === 'boolean' };
  if (name === 'exact_output') return oldestDialect(entry, 'Rename "exact_output" to "equals".');
  if (name !== 'regex') return entry.unknown('a validator here', [...TEXT_RULES, ...others]);
  const pattern = entry.text();
  if (pattern === undefined) return undefined;
  reading.patterns.push(entry);
  return { name, pattern };
}

export function toSemanticRule(entry: Entry): SemanticRule {
  return { name: 'semantic', references: texts(entry) };
}

export function toMeasure(entry: Entry): TimeRule | UsageRule | undefined {
  if (entry.key === 'usage') return toUsageRule(entry);
  if (entry.key === 'time') return { name: 'time', ...toBounds(entry, ['min', 'max']) };
  return entry.unknown('a validator here', MEASURES);
}

export function toUsageRule(entry: Entry): UsageRule {
  const example = '{"gpt-4.1-mini:output_text_tokens": {max: 500}}';
  if (entry.isList) oldestDialect(entry, `Write "usage" under "output.validators", as in ${example}.`);
  else if (entry.fields().length === 0) entry.expected(`limits, as in ${example}`);
  const limits = entry.fields().map((limit) => {
    const { key } = limit;
    if (key.includes(':')) return { key, ...toBounds(limit, ['min', 'max', 'equals']) };
    limit.error(`The usage key "${key}" must be "model:metric", as in ${example}.`);
    return { key };
  });
  return { name: 'usage', limits };
}

function toBounds(entry: Entry, names: readonly (keyof Bounds)[]): Bounds {
  const bounds: Bounds = {};
  const fields = entry.fields().filter(({ isSet }) => isSet);
  if (fields.length === 0) entry.expected(`at least one of ${names.join(', ')}`);
  for (const field of fields) {
    const name = names.find((known) => known === field.key) ?? field.unknown('a bound', names);
    if (name) bounds[name] = field.number();
  }
  return bounds;
}

function texts(entry: Entry): string[] {
  if (entry.items().length === 0)
    entry.error(`"${entry.key}" is empty, so it would check nothing. Give it a value.`);
  return entry.strs();
}
