import { posix } from 'node:path';
import type { ExpectedOutputCheck } from '../../checks/judge/question.js';
import type { AssertionCheck } from '../../checks/judged.js';
import type { OutputCheck } from '../../checks/output.js';
import { isObject } from '../../core/json.js';
import { folderOf, resolvePath } from '../../git/repo-path.js';
import type { Matcher } from '../../match/expectation.js';
import { holdsCasesByName } from '../../suite/file-names.js';
import type { Loader } from '../../suite/loader.js';
import type { Case } from '../../suite/suite.js';
import { type At, itemsAt, type WrittenFile } from '../../suite/written-file.js';
import { failingReason, oneTurnSpec, plainKey, scalarAt, toBoolean } from '../outside-file.js';
import { homeOf } from './find-skill.js';
import { type SkillNames, toTrigger } from './trigger.js';
import { warnOfUnread } from './unread-keys.js';

const TEXT_KEYS = ['text', 'description', 'assertion', 'expectation', 'check', 'name'];
const OPERAND_KEYS = ['phrase', 'pattern', 'value'];

const MATCHERS = new Map<string, (operand: string) => Matcher>([
  ['contains_phrase', (phrase) => ({ contains: [phrase] })],
  ['contains', (phrase) => ({ contains: [phrase] })],
  ['not_contains_phrase', (phrase) => ({ notContains: [phrase] })],
  ['not_contains', (phrase) => ({ notContains: [phrase] })],
  ['contains_pattern', (regex) => ({ regex })],
  ['regex', (regex) => ({ regex })],
  ['not_contains_pattern', (notRegex) => ({ notRegex })],
]);

export const SKILL_KEYS = ['skill_name', 'skill'];
export const INPUT_KEYS = ['prompt', 'query', 'question', 'task', 'input'];
const OUTPUT_KEYS = ['expected_output', 'ground_truth', 'expected'];
/** With the words that make an item a statement. */
const ASSERTION_KEYS = Object.entries({
  assertions: '',
  expectations: '',
  expected_behavior: '',
  expected_behaviour: '',
  must_not: 'The agent does not do or say this: ',
  expected_script: 'The agent runs or writes this script: ',
});

interface SkillContext {
  loader: Loader;
  file: WrittenFile;
  /** The skill's folder. */
  root: string;
  names: SkillNames;
  vars: Record<string, string>;
}

/** Its `name` is empty when the file gives none. */
export async function toSkillCase(context: SkillContext, at: At): Promise<Case | undefined> {
  const { file, names, vars } = context;
  const written = file.valueAt(at);
  if (!isObject(written)) return file.error(at, 'Each case must be a map with a "prompt".');
  const keys = new Map(Object.keys(written).map((key) => [plainKey(key), key]));
  // A case that stands alone shares its map with the file's own keys.
  const read: (string | undefined)[] = at.length === 0 ? [...SKILL_KEYS] : [];
  /** Finds a key in any spelling: `expectedOutput` is `expected_output`. */
  const find = (key: string): At | undefined => {
    const spelt = Object.hasOwn(written, key) ? key : keys.get(plainKey(key));
    read.push(spelt);
    return spelt === undefined ? undefined : [...at, spelt];
  };
  const items = (key: string): At[] => {
    const keyAt = find(key);
    const value = keyAt && file.valueAt(keyAt);
    return keyAt && value !== null && value !== '' ? itemsAt(keyAt, value).map(([item]) => item) : [];
  };
  const texts = (...wanted: string[]): string[] =>
    wanted.flatMap(items).flatMap((item) => scalarAt(file, item)?.trim() || []);

  const [first, second] = INPUT_KEYS.map(find).filter((keyAt) => keyAt && scalarAt(file, keyAt)?.trim());
  if (!first) file.error(at, 'This case has no text under "prompt", "query", "question" or "task".');
  if (first && second) file.warn(second, `"${second.at(-1)}" is not sent, because "${first.at(-1)}" is.`);
  const prompt = (first && scalarAt(file, first)) ?? '';

  const checks: (OutputCheck | AssertionCheck | ExpectedOutputCheck)[] = [];
  for (const item of OUTPUT_KEYS.flatMap(items)) {
    const description = scalarAt(file, item) ?? JSON.stringify(file.valueAt(item));
    if (description.trim()) checks.push({ kind: 'expected-output', description });
  }
  for (const [key, lead] of ASSERTION_KEYS) {
    for (const item of items(key)) {
      const check = await toAssertion(context, item, lead);
      if (check) checks.push(check);
    }
  }
  const triggerKeys = { stated: find('should_trigger'), expected: find('expected_skill') };
  let shouldTrigger = await toTrigger(file, names, triggerKeys, checks.length > 0);
  if (checks.length === 0 && shouldTrigger === undefined) {
    const advice = 'Add "should_trigger", "expected_output" or "assertions".';
    if (first?.at(-1) === 'query') file.error(at, `This query does not say what should happen. ${advice}`);
    else file.warn(at, `This case has no checks, so only the skill's activation is checked. ${advice}`);
    shouldTrigger = true;
  }
  const files = await toInputFiles(context, items('files'));
  const unnamed = [...files.keys()].filter((path) => !prompt.includes(posix.basename(path)));
  const input = unnamed.length > 0 ? `${prompt}\n\nAttached files: ${unnamed.join(', ')}` : prompt;
  const [failing = ''] = texts('known_failing');
  const [critical = ''] = texts('critical');
  const isCritical = toBoolean(critical);
  if (critical && isCritical === undefined)
    file.warn(
      find('critical') ?? at,
      `"critical" is "${critical}", so this case is not critical. Write true or false.`,
    );
  warnOfUnread(file, at, read, 'If it is a check, write it under "assertions".');
  return {
    name: texts('name', 'eval_name', 'id')[0] ?? '',
    description: texts('description')[0],
    line: file.lineAt(at),
    tags: texts('tags', 'category'),
    knownFailing: failingReason(toBoolean(failing) ?? failing),
    isCritical,
    spec: oneTurnSpec(input, { vars, checks, shouldTrigger, files: Object.fromEntries(files) }),
  };
}

