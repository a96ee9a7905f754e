import type { JsonObject } from '../../core/json.js';
import { dictRepr } from '../checks/python.js';
import type {
  ArgumentRule,
  Bounds,
  SemanticRule,
  StepItem,
  StepsRule,
  TextRule,
  TimeRule,
  TurnValidator,
  UsageRule,
} from '../checks/rules.js';
import type { Entry } from './entry.js';

export const TEXT_RULES = ['contains', 'not_contains', 'contains_any', 'equals', 'regex'];
export const MEASURES = ['time', 'usage'];
const LISTS = ['contains', 'not_contains', 'contains_any', 'contains_ordered', 'equals'] as const;
const ITEM_KEYS = ['name', 'input', 'validators'];

export function oldestDialect(entry: Entry, change: string): undefined {
  return entry.error(`This is how Timbal 1.0 wrote it, and Timbal 1.1 changed the format. ${change}`);
}

/** `others` are the other validators that may stand here, for the message about a wrong name. */
export function toTextRule(entry: Entry, others: readonly string[]): TextRule | undefined {
  const name = entry.key;
  if (name === 'contains' || name === 'not_contains' || name === 'contains_any')
    return { name, values: texts(entry) };
  if (name === 'equals')
    return { name, value: entry.text() ?? '', isBoolean: typeof entry.value === 'boolean' };
  if (name === 'exact_output') return oldestDialect(entry, 'Rename "exact_output" to "equals".');
  if (name !== 'regex') return entry.unknown('a validator here', [...TEXT_RULES, ...others]);
  const pattern = entry.pattern();
  return pattern === undefined ? undefined : { name, pattern };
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

/** The validators under `steps.validators`, and those written directly under `steps`. */
export function toStepValidators(steps: Entry): TurnValidator[] {
  return steps
    .map('{validators: {contains: [search]}}')
    .flatMap((field) => (field.key === 'validators' ? nestedIn(field) : field.isSet ? [field] : []))
    .flatMap((entry): TurnValidator[] => {
      if (entry.key === 'semantic') return [{ section: 'steps', rule: toSemanticRule(entry) }];
      if (entry.key === 'usage') return [{ section: 'steps', rule: toUsageRule(entry) }];
      const name = LISTS.find((known) => known === entry.key);
      if (name) return [{ section: 'steps', rule: toStepsRule(name, entry) }];
      if (entry.key === 'time')
        entry.error(
          'Timbal does not time all steps together. Put "time" under one step\'s "validators", or under "output.validators".',
        );
      else if (entry.key !== 'description')
        entry.unknown('a step validator', [...LISTS, 'semantic', 'usage']);
      return [];
    });
}

function nestedIn(validators: Entry): Entry[] {
  return validators.items().length === 0 ? [] : validators.map('{contains: [search]}');
}

function toStepsRule(name: StepsRule['name'], entry: Entry): StepsRule {
  if (!entry.isSet) entry.expected('a list of steps');
  else if (entry.items().length === 0 && name !== 'equals')
    entry.warn(`"${name}" is empty, so it checks nothing. To expect no tool, write "equals: []".`);
  return { name, items: entry.items().map((item) => toStepItem(item, name === 'not_contains')) };
}

function toStepItem(item: Entry, isBan: boolean): StepItem {
  if (!item.isMap) return { tool: item.text() ?? '', arguments: [], shown: '{}', measures: [] };
  const listed = item.get('input').map('{query: refund}');
  const others = item.fields().filter(({ key }) => !ITEM_KEYS.includes(key) && key !== 'description');
  const takesOthers = isBan && listed.length === 0;
  const fields = takesOthers ? others : listed;
  for (const other of takesOthers ? [] : others)
    other.error(
      `"${other.key}" is not a key of a step, so it would check nothing. Put arguments under "input", and "time" or "usage" under "validators".`,
    );
  const measures = item.get('validators').map('{time: {max: 1}}');
  if (isBan) measures[0]?.error('A step that must not happen has no time or usage. Remove its "validators".');
  return {
    tool: item.get('name').text() ?? '',
    arguments: fields.map(toArgumentRule),
    shown: dictRepr(fields.map((field) => [field.key, field.repr()])),
    measures: measures.flatMap((measure) => toMeasure(measure) ?? []),
  };
}

function toArgumentRule(field: Entry): ArgumentRule {
  const { key } = field;
  if (field.has('validators')) {
    const rules = field.get('validators').map('{contains: refund}');
    return { key, rules: rules.flatMap((rule) => toTextRule(rule, []) ?? []) };
  }
  if (field.isMap && field.fields().some((inner) => TEXT_RULES.includes(inner.key)))
    field.warn(
      `"${key}" is compared with this map as a literal. To run it as a check, put it under "validators".`,
    );
  if (!field.isSet) field.warn(`"${key}" is null, which no argument matches. Give it a value, or remove it.`);
  return { key, anyOf: field.strs(), shown: field.str() };
}

/** As summary.json shows them. */
export function expectedSteps(steps: Entry): JsonObject | null {
  if (!steps.isSet) return null;
  const direct = steps.fields().filter((field) => field.key !== 'validators' && field.isSet);
  const shown: JsonObject = Object.fromEntries(direct.map((field) => [field.key, field.json]));
  const rest: JsonObject = {};
  for (const entry of steps.get('validators').fields()) {
    const { key } = entry;
    const items = entry.items().map((item) => (item.isMap ? item.json : { name: item.json }));
    if (key === 'contains' || key === 'not_contains') shown[key] = items;
    else if (key === 'semantic') rest[key] = entry.strs();
    else if (key === 'usage') rest[key] = entry.json;
    else rest[`${key}_steps`] = items;
  }
  return Object.keys(rest).length > 0 ? { ...shown, validators: rest } : shown;
}
