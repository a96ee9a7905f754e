import { z } from 'zod';
import { StepgateError } from '../../core/errors.js';
import { isObject, type Json, type JsonObject } from '../../core/json.js';
import type { ModelSpec } from '../../suite/config.js';
import { suggest } from '../../suite/likely-name.js';
import type { Check } from '../../suite/suite.js';
import { renderTemplate } from '../sandbox/template.js';
import {
  type Assertion,
  type AssertionSet,
  type GraderKind,
  graderKindOf,
  isJudged,
  type PromptfooCheck,
} from './assertion.js';
import { schemaTest } from './json.js';
import { renderRubricPrompt } from './judged.js';
import { baseType, type HonouredType, isHonoured, REFUSED_TYPES, shapedValue, VALUE_RULES } from './types.js';

/** What a test gives to its assertions. */
export interface TestOptions {
  vars: JsonObject;
  threshold?: number;
  rubricPrompt?: Json;
  transform?: string;
  /** The grader of the assertion at this place. Without one, the suite's judge grades. */
  graderAt(at: Path, kind: GraderKind): Promise<ModelSpec | undefined>;
  /** Whether the value at this place is a file's text that is no template. */
  isLiteral?(at: Path): boolean;
  /** The provider asks for a `json_schema`, so promptfoo parses its reply. */
  parsesOutput?: boolean;
}

type Path = (string | number)[];
/** `at` starts inside the list of assertions. */
type Report = (at: Path, message: string) => void;
type Item = Assertion | AssertionSet;

