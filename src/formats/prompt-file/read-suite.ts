import type { TesterCheck } from '../../checks/judged.js';
import type { OutputCheck } from '../../checks/output.js';
import { asText, isObject } from '../../core/json.js';
import { CHAT_PROMPT } from '../../suite/file-names.js';
import type { Loader } from '../../suite/loader.js';
import { readYaml } from '../../suite/read-yaml.js';
import type { Case, Suite } from '../../suite/suite.js';
import type { Recognition, SuiteFile, SuiteFormat, UnknownFile } from '../../suite/syntax.js';
import { type At, type WrittenFile, writtenKey } from '../../suite/written-file.js';
import { filesOf, isWithinLimit, nameCases, oneTurnSpec, scalarAt, settingsFor } from '../outside-file.js';
import { type Evaluator, toEvaluator } from './evaluators.js';

const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;

/** A file that does not parse is a suite if it looks like one, so that breaking it cannot turn its cases off. */
function recognisePromptFile({ path, text, isListed }: UnknownFile): Recognition {
  if (!/\btestData["']?\s*:/.test(text))
    return isListed && !/^cases:/m.test(text) && /^messages:/m.test(text);
  const file = readYaml(path, text, []);
  const has = (key: string): boolean => !['null', '[]'].includes(JSON.stringify(file.valueAt([key]) ?? null));
  if (!file.isReadable || (has('testData') && has('evaluators'))) return true;
  if (isListed) return file.valueAt(['messages']) !== undefined;
  return (
    has('testData') && { hint: 'This "testData" does not run, because nothing checks it. Add "evaluators".' }
  );
}

/** Reads the cases in a GitHub `.prompt.yml` file. The rest of the file is its target. */
async function readPromptFile(loader: Loader, source: SuiteFile): Promise<Suite | undefined> {
  const { path, text, entry } = source;
  const { vars: suiteVars, ...shared } = await settingsFor(loader, source, path);
  const file = readYaml(path, text, loader.problems);
  if (!file.isReadable) return undefined;
  const rows = listAt(file, 'testData').map((at) => ({ at, vars: { ...suiteVars, ...toRow(file, at) } }));
  if (!isWithinLimit(file, ['testData'], rows.length)) return undefined;

  const context = {
    file,
    hasVariable: (name: string) => rows.every(({ vars }) => Object.hasOwn(vars, name)),
    usesJudge: (modelId: string) =>
      modelId === scalarAt(file, ['model']) || (entry?.written.model ?? entry?.written.judge) !== undefined,
  };
  const found = listAt(file, 'evaluators').flatMap((at) => toEvaluator(context, at) ?? []);
  const labels = nameCases(found.map(({ name, template }) => ({ given: name, input: template })));
  const evaluators = found.map((evaluator, index) => ({ ...evaluator, name: labels[index] ?? '' }));
  const testers = evaluators.flatMap((item) => ('tester' in item ? [[item.name, item.tester] as const] : []));

  const messages = file.valueAt(['messages']);
  const sent = JSON.stringify(messages ?? '');
  const last = Array.isArray(messages) ? messages.at(-1) : undefined;
  if (isObject(last) && asText(last.role ?? '').toLowerCase() !== 'user')
    file.warn(['messages'], 'The last message is not the user\'s, so each row\'s "input" is sent after it.');

  const names = nameCases(rows.map(({ vars }) => ({ given: vars.id, input: inputOf(vars), detail: vars })));
  const cases = rows.map(({ at, vars }, index): Case => {
    warnOfUnfilled(file, at, vars, sent, []);
    const input = vars.input ?? (sent.includes('{{input}}') ? '{{input}}' : inputOf(vars));
    const checks = evaluators.map((evaluator) => toCheck(file, at, vars, evaluator));
    return {
      name: names[index] ?? '',
      line: file.lineAt(at),
      tags: [],
      spec: oneTurnSpec(input, { vars, checks, matchesAsWritten: true }),
    };
  });
  const settings = { ...shared.settings, testers: Object.fromEntries(testers) };
  return {
    path,
    format: 'github-prompt',
    isBenchmark: false,
    ...shared,
    settings,
    files: filesOf(loader, source),
    cases,
  };
}

function listAt(file: WrittenFile, key: string): At[] {
  const list = file.valueAt([key]);
  if (Array.isArray(list) && list.length > 0) return list.map((_item, index) => [key, index]);
  return file.error([key], `"${key}" must be a list with at least one item.`) ?? [];
}

function toRow(file: WrittenFile, at: At): Record<string, string> {
  const row = file.valueAt(at);
  if (!isObject(row))
    return file.error(at, 'Each row of "testData" must be a map of variables, as in "input: Hello".') ?? {};
  return Object.fromEntries(
    Object.entries(row).map(([key, value]) => [
      writtenKey(key),
      scalarAt(file, [...at, key]) ?? asText(value ?? ''),
    ]),
  );
}

/** From the row alone: were it the filled message, every edit of the prompt would edit the case. */
function inputOf(vars: Record<string, string>): string {
  if (vars.input !== undefined) return vars.input;
  const given = Object.entries(vars).filter(([name]) => !/^expected/i.test(name));
  const lines = given.map(([name, value]) => `${name}: ${value}`);
  return lines.sort().join('\n');
}

function toCheck(
  file: WrittenFile,
  at: At,
  vars: Record<string, string>,
  evaluator: Evaluator,
): OutputCheck | TesterCheck {
  const { name, template } = evaluator;
  warnOfUnfilled(file, at, vars, template, 'tester' in evaluator ? ['completion', 'input'] : []);
  if ('tester' in evaluator) return { kind: 'tester', tester: name, rubric: '' };
  const text = template.replace(PLACEHOLDER, (all, key: string) =>
    Object.hasOwn(vars, key) ? (vars[key] ?? '') : all,
  );
  const matcher = evaluator.toMatcher(text);
  if (text.trim() === '' && matcher.equals === undefined)
    file.warn(at, `The evaluator "${name}" looks for empty text in this row, so any answer passes it.`);
  return { kind: 'output', matcher };
}

function warnOfUnfilled(file: WrittenFile, at: At, vars: object, template: string, given: string[]): void {
  for (const [placeholder, name = ''] of template.matchAll(PLACEHOLDER)) {
    if (Object.hasOwn(vars, name) || given.includes(name) || !/^ *[\w.-]+ *$/.test(name)) continue;
    const advice = name === name.trim() ? `Add "${name}" to it.` : 'Remove the spaces inside the braces.';
    file.warn(at, `${placeholder} stays as written for this row. ${advice}`);
  }
}

export const PROMPT_FILE_FORMAT: SuiteFormat = {
  name: 'github-prompt',
  claims: (path) => CHAT_PROMPT.test(path),
  recognises: recognisePromptFile,
  read: readPromptFile,
};
