// Finds a config's tests, and lays each over `defaultTest` and its scenario.
import { isObject } from '../../core/json.js';
import { folderOf } from '../../git/repo-path.js';
import { readJson } from '../../suite/read-json.js';
import { readCsvTests } from './csv.js';
import type { Files } from './files.js';
import { type Written, withReferences } from './written.js';

export interface Test {
  /** The test as it is written. */
  own: Written;
  /** The line of the config that holds it, or that names its file. */
  line: number;
  description?: string;
  vars: Map<string, Written>;
  options: Map<string, Written>;
  assertions: Written[];
  /** Its own value of a key, or else the one that it inherits. */
  setting(key: string): Written | undefined;
}

const IS_CODE = 'it is code that runs outside an assertion. Remove it.';
const KEYS =
  /^(description|vars|assert|threshold|metadata|options|providers?|prompts|providerOutput|assertScoringFunction|\$schema)$/;

async function testsInFile(files: Files, from: Written, path: string): Promise<Written[]> {
  const { loader } = files;
  if (/\.(ya?ml|json)$/i.test(path)) return (await files.data(from, path))?.items() ?? [];
  if (!/\.(csv|jsonl)$/i.test(path))
    return from.error(`Tests are read from YAML, JSON, JSONL and CSV. Save "${path}" as one of them.`) ?? [];
  const text = (await files.text(from, path)) ?? '';
  if (/\.csv$/i.test(path))
    return (await withReferences(loader, readCsvTests(path, text, loader.problems))).items();
  const lines = [...text.split('\n').entries()].filter(([, line]) => line.trim() !== '');
  return Promise.all(
    lines.map(([index, line]) => withReferences(loader, readJson(path, line, loader.problems, index + 1))),
  );
}

async function listTests(files: Files, list: Written): Promise<{ own: Written; line: number }[]> {
  const tests: { own: Written; line: number }[] = [];
  for (const item of list.items()) {
    const name = item.text ?? item.get('path').text;
    if (name === undefined) tests.push({ own: item, line: item.line });
    for (const path of name === undefined ? [] : await files.paths(item, name)) {
      const found = await testsInFile(files, item, path);
      if (found.length === 0 && 'text' in (await files.loader.content(path)))
        item.warn(`"${path}" holds no tests.`);
      tests.push(...found.map((own) => ({ own, line: item.line })));
    }
  }
  return tests;
}

/** `vars` is a map, or names files of them, from the folder of the file that it stands in. */
export async function varsOf(files: Files, test: Written): Promise<[string, Written][]> {
  const vars = test.get('vars');
  if (isObject(vars.value)) return vars.entries();
  const entries: [string, Written][] = [];
  for (const item of vars.items()) {
    if (item.text === undefined) item.error('"vars" must be a map, or the paths of files that hold one.');
    else
      for (const path of await files.paths(item, item.text, folderOf(item.file.path)))
        entries.push(...((await files.data(item, path))?.entries() ?? []));
  }
  return entries;
}

function check(test: Written): void {
  if (!isObject(test.value)) test.error('A test must be a map, with "vars" and "assert".');
  for (const [key, item] of test.entries()) {
    if (KEYS.test(key)) continue;
    const message = `"${key}" is no key of a test, so it has no effect.`;
    if (/^(asserts|assertions?|var|variables)$/i.test(key))
      item.error(`${message} Write "assert" or "vars".`);
    else item.warn(message);
  }
  const threshold = test.get('threshold');
  if (threshold.isSet && typeof threshold.value !== 'number')
    threshold.error('"threshold" must be a number.');
  test.refuse({
    provider: 'all the tests of a target run on one model. List it under "providers".',
    providerOutput: 'no model would be asked, so no edit could change the result. Remove it.',
    assertScoringFunction: IS_CODE,
  });
  test.get('options').refuse({
    transformVars: IS_CODE,
    storeOutputAs:
      'cases run in any order, so one cannot feed another. Write "turns" in a suite of stepgate\'s own.',
  });
}

/** Later layers go over earlier ones, and assertions add up. */
async function merge(files: Files, defaults: Written[], layers: Written[], line: number): Promise<Test> {
  const all = [...defaults, ...layers];
  for (const layer of all) check(layer);
  const options = new Map(
    all.flatMap((layer) => layer.get('options').entries()).filter(([, item]) => item.isSet),
  );
  const assertions: Written[] = [];
  for (const layer of options.get('disableDefaultAsserts')?.value ? layers : all)
    assertions.push(...(await files.items(layer.get('assert'))));
  return {
    own: all.at(-1) as Written,
    line,
    description: layers.map((layer) => layer.get('description').text).findLast(Boolean),
    vars: new Map((await Promise.all(all.map((layer) => varsOf(files, layer)))).flat()),
    options,
    assertions,
    setting: (key) => all.map((layer) => layer.get(key)).findLast(({ isSet }) => isSet),
  };
}

export async function readTests(files: Files, config: Written, defaults: Written[]): Promise<Test[]> {
  const tests: Test[] = [];
  for (const { own, line } of await listTests(files, config.get('tests')))
    tests.push(await merge(files, defaults, [own], line));
  const scenarios = config.get('scenarios');
  for (const scenario of await files.items(scenarios)) {
    const inner = (await listTests(files, scenario.get('tests'))).map(({ own }) => [own]);
    const line = scenario.file === config.file ? scenario.line : scenarios.line;
    const variations = await files.items(scenario.get('config'));
    if (variations.length === 0)
      scenario.error('This scenario has no "config", so none of its tests would run.');
    for (const variation of variations)
      for (const own of inner.length > 0 ? inner : [[]])
        tests.push(await merge(files, defaults, [variation, ...own], line));
  }
  const hasNone = !config.get('tests').isSet && !scenarios.isSet;
  return hasNone && defaults.length > 0
    ? [await merge(files, defaults, [], config.get('defaultTest').line)]
    : tests;
}