/** One item of `assertions` or its like: a text, a map with a text, or a typed check on the output. */
async function toAssertion(
  { loader, file }: SkillContext,
  at: At,
  lead: string,
): Promise<OutputCheck | AssertionCheck | undefined> {
  const isMap = isObject(file.valueAt(at));
  const textAt = (key: string): string | undefined => scalarAt(file, [...at, key]) || undefined;
  const statement = isMap ? TEXT_KEYS.map(textAt).find(Boolean) : scalarAt(file, at);
  const type = textAt('type');
  const key = OPERAND_KEYS.find(textAt);
  const operand = key && textAt(key);
  const toMatcher = lead === '' ? MATCHERS.get(type ?? '') : undefined;
  const read = ['type', key, ...(toMatcher && key ? TEXT_KEYS : [TEXT_KEYS.find(textAt)])];
  warnOfUnread(file, at, read, 'If it changes the check, say that in an assertion of its own.');
  if (toMatcher && key && operand) {
    const matcher = toMatcher(operand);
    const isPhrase = key !== 'pattern' && (matcher.contains ?? matcher.notContains) !== undefined;
    if (isPhrase) return { kind: 'output', matcher };
    if (!(await loader.checkRegex(file, [...at, key], operand))) return undefined;
    const isBan = (matcher.notContains ?? matcher.notRegex) !== undefined;
    return { kind: 'output', matcher: isBan ? { notRegex: operand } : { regex: operand } };
  }
  if (!statement?.trim())
    return file.error(at, 'This assertion has no text. Write it as a sentence, or as {"text": "…"}.');
  if (toMatcher) file.warn(at, `"${type}" needs a "phrase" or a "pattern". The judge decides on its text.`);
  else if (key || (type && type !== 'semantic')) {
    const what = type ? `the type "${type}"` : `a "${key}" with no "type"`;
    file.warn(at, `There is no rule for ${what} here. The judge decides on the assertion's text.`);
  }
  return { kind: 'assertion', statement: lead + statement };
}

/** The workspace of a case, under the paths as written. */
async function toInputFiles({ loader, file, root }: SkillContext, items: At[]): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const ownText = [posix.join(root, 'SKILL.md/'), posix.join(root, 'references/')];
  for (const at of items) {
    const written = scalarAt(file, at)?.replaceAll('\\', '/');
    const source =
      written && (await locate(loader, written, [root, folderOf(file.path), homeOf(file.path), '']));
    if (!written) file.error(at, 'Each item of "files" must be a path, from the skill\'s folder.');
    else if (!source)
      file.error(at, `"${written}" is not a file in "${root || '.'}". Add it, or correct the path.`);
    if (!written || !source) continue;
    for (const path of await loader.filesAt(source)) {
      // A copy would come from the head, and so show the baseline the edited skill.
      if (ownText.some((own) => `${path}/`.startsWith(own))) {
        file.warn([], '"files" names the skill\'s own text. It is not copied: each side reads its own.');
      } else if (path === file.path || holdsCasesByName(path)) {
        file.warn(at, `"${path}" holds cases, so the agent does not get it.`);
      } else {
        const content = await loader.content(path);
        const name = (resolvePath('', written) || source) + path.slice(source.length);
        if ('text' in content) files.set(name, content.text);
        else file.warn(at, `"${path}" ${content.fault} The case runs without it.`);
      }
    }
  }
  return files;
}

async function locate(loader: Loader, written: string, folders: string[]): Promise<string | undefined> {
  const paths = folders.flatMap((folder) => resolvePath(folder, written) || []);
  for (const path of paths) if ((await loader.revision.resolve(path)) !== undefined) return path;
  for (const path of paths) loader.concerns.add(path);
  return undefined;
}