const NAMES_CODE = /^(?:file:\/\/|package:)/;
const PARSE_OUTPUT = 'try { return JSON.parse(output) ?? output }\ncatch { return output }';
const READS_ENVIRONMENT = /\{\{-?\s*env[.[]/;

const amount = z.number('must be a number').optional();
const optionalText = z.string('must be text').optional();
const KEYS = z.object({
  type: z.string('must name a type of assertion, such as "contains"'),
  threshold: amount,
  weight: amount,
  metric: optionalText,
  transform: optionalText,
  normalizeUnicode: z
    .literal([true, false, 'NFC', 'NFD', 'NFKC', 'NFKD'], 'must be true, false, NFC, NFD, NFKC or NFKD')
    .optional(),
});

function honouredType(written: string): HonouredType {
  const type = baseType(written);
  if (isHonoured(type)) return type;
  const reason = REFUSED_TYPES.get(type);
  throw new StepgateError(
    reason
      ? `The assertion "${written}" ${reason}.`
      : `Unknown type of assertion "${written}". ${suggest(type, Object.keys(VALUE_RULES))}`,
  );
}

function inline(text: string): string {
  if (!NAMES_CODE.test(text)) return text;
  throw new StepgateError(
    `"${text}" names code, which stepgate does not run. Write it as inline JavaScript.`,
  );
}

/** Text is a template, alone or in a list. Other data is not. */
async function rendered(
  value: Json | undefined,
  at: Path,
  { vars, isLiteral }: TestOptions,
): Promise<Json | undefined> {
  const render = async (item: Json, place: Path): Promise<Json> => {
    if (typeof item !== 'string') return item;
    if (isLiteral?.(place)) return inline(item);
    if (READS_ENVIRONMENT.test(item) && vars.env === undefined)
      throw new StepgateError('A template cannot read "env" in stepgate. Put the value under "vars".');
    return renderTemplate(inline(item), vars);
  };
  if (value === undefined) return undefined;
  if (!Array.isArray(value)) return render(value, at);
  return isLiteral?.(at) ? value : Promise.all(value.map((item, index) => render(item, [...at, index])));
}

async function usableRubricPrompt(
  type: HonouredType,
  prompt: Json | undefined,
  vars: JsonObject,
): Promise<Json | undefined> {
  // g-eval takes only a map of its two prompts, and passes over any other.
  if (!prompt || !isJudged(type) || (type === 'g-eval' && !isObject(prompt))) return undefined;
  if (type !== 'llm-rubric')
    throw new StepgateError(
      `A "rubricPrompt" is honoured only for "llm-rubric", and not for "${type}". Remove it.`,
    );
  if (typeof prompt === 'string') inline(prompt);
  await renderRubricPrompt(prompt, { ...vars, output: '{}', rubric: '' });
  return prompt;
}

async function readAssertion(
  written: JsonObject,
  at: Path,
  keys: z.infer<typeof KEYS>,
  test: TestOptions,
): Promise<Assertion> {
  const { threshold, weight = 1, metric, normalizeUnicode } = keys;
  const type = honouredType(keys.type);
  const value = shapedValue(type, await rendered(written.value ?? undefined, [...at, 'value'], test));
  if (type.endsWith('-json') && isObject(value)) await schemaTest(value);
  if (type === 'latency' && threshold === undefined)
    throw new StepgateError('"latency" needs a "threshold", in milliseconds.');
  const transforms = [test.parsesOutput && PARSE_OUTPUT, test.transform, keys.transform].flatMap((code) =>
    code ? [inline(code)] : [],
  );
  const rubricPrompt = await usableRubricPrompt(type, written.rubricPrompt ?? test.rubricPrompt, test.vars);
  if (type === 'llm-rubric' && value === '' && rubricPrompt === undefined)
    throw new StepgateError('"llm-rubric" needs a rubric as its "value", but has none.');
  const graderKind = graderKindOf(type);
  const needsContext = type === 'javascript' || transforms.length > 0 || rubricPrompt !== undefined;
  return {
    type,
    isNegated: keys.type.startsWith('not-'),
    value,
    threshold,
    normalForm: normalizeUnicode === true ? 'NFC' : normalizeUnicode || undefined,
    weight,
    metric,
    transforms,
    context: needsContext ? { vars: test.vars, config: written.config } : undefined,
    grader: graderKind && (await test.graderAt(at, graderKind)),
    rubricPrompt,
  };
}

async function readItem(written: Json, at: Path, test: TestOptions, report: Report): Promise<Item[]> {
  if (!isObject(written)) {
    report(at, `An assertion is a map with a "type", but this is ${JSON.stringify(written)}.`);
    return [];
  }
  const { data: keys, error } = KEYS.safeParse(written);
  for (const { path, message } of error?.issues ?? []) {
    const key = String(path[0]);
    report(key in written ? [...at, key] : at, `"${key}" ${message}.`);
  }
  if (!keys) return [];
  if (keys.type === 'assert-set') {
    const listed = Array.isArray(written.assert) ? written.assert : [];
    if (listed.length === 0) report(at, 'An "assert-set" needs a list of assertions under "assert".');
    const members = await readItems(listed, [...at, 'assert'], test, report);
    return [{ members, threshold: keys.threshold, weight: keys.weight ?? 1, metric: keys.metric }];
  }
  try {
    return [await readAssertion(written, at, keys, test)];
  } catch (fault) {
    if (!(fault instanceof StepgateError)) throw fault;
    report(at, fault.message);
    return [];
  }
}

async function readItems(written: Json[], at: Path, test: TestOptions, report: Report): Promise<Item[]> {
  const items: Item[] = [];
  for (const [index, item] of written.entries())
    items.push(...(await readItem(item, [...at, index], test, report)));
  return items;
}

/** With no threshold every member must hold, so each can be a check of its own. */
function separately(item: Item): Item[] {
  return 'members' in item && item.threshold === undefined ? item.members.flatMap(separately) : [item];
}

/** A test's assertions as checks. Whatever cannot be honoured is reported, and has no check. */
export async function readAssertions(written: Json[], test: TestOptions, report: Report): Promise<Check[]> {
  const members = await readItems(written, [], test, report);
  if (members.length === 0) return [];
  return separately({ members, threshold: test.threshold, weight: 1 }).map(
    (assertion): PromptfooCheck => ({ kind: 'promptfoo', assertion }),
  );
}
