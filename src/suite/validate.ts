import type { z } from 'zod';
import { isObject, type Json } from '../core/json.js';
import { likelyName, suggest } from './likely-name.js';
import { type At, type WrittenFile, writtenKey } from './written-file.js';

type Issue = z.core.$ZodIssue;
/** A zod issue outside any union, or the kinds of value that a union would have taken. */
type Fault = { at: At; issue?: Issue; expected?: string[] };

const PLAIN_NUMBER = /^-?\d{1,15}(\.\d+)?$/;
const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
  record: 'a map',
};
/** Keys that are easily written a level too high, and where each belongs. */
const HOMES = new Map([
  ['exact', 'in one step, as in "steps: {contains: [{name: …, input: …, exact: true}]}"'],
  ['every_turn', `in a case's "output", beside its matchers`],
  ['real_tools', `in the suite's "host", beside "run"`],
]);

/**
 * Reports everything that the schema rejects and returns the rest, so that later checks can report too.
 * A number or boolean where text is expected becomes its text as written, and a quoted number
 * where a number is expected becomes that number.
 */
export function validate<T>(file: WrittenFile, schema: z.ZodType<T>, root: At = []): T | undefined {
  let reported = false;
  for (;;) {
    const result = schema.safeParse(file.valueAt(root));
    if (result.success) return file.restoreKeys(result.data);
    const faults = faultsOf(file, result.error.issues, root);
    const converted = faults.filter((fault) => convertToExpected(file, fault));
    if (converted.length > 0) continue;
    if (!reported) report(file, faults);
    reported = true;
    const rejected = faults.flatMap(({ at, issue }): At[] => {
      if (issue?.code === 'unrecognized_keys') return issue.keys.map((key) => [...at, key]);
      return [file.valueAt(at) === undefined ? at.slice(0, -1) : at];
    });
    if (rejected.some((at) => at.length <= root.length)) return undefined;
    file.remove(rejected);
  }
}

function faultsOf(file: WrittenFile, issues: readonly Issue[], root: At): Fault[] {
  return issues.flatMap((issue): Fault[] => {
    const at = [...root, ...(issue.path as At)];
    if (issue.code === 'invalid_type') return [{ at, expected: [issue.expected] }];
    if (issue.code === 'invalid_value' && typeof file.valueAt(at) === 'object') {
      return [{ at, expected: issue.values.map((value) => JSON.stringify(value)) }];
    }
    if (issue.code !== 'invalid_union') return [{ at, issue }];
    // The branches of our unions differ in kind, so the written kind tells which was meant.
    const branches = issue.errors.map((errors) => faultsOf(file, errors, at));
    const isOtherKind = (fault: Fault): boolean =>
      fault.at.length === at.length && fault.expected !== undefined;
    const meant = branches.find((faults) => !faults.some(isOtherKind));
    return meant ?? [{ at, expected: branches.flat().flatMap((fault) => fault.expected ?? []) }];
  });
}

/** Rewrites the value in the file, if it can be read as the kind that is expected. */
function convertToExpected(file: WrittenFile, { at, expected = [] }: Fault): boolean {
  const value = file.valueAt(at);
  if (expected.includes('string') && (typeof value === 'number' || typeof value === 'boolean')) {
    file.replace(at, file.placeAt(at)?.text ?? String(value));
    return true;
  }
  if (!expected.includes('number') || typeof value !== 'string' || !PLAIN_NUMBER.test(value)) return false;
  file.replace(at, Number(value));
  return true;
}

function report(file: WrittenFile, faults: Fault[]): void {
  const explained = new Set<string>();
  for (const { at, issue } of faults) {
    if (issue?.code !== 'unrecognized_keys') continue;
    const known = issue.message.split(' ');
    const isMatcher = known.includes('regex');
    for (const key of issue.keys) {
      const likely = likelyName(key, known);
      const hint = isMatcher && !likely ? ' A map is always matchers: write an object under "equals".' : '';
      const where = at.length > 0 ? ` in ${placeOf(at)}` : '';
      const home = isMatcher ? undefined : HOMES.get(key);
      const advice = home ? `It belongs ${home}.` : suggest(key, known) + hint;
      file.error([...at, key], `Unknown key "${writtenKey(key)}"${where}. ${advice}`);
      // The key that was meant is then not reported as missing too.
      const keys = file.placeAt(at)?.keys;
      if (likely && !keys?.has(likely))
        keys?.set(likely, { line: file.lineAt([...at, key]), unreadable: true, damaged: true });
    }
  }
  for (const fault of faults) {
    const id = JSON.stringify(fault.at);
    if (fault.issue?.code === 'unrecognized_keys' || explained.has(id) || file.placeAt(fault.at)?.unreadable)
      continue;
    explained.add(id);
    file.error(
      fault.at,
      explain(fault, file.valueAt(fault.at)).replace(/^./, (first) => first.toUpperCase()),
    );
  }
}

function explain({ at, issue, expected = [] }: Fault, value: Json | undefined): string {
  const place = placeOf(at);
  if (value === undefined) return `${placeOf(at.slice(0, -1))} needs ${place}.`;
  const found = describe(value);
  switch (issue?.code) {
    case undefined: {
      const kinds = [...new Set(expected.map((kind) => KINDS[kind] ?? kind))].join(' or ');
      if (value === null) return `${place} has no value. Give it ${kinds}, or remove it.`;
      const hint =
        isObject(value) && kinds.includes('text')
          ? ' Put text that holds ": " or starts with "{" in quotes.'
          : '';
      return `${place} must be ${kinds}, but is ${found}.${hint}`;
    }
    case 'invalid_value':
      return `${place} cannot be ${found}. ${suggest(String(value), issue.values.map(String))}`;
    case 'too_big':
      return `${place} must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}, but is ${found}.`;
    case 'too_small':
      if (typeof value !== 'number') return `${place} is empty. Fill it in, or remove it.`;
      return `${place} must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}, but is ${found}.`;
    default:
      return `${place} is ${found}. ${issue?.message}`;
  }
}

function placeOf(at: At): string {
  const last = at.at(-1);
  if (last === undefined) return 'this file';
  if (typeof last === 'string') return `"${writtenKey(last)}"`;
  return `item ${last + 1} of ${placeOf(at.slice(0, -1))}`;
}

function describe(value: Json): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return Array.isArray(value) ? 'a list' : 'a map';
}
