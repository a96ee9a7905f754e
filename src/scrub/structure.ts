import { HARMLESS_PASS } from './assignments.js';

/** Gives the text that takes a string's place. `label` names the field that holds it. */
type Rewrite = (text: string, label: string) => string;

/** Below these fields, keys and values alike were written by a model, a tool or a user. */
const FOREIGN_FIELDS = new Set([
  'input',
  'result',
  'output',
  'files',
  'meters',
  'vars',
  'arguments',
  'native',
  'origin',
  'inputText',
]);
const OWN_NAME = /^[A-Za-z_]{1,24}$/;
const WORD = /^[a-z][A-Za-z_.-]{0,23}$/;
const COMMIT = /^(?:[\da-f]{40}|[\da-f]{64})$/;
const CHECK_ID = /^[\w.[\]-]{1,120}$/;
const WORD_FIELDS =
  'status op dimension fault kind type mode confidence change examChange failOn format severity section';

/** Fields that code reads. One is left alone only while its value has the form that we give it. */
const OWN_VALUES = new Map<string, RegExp>([
  ...WORD_FIELDS.split(' ').map((field): [string, RegExp] => [field, WORD]),
  ['verdict', /^(?:PASS|FLAG|FAIL|ERROR)$/],
  ['withoutKey', /^(?:FLAG|ERROR)$/],
  ['run', /^[\da-f]{32}$/],
  ['base', COMMIT],
  ['head', COMMIT],
  ['createdAt', /^\d{4}-\d\d-\d\dT[\d:.]{8,12}Z$/],
]);

/** None of our own counts comes near, and every card number is larger. */
const LARGEST_OWN_NUMBER = 1e12;

function isOwnValue(parent: object, key: string, value: unknown): boolean {
  if (typeof value !== 'string') return false;
  const form = key === 'id' && 'dimension' in parent ? CHECK_ID : OWN_VALUES.get(key);
  return form?.test(value) ?? false;
}

const ENDS_IN_PASS = new RegExp(`${HARMLESS_PASS}$`, 'i');

/** The names that a field goes by when it is the value of a pair, as in lists of headers and of variables. */
function namesOfPair(parent: Record<string, unknown>, key: string): string[] {
  if (key.toLowerCase() !== 'value' || typeof parent[key] === 'object') return [];
  return [parent.name, parent.Name, parent.key, parent.Key].filter(
    (name): name is string => typeof name === 'string' && !ENDS_IN_PASS.test(name),
  );
}

/**
 * Copies plain data, passing each text through `rewrite`, and leaving out only our own structure.
 * That is told by position: `status` is ours on a case, and a model's inside a step's `input`.
 */
export function mapText(root: unknown, rewrite: Rewrite, finished: WeakSet<object>): unknown {
  function copy(value: unknown, label: string, isForeign: boolean): unknown {
    if (typeof value === 'string') return rewrite(value, label);
    if (typeof value === 'number' && (isForeign || value >= LARGEST_OWN_NUMBER)) {
      const text = rewrite(String(value), label);
      return text === String(value) ? value : text;
    }
    if (typeof value !== 'object' || value === null || finished.has(value)) return value;
    if (Array.isArray(value)) return value.map((item) => copy(item, label, isForeign));
    if (value instanceof Date) return value.toJSON();
    return copyObject(value as Record<string, unknown>, isForeign);
  }

  function copyObject(source: Record<string, unknown>, isForeign: boolean): object {
    const fields = new Map<string, unknown>();
    for (const [key, value] of Object.entries(source)) {
      if (value === undefined) continue;
      let name = !isForeign && OWN_NAME.test(key) ? key : rewrite(key, '');
      // Two keys can share a placeholder, and neither entry may be lost.
      while (fields.has(name)) name += '~';
      // A pair's value is read under the name that the pair gives it, and then like any other field.
      const item = namesOfPair(source, key).reduce<unknown>((read, own) => copy(read, own, isForeign), value);
      fields.set(name, isForeign ? copy(item, key, true) : copyOwnField(source, key, item));
    }
    return Object.fromEntries(fields);
  }

  function copyOwnField(source: Record<string, unknown>, key: string, value: unknown): unknown {
    // The two sides of a changed argument, which `key` names.
    if ((key === 'base' || key === 'head') && typeof source.key === 'string')
      return copy(value, source.key, true);
    return isOwnValue(source, key, value) ? value : copy(value, key, FOREIGN_FIELDS.has(key));
  }

  return copy(root, '', false);
}
