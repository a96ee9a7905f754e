import { groupBy } from '../../core/collections.js';
import { asText, digest, isObject, type Json, type JsonObject } from '../../core/json.js';
import { nameCases, oneTurnSpec } from '../../formats/outside-file.js';
import type { Case, Check, OwnPrompt } from '../../suite/suite.js';
import type { At } from '../../suite/written-file.js';
import type { GraderKind } from '../checks/assertion.js';
import { readAssertions } from '../checks/read.js';
import { type Files, isFileName } from './files.js';
import { resolveVariables } from './messages.js';
import type { Prompt } from './prompts.js';
import { toGrader } from './providers.js';
import type { Test } from './tests.js';
import {
  type Binding,
  combinationsOf,
  type Defaults,
  isDefault,
  isPromptFile,
  isPromptText,
  namesIn,
  referencesOf,
  usedBy,
  valuesOf,
  wordsIn,
} from './variables.js';
import type { Written } from './written.js';

export interface CaseContext {
  files: Files;
  prompt: Prompt;
  defaults: Defaults;
  /** The suite's entry names a judge, which replaces the file's graders of text. */
  hasJudge: boolean;
  /** The provider asks for a JSON Schema, so the assertions get the reply as data. */
  parsesOutput: boolean;
}

async function toAssertion(files: Files, written: Written): Promise<Json> {
  if (!isObject(written.value)) return written.value ?? null;
  const assertion = { ...written.value };
  for (const key of ['value', 'rubricPrompt']) {
    if (!written.get(key).isSet) continue;
    const value = await files.filled(written.get(key));
    assertion[key] = typeof value === 'string' && value !== assertion[key] ? value.trim() : value;
  }
  if (Array.isArray(assertion.assert))
    assertion.assert = await Promise.all(
      written
        .get('assert')
        .items()
        .map((item) => toAssertion(files, item)),
    );
  return assertion;
}

/** promptfoo fills in a file of tests as it loads it, so there it does render what an assertion's file holds. */
function isLiteral({ configPath }: Files, { own }: Test, { value, file: { path } }: Written): boolean {
  const isInTestsFile = path === own.file.path && path !== configPath && !/\.csv$/i.test(path);
  return isFileName(value) && !isInTestsFile;
}

/** What a test expects, with its files read and its templates not yet filled. */
interface Expectations {
  assertions: Json[];
  threshold?: number;
  rubricPrompt?: Json;
  transform?: string;
}

async function expectationsOf(files: Files, test: Test): Promise<Expectations> {
  const rubric = test.options.get('rubricPrompt');
  return {
    assertions: await Promise.all(test.assertions.map((item) => toAssertion(files, item))),
    threshold: test.setting('threshold')?.value as number | undefined,
    rubricPrompt: rubric && (await files.filled(rubric)),
    transform: (test.options.get('transform') ?? test.options.get('postprocess'))?.text,
  };
}

/** The variables that its expectations use. */
function askedBy(expectations: Expectations, bindings: readonly Binding[]): Binding[] {
  const { assertions, rubricPrompt, transform } = expectations;
  const text = JSON.stringify([assertions, rubricPrompt, transform]);
  return usedBy(/\bvars\b/.test(text) ? wordsIn(text) : namesIn(text), bindings);
}

function checksOf(
  { files, hasJudge, parsesOutput }: CaseContext,
  test: Test,
  { assertions, ...shared }: Expectations,
  vars: JsonObject,
): Promise<Check[]> {
  const writtenAt = ([index, ...rest]: At): Written => {
    const assertion = test.assertions[Number(index)];
    return assertion ? rest.reduce((item, key) => item.get(key), assertion) : test.own;
  };
  const settings = {
    vars: resolveVariables(vars),
    graderAt: async (at: At, kind: GraderKind) => {
      const named = writtenAt(at).get('provider');
      if (hasJudge && kind === 'text') return undefined;
      return toGrader(files, named.isSet ? named : test.options.get('provider'), kind);
    },
    isLiteral: (at: At) => isLiteral(files, test, writtenAt(at)),
    parsesOutput,
    ...shared,
  };
  return readAssertions(assertions, settings, (at, message) => writtenAt(at).error(message));
}

