import type { Json, JsonObject } from '../../core/json.js';
import type { SemanticRule, TextRule, TurnValidator } from '../checks/rules.js';
import type { Entry } from './entry.js';
import {
  MEASURES,
  oldestDialect,
  TEXT_RULES,
  toMeasure,
  toSemanticRule,
  toTextRule,
  toUsageRule,
} from './turn-validators.js';

const TEXT_VALIDATORS = [...TEXT_RULES, 'semantic', 'exact_output'];
const INPUT_VALIDATORS = [...TEXT_VALIDATORS, 'usage'];
const OUTPUT_VALIDATORS = [...TEXT_VALIDATORS, ...MEASURES];
const PROMPT_KEYS = ['prompt', 'text', 'files'];
const CONTENT_KEYS = ['content', 'text'];

/** A key of `input` or `output`, which holds a value, validators or both. */
interface Field {
  key: string;
  value?: Entry;
  rules: Entry[];
}

/** A turn's `input` or `output`. */
export interface TurnPart {
  /** The texts and `@files` of its message. */
  items: Entry[];
  /** The agent's other keyword arguments. */
  params: Entry[];
  validators: TurnValidator[];
  /** As summary.json shows it. */
  shown: Json;
}

function toField(entry: Entry, validators: readonly string[]): Field {
  const { key } = entry;
  const value = [entry.get('value'), entry.get('content')].find(({ isSet }) => isSet);
  if (entry.has('validators')) return { key, value, rules: entry.get('validators').map('{contains: text}') };
  if (!validators.some((name) => entry.has(name)))
    return { key, value: entry.isSet ? entry : undefined, rules: [] };
  return { key, value, rules: entry.fields().filter((field) => field.key !== value?.key) };
}

/** Its keys, those under `validators` among them, and the validators that belong to no key. */
function split(part: Entry, validators: readonly string[]): { fields: Field[]; own: Entry[] } {
  const nested = part.get('validators').map('{usage: {…}}');
  const isKey = (entry: Entry): boolean => entry.isMap && !MEASURES.includes(entry.key);
  const written = part.fields().filter(({ key }) => key !== 'validators');
  return {
    fields: [...written, ...nested.filter(isKey)].map((entry) => toField(entry, validators)),
    own: nested.filter((entry) => !isKey(entry)),
  };
}

export function toInput(input: Entry): TurnPart {
  if (!input.isMap) return plainPart(input, 'prompt');
  const { fields, own } = split(input, INPUT_VALIDATORS);
  const items = PROMPT_KEYS.flatMap((name) =>
    fields.flatMap(({ key, value }) => (key === name && value?.items()) || []),
  );
  const prompt = items.map((item) => item.str());
  const validators: TurnValidator[] = [];
  const shown = new Map<string, Json>(items.length > 0 ? [['prompt', prompt]] : []);
  const params: Entry[] = [];
  for (const { key: written, value, rules } of fields) {
    const key = PROMPT_KEYS.includes(written) ? 'prompt' : written;
    if (value && key !== 'prompt') {
      params.push(input.get(key));
      shown.set(key, value.json);
    }
    const given =
      key === 'prompt'
        ? prompt.join(' ')
        : fields.find((field) => field.key === key && field.value)?.value?.str();
    for (const entry of rules) {
      const rule = toContentRule(entry);
      if (rule) validators.push({ section: 'input', key, given, rule });
    }
    if (rules.length > 0) shown.set(key, withValidators('value', shown.get(key), rules));
  }
  for (const entry of own) {
    if (entry.key === 'usage') validators.unshift({ section: 'input', rule: toUsageRule(entry) });
    else
      entry.error(`"input.validators" takes only "usage". Put "${entry.key}" under the key that it checks.`);
    shown.set(entry.key, withValidators('value', undefined, [entry]));
  }
  return { items, params, validators, shown: Object.fromEntries(shown) };
}

export function paramValue(param: Entry): Json {
  return toField(param, INPUT_VALIDATORS).value?.json ?? null;
}

export function toOutput(output: Entry): TurnPart {
  if (!output.isMap) return plainPart(output, 'content');
  const { fields, own } = split(output, OUTPUT_VALIDATORS);
  const part: TurnPart = { items: [], params: [], validators: [], shown: null };
  const shown = new Map<string, Json>();
  const add = (entry: Entry): void => {
    const rule = MEASURES.includes(entry.key) ? toMeasure(entry) : toContentRule(entry, MEASURES);
    if (rule) part.validators.push({ section: 'output', rule });
  };
  for (const entry of own) {
    if (!TEXT_VALIDATORS.includes(entry.key)) add(entry);
    else
      oldestDialect(
        entry,
        `Move "${entry.key}" from "output.validators" to "output.content.validators". Step arguments now match whole values, and only the last turn runs.`,
      );
  }
  for (const { key, value, rules } of fields) {
    if (value) shown.set(key, key === 'content' ? value.strs() : value.json);
    if (rules.length > 0)
      shown.set(key, withValidators(key === 'content' ? key : 'value', shown.get(key), rules));
    if (!CONTENT_KEYS.includes(key)) {
      const entry = rules[0] ?? output.get(key);
      const message = `Nothing under "output.${key}" is ever checked. Put validators under "output.content", and "time" or "usage" under "output.validators".`;
      if (rules.length > 0 || OUTPUT_VALIDATORS.includes(key)) entry.error(message);
      else entry.warn(message);
      continue;
    }
    if (value?.isMap)
      for (const field of value.fields())
        field.unknown('a validator', ['validators', ...TEXT_RULES, 'semantic']);
    part.items.push(...(value?.items() ?? []));
    rules.forEach(add);
  }
  for (const entry of own) shown.set(entry.key, withValidators('value', undefined, [entry]));
  return { ...part, shown: Object.fromEntries(shown) };
}

/** `others` are the other validators that may stand here. */
function toContentRule(entry: Entry, others: readonly string[] = []): TextRule | SemanticRule | undefined {
  return entry.key === 'semantic' ? toSemanticRule(entry) : toTextRule(entry, ['semantic', ...others]);
}

function plainPart(entry: Entry, key: string): TurnPart {
  const shown = entry.isSet ? { [key]: entry.strs() } : null;
  return { items: entry.items(), params: [], validators: [], shown };
}

function withValidators(name: string, value: Json | undefined, rules: readonly Entry[]): JsonObject {
  const shown = (rule: Entry): Json => (/contains|semantic/.test(rule.key) ? rule.strs() : rule.json);
  const validators = Object.fromEntries(rules.map((rule) => [rule.key, shown(rule)]));
  return value === undefined ? { validators } : { [name]: value, validators };
}
