import { posix } from 'node:path';
import { isError } from '../../core/errors.js';
import { isObject, type Json } from '../../core/json.js';
import { filesOf, isWithinLimit } from '../../formats/outside-file.js';
import { foldersAbove } from '../../git/repo-path.js';
import type { Loader } from '../../suite/loader.js';
import { readYaml } from '../../suite/read-yaml.js';
import { settingsSchema } from '../../suite/schema/settings.js';
import type { Case, Suite } from '../../suite/suite.js';
import { toSuiteSettings } from '../../suite/suite-settings.js';
import type { Recognition, SuiteFile, SuiteFormat, UnknownFile } from '../../suite/syntax.js';
import { validate } from '../../suite/validate.js';
import { WrittenFile } from '../../suite/written-file.js';
import { readCurrentTest } from './current-test.js';
import { readPythonYaml } from './python-yaml.js';
import { CONFIG_FILE, findAgents, impliedSettings, readRunnables, runnableOf } from './runnables.js';
import { readTurnsTest } from './turns-test.js';

const OWN_KEY = /^(?:cases|target):/m;
const TURNS_OR_RUNNABLE = /\b(?:turns|runnable)["']?\s*:/;
const VALIDATOR_KEY = /\w!["']?\s*:/;
const NAMED_RUNNABLE = /\brunnable["']?\s*:.*::/;

function hasValidator(value: Json): boolean {
  if (Array.isArray(value)) return value.some(hasValidator);
  return (
    isObject(value) && Object.entries(value).some(([key, item]) => /\w!$/.test(key) || hasValidator(item))
  );
}

/** Many tools name their files `eval*.yaml`, so an unlisted one is a suite only if it can name its agent. */
async function recogniseTimbal({ revision, path, text, isListed }: UnknownFile): Promise<Recognition> {
  if (OWN_KEY.test(text) || !(TURNS_OR_RUNNABLE.test(text) || VALIDATOR_KEY.test(text))) return false;
  const { value, isReadable } = readYaml(path, text, []);
  // One that does not parse is told by its text, so that breaking it cannot turn its cases off.
  if (!isReadable && NAMED_RUNNABLE.test(text)) return true;
  const list = isObject(value) ? value.tests : value;
  const tests = Array.isArray(list) ? list.filter(isObject) : [];
  if (tests.some(({ runnable }) => typeof runnable === 'string' && runnable.includes('::'))) return true;
  const isCurrent = isReadable ? tests.some(hasValidator) : VALIDATOR_KEY.test(text);
  if (isListed) return isCurrent || tests.some((test) => 'turns' in test || 'runnable' in test);
  for (const folder of isCurrent ? foldersAbove(path) : []) {
    if ((await revision.resolve(posix.join(folder, CONFIG_FILE))) !== undefined) return true;
  }
  const hasTurns = tests.some(
    ({ turns }) => Array.isArray(turns) && turns.some((turn) => isObject(turn) && 'input' in turn),
  );
  const entry = `{cases: ${JSON.stringify(`/${path}`)}, host: {timbal: "agent.py::agent"}}`;
  return (
    (isCurrent || hasTurns) && {
      hint: `These Timbal evals name no agent, so they do not run. Add to stepgate.yaml: suites: [${entry}]`,
    }
  );
}

const NO_VALIDATORS =
  'This test has no validators, so in Timbal it cannot fail. Here it runs, and fails only on an execution error. Add a validator.';

/** Reads a Timbal eval file, in the `turns` dialect or the current one. */
async function readTimbalSuite(loader: Loader, source: SuiteFile): Promise<Suite | undefined> {
  const { path, text, entry, syntax } = source;
  const root = readPythonYaml(path, text, loader.problems);
  if (!root.file.isReadable) return undefined;
  const list = root.isMap ? root.get('tests') : root;
  if (!list.isList) return list.expected('a list of tests');
  const tests = list.items();
  if (tests.length === 0) return list.error('This file has no tests. Add one.');
  if (!isWithinLimit(list.file, list.at, tests.length)) return undefined;

  const runnables = await readRunnables(loader, path, tests);
  const file = new WrittenFile(path, impliedSettings(runnables), { line: 1 }, loader.problems);
  const takesDefault = source.defaults !== undefined && file.valueAt(['host']) === undefined;
  const hasListedHost = takesDefault || entry?.file.valueAt(['host']) !== undefined;
  const written = validate(file, settingsSchema(syntax));
  if (!written) return undefined;
  const own = { file, written };
  const { vars, ...shared } = await toSuiteSettings(loader, entry ? [entry, own] : [own], source);

  const cases: Case[] = [];
  const lines = new Map<string, number>();
  for (const test of tests) {
    const name = test.isMap ? test.get('name').text() : test.expected('a test with a "name"');
    if (name === undefined) continue;
    if (lines.has(name))
      test.error(`A test named "${name}" is already on line ${lines.get(name)}. Rename one.`);
    else lines.set(name, test.line);
    const known = loader.problems.length;
    const read = test.has('turns') ? await readTurnsTest(loader, test) : readCurrentTest(test);
    const runnable = runnableOf(test, runnables, shared.target.host, hasListedHost);
    if (!read) continue;
    const isUnchecked = read.spec.checks.every((check) => check.validators.length === 0);
    if (isUnchecked && !loader.problems.slice(known).some(isError)) test.warn(NO_VALIDATORS);
    const description = test.get('description');
    cases.push({
      name,
      description: description.isSet ? description.str() : undefined,
      line: test.line,
      tags: test.get('tags').strs(),
      origin: read.origin,
      spec: { vars, mocks: {}, ignoreTools: [], ...read.spec, ...(runnable && { runnable }) },
    });
  }
  await root.checkPatterns();
  const files = filesOf(loader, { entry });
  return { path, format: 'timbal', isBenchmark: false, ...shared, files, cases };
}

export const TIMBAL_FORMAT: SuiteFormat = {
  name: 'timbal',
  claims: (path, isListed) => (isListed ? /\.ya?ml$/ : /(^|\/)eval[^/]*\.yaml$|eval\.yaml$/).test(path),
  recognises: recogniseTimbal,
  read: readTimbalSuite,
  agents: {
    find: findAgents,
    hostFor: (agent) => ({ timbal: agent ? `/${agent}` : 'FILE.py::AGENT' }),
    advice:
      'Timbal evals run your Python agent. Install its packages in the workflow, or with "setup" in its entry.',
  },
};
