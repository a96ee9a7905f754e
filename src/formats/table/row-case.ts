import { asText, isObject, type Json, type JsonObject, parseJson } from '../../core/json.js';
import { storedKey } from '../../suite/written-file.js';
import { isEmpty, toBoolean } from '../outside-file.js';
import { type Field, fieldOf, LIST_FIELDS, type ReportProblem, type Row } from './rows.js';

const LINES = /\n/;
const NAMES = /[\n,;|]/;
const ARROW = /->|→/;
const AS_WRITTEN = ['description', 'standard', 'verify'] as const;
const STRUCTURED = ['history', 'turns', 'tool_results', 'testers', 'limits'] as const;

/** A cell may hold a list or a map as JSON. */
function structured(value: Json): Json {
  return (typeof value === 'string' && /^[[{]/.test(value) && parseJson(value)) || value;
}

function itemsIn(cell: Json, separator: RegExp): Json[] {
  const value = structured(cell);
  if (Array.isArray(value)) return value;
  if (typeof cell !== 'string') return [cell];
  return cell
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** A row as a case of our own format, without its name. `variables` are those that columns fill, by heading. */
export function toWrittenCase(
  { line, cells }: Row,
  variables: ReadonlyMap<string, string>,
  report: ReportProblem,
): { given?: string; written: JsonObject } {
  const fields = new Map<Field, Json[]>();
  const vars: JsonObject = {};
  const reportSecond = (heading: string, name: string): void =>
    report(line, `"${heading}" is a second value for "${name}" in this row. Rename or remove one column.`);
  for (const { heading, value } of cells) {
    const field = fieldOf(heading);
    const variable = variables.get(heading);
    if (variable) {
      const key = storedKey(variable);
      const isSet = Object.hasOwn(vars, key) && !isEmpty(vars[key] ?? null);
      if (!isSet) vars[key] = value ?? '';
      else if (!isEmpty(value) && value !== vars[key]) reportSecond(heading, variable);
    }
    if (!field || isEmpty(value)) continue;
    if (fields.has(field) && !LIST_FIELDS.includes(field) && field !== 'description')
      reportSecond(heading, field);
    fields.set(field, [...(fields.get(field) ?? []), value]);
  }
  const one = (field: Field): Json | undefined => fields.get(field)?.[0];
  const list = (field: Field, separator: RegExp): Json[] | undefined =>
    fields.get(field)?.flatMap((cell) => itemsIn(cell, separator));
  const flag = (field: Field): Json | undefined => {
    const value = one(field);
    return value === undefined ? undefined : (toBoolean(value) ?? value);
  };

  const literal = one('output');
  const output = {
    ...(isObject(literal) ? literal : { equals: literal }),
    ...defined({
      contains: list('contains', LINES),
      contains_any: list('contains_any', LINES),
      not_contains: list('not_contains', LINES),
      regex: one('regex'),
    }),
  };
  const ownVars = structured(one('vars') ?? {});
  const expected = one('expected_output');
  const written = defined({
    ...Object.fromEntries(AS_WRITTEN.map((field) => [field, one(field)])),
    ...Object.fromEntries(STRUCTURED.map((field) => [field, fields.get(field)?.map(structured)[0]])),
    ...conversationOf(one('input')),
    expected_output: expected && asText(expected),
    output: unlessEmpty(defined(output)),
    steps: unlessEmpty(toSteps(fields.get('steps') ?? [], list('not_steps', NAMES))),
    assertions: list('assertions', LINES),
    tags: list('tags', NAMES),
    files: fields.get('files')?.map(structured).find(isObject) ?? list('files', NAMES),
    should_trigger: flag('should_trigger'),
    known_failing: flag('known_failing'),
    vars: isObject(ownVars) ? { ...vars, ...ownVars } : ownVars,
  });
  return { given: asText(one('name') ?? one('id') ?? ''), written };
}

/** An input may be OpenAI messages that end with the user's. */
function conversationOf(input: Json | undefined): Record<string, Json | undefined> {
  const last = Array.isArray(input) ? input.at(-1) : undefined;
  if (!Array.isArray(input) || !isObject(last) || last.role !== 'user') return { input };
  return { input: last.content, ...(input.length > 1 && { history: input.slice(0, -1) }) };
}

function toSteps(cells: Json[], banned: Json[] | undefined): JsonObject {
  const steps: JsonObject = {};
  const add = (mode: string, items: Json): void => {
    steps[mode] = [steps[mode] ?? [], items].flat();
  };
  for (const cell of cells.map(structured)) {
    if (isObject(cell)) for (const [mode, items] of Object.entries(cell)) add(mode, items);
    else if (typeof cell === 'string' && ARROW.test(cell)) add('contains_ordered', itemsIn(cell, ARROW));
    else add('contains', itemsIn(cell, NAMES));
  }
  if (banned) add('not_contains', banned);
  return steps;
}

function defined(values: Record<string, Json | undefined>): JsonObject {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as JsonObject;
}

const unlessEmpty = (value: JsonObject): JsonObject | undefined => (isEmpty(value) ? undefined : value);