/** From the test alone: were it the rendered prompt, every edit of the prompt would edit the case. */
function inputOf(vars: JsonObject): string {
  const entries = Object.entries(vars);
  const lines = entries.map(([name, value]) => (entries.length > 1 ? `${name}: ` : '') + asText(value));
  return lines.sort().join('\n');
}

function ownAffixes({ options }: Test, defaults: Defaults): JsonObject {
  const own = (['prefix', 'suffix'] as const).filter((key) => options.get(key) !== defaults[key]);
  return Object.fromEntries(own.map((key) => [key, options.get(key)?.text ?? '']));
}

/** `rest` is all else that the test sends or that its expectations use. */
function ownPromptOf(prompts: Binding[], rest: unknown, expectations: Expectations): OwnPrompt | undefined {
  if (prompts.length === 0) return undefined;
  const { assertions, ...shared } = expectations;
  // Under a threshold, one more assertion may lower the bar.
  const separate = shared.threshold === undefined ? [shared, ...assertions] : [expectations];
  return {
    sources: prompts.map(({ path, value }) => path ?? asText(value)),
    request: digest(rest),
    expectations: separate.map((item) => digest(item)),
  };
}

/** The tests' cases, the files of theirs that belong to the target, and the defaults that they bring into the prompt. */
export async function toCases(
  context: CaseContext,
  tests: readonly Test[],
): Promise<{ cases: Case[]; promptPaths: string[]; defaultNames: string[] }> {
  const { files, prompt, defaults } = context;
  const mentioned = new Set<string>();
  const promptPaths = new Set<string>();
  const found: (Omit<Case, 'name'> & { given?: string; input: string; detail: unknown })[] = [];
  for (const test of tests) {
    if (test.assertions.length === 0) test.own.warn('This test has no assertions, so any answer passes it.');
    const affixes = ownAffixes(test, defaults);
    const expectations = await expectationsOf(files, test);
    for (const bindings of await combinationsOf(files, test)) {
      const given = bindings.filter((binding) => !isDefault(binding, defaults));
      const inFiles = given.filter((binding) => isPromptFile(binding, prompt, files));
      const own = given.filter((binding) => !inFiles.includes(binding));
      for (const { path = '' } of inFiles) promptPaths.add(path);
      // A check that held the prompt's text would be edited along with it, so it gets that only by asking.
      const graded = [...own, ...askedBy(expectations, bindings)];
      const checks = await checksOf(context, test, expectations, valuesOf(graded));
      const prompts = [...inFiles, ...own.filter((binding) => isPromptText(binding, defaults))];
      const rest = [valuesOf(graded.filter((binding) => !prompts.includes(binding))), affixes];
      for (const text of [...given.map(({ value }) => value), ...Object.values(affixes)])
        for (const name of namesIn(asText(text))) mentioned.add(name);
      const params = { vars: valuesOf(own), files: referencesOf(inFiles), ...affixes };
      // A file's name outlasts an edit to it.
      const named = inputOf(referencesOf(given));
      found.push({
        given: test.description,
        input: named,
        detail: checks,
        line: test.line,
        tags: [],
        ownPrompt: ownPromptOf(prompts, rest, expectations),
        spec: oneTurnSpec(inputOf({ ...params.files, ...params.vars }) || named, {
          params,
          checks,
          matchesAsWritten: true,
        }),
      });
    }
  }
  // Only what nothing else tells apart is named after its checks, so that editing those renames no other case.
  const keyOf = ({ given, input }: (typeof found)[number]): string => JSON.stringify([given, input]);
  const twins = groupBy(found, keyOf);
  const names = nameCases(
    found.map((item) => (twins.get(keyOf(item))?.length === 1 ? { ...item, detail: null } : item)),
  );
  const cases = found.map(({ line, tags, ownPrompt, spec }, index) => ({
    name: names[index] ?? '',
    line,
    tags,
    ownPrompt,
    spec,
  }));
  const defaultNames = defaults.bindings.map(({ name }) => name).filter((name) => mentioned.has(name));
  return { cases, promptPaths: [...promptPaths].sort(), defaultNames };
}
