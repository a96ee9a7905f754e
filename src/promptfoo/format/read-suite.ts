import { posix } from 'node:path';
import { isError, TrialError } from '../../core/errors.js';
import { objectAt } from '../../core/json.js';
import { filesOf, isWithinLimit, nameCases, settingsFor } from '../../formats/outside-file.js';
import type { Loader } from '../../suite/loader.js';
import { findMember, type Member, membersNamed, nameWithTarget } from '../../suite/members.js';
import { readYaml } from '../../suite/read-yaml.js';
import { BUILT_IN, type Suite, type TemplateRef } from '../../suite/suite.js';
import type { SuiteFile, SuiteFormat } from '../../suite/syntax.js';
import { toCases } from './cases.js';
import { Files } from './files.js';
import { type Prompt, passesFilter, readPrompts } from './prompts.js';
import { type Provider, readProviders, toModel, toTools } from './providers.js';
import { FORMAT_NAME, toTemplate } from './target.js';
import { readTests, type Test } from './tests.js';
import { environmentIn, readDefaults } from './variables.js';
import { type Written, withReferences } from './written.js';

const CONFIG_FILE = /(^|\/)promptfooconfig(\.[\w-]+)*\.(ya?ml|json)$/;
const OWN_FILE = /\.eval\.ya?ml$/;
const HINT =
  'This promptfoo config is not gated. List it under "suites" in stepgate.yaml, as `stepgate init` does for one that can run.';
const IS_CODE = 'it names code, which stepgate does not run. Remove it.';

/** One prompt on one provider, with the tests that apply to both. There is no provider when the entry names a model. */
interface Pairing {
  name: string;
  prompt: Prompt;
  provider?: Provider;
  tests: Test[];
}

interface Config {
  files: Files;
  root: Written;
  defaults: Written[];
  prompts: Prompt[];
  providers: Provider[];
  pairings: Pairing[];
}

function pair(prompts: Prompt[], providers: Provider[], tests: Test[]): Pairing[] {
  const labels = providers.map(({ id, written }) => written.get('label').text ?? id);
  const names = nameCases(
    providers.map(({ id, written }, index) => ({ given: labels[index], input: id, detail: written.value })),
  );
  const pairings = prompts.flatMap((prompt) =>
    (providers.length > 0 ? providers : [undefined]).flatMap((provider, index): Pairing[] => {
      if (!passesFilter(provider?.written.get('prompts'), prompt.aliases)) return [];
      const applies = (test: Test): boolean =>
        passesFilter(test.setting('prompts'), prompt.aliases) &&
        (!provider || passesFilter(test.setting('providers'), [provider.id, labels[index] ?? '']));
      const name = [prompts.length > 1 && prompt.name, providers.length > 1 && names[index]]
        .filter(Boolean)
        .join(', ');
      return [{ name, prompt, provider, tests: tests.filter(applies) }];
    }),
  );
  const used = new Set(pairings.flatMap((pairing) => pairing.tests));
  for (const test of prompts.length > 0 ? tests : [])
    if (!used.has(test))
      test.own.error(
        'The "prompts" and "providers" filters leave this test nothing to run on. Correct them.',
      );
  return pairings.filter((pairing) => pairing.tests.length > 0);
}

async function readConfig(loader: Loader, { path, text, entry }: SuiteFile): Promise<Config | undefined> {
  const file = readYaml(path, text, loader.problems);
  if (!file.isReadable) return undefined;
  const root = await withReferences(loader, file);
  const files = new Files(loader, path);
  root.refuse({ extensions: IS_CODE, nunjucksFilters: IS_CODE });
  for (const key of ['env', 'redteam', 'commandLineOptions'])
    if (root.get(key).isSet) root.get(key).warn(`"${key}" is not followed.`);

  const listed = root.get(root.get('targets').isSet ? 'targets' : 'providers');
  const hasModel = entry?.written.model !== undefined;
  if (!hasModel && listed.items().length === 0)
    listed.error(
      'This config has no "providers". Add one, or set "model" in its entry under "suites" in stepgate.yaml.',
    );
  const providers = hasModel ? [] : await readProviders(files, listed);
  const prompts = await readPrompts(files, root);
  const defaults = await files.items(root.get('defaultTest'));
  const tests = await readTests(files, root, defaults);
  if (!root.get('tests').isSet && tests.length === 0) root.error('This config has no "tests". Add one.');
  return { files, root, defaults, prompts, providers, pairings: pair(prompts, providers, tests) };
}

/** Names what the template uses, and would find empty. */
function checkTemplate({ template, written }: Prompt, tests: readonly Test[]): void {
  if (/\{[{%][^}]*\b_conversation\b/.test(template))
    written.error(
      '"_conversation" cannot be honoured: cases run in any order. Write "turns" in a suite of stepgate\'s own.',
    );
  const variable = environmentIn(template);
  if (variable) written.warn(`"${variable}" is not read from the environment. Give it a value under "vars".`);
  // A template's loops and assignments make names of their own.
  if (template.includes('{%')) return;
  for (const [placeholder, name = ''] of template.matchAll(/\{\{\s*([A-Za-z_]\w*)\s*\}\}/g)) {
    if (!tests.some(({ vars }) => vars.has(name)))
      written.warn(
        `${placeholder} is always empty, since no test has a variable "${name}". Check the spelling.`,
      );
  }
}

async function readSuite(loader: Loader, source: SuiteFile): Promise<Suite | undefined> {
  const { path, entry, member } = source;
  // Its prompts go straight to a model, so the config's default host is not for it.
  const { vars: _vars, ...shared } = await settingsFor(loader, { ...source, defaults: undefined }, path);
  for (const key of ['target', 'type', 'vars', 'host'])
    if (
      entry?.file.valueAt([key]) !== undefined &&
      (key !== 'host' || shared.target.host.kind !== BUILT_IN.kind)
    )
      entry.file.error(
        [key],
        `"${key}" does not apply to a promptfoo config, which has its own prompts. Remove it.`,
      );
  const config = await readConfig(loader, source);
  if (!config) return undefined;
  const { files, root, prompts, pairings } = config;
  const pairing = member ? findMember(pairings, member) : pairings[0];
  if (!pairing) {
    for (const provider of config.providers) await toModel(files, provider, 'model');
    return loader.problems.some(isError)
      ? undefined
      : root.get('tests').error('This config has no test to run. Add one.');
  }

  const { prompt, provider, tests } = pairing;
  checkTemplate(prompt, tests);
  provider?.written.refuse({ transform: 'move it to "options" of "defaultTest".' });
  const model = provider
    ? await toModel(files, provider, 'model', prompt.written.get('config'))
    : shared.target.model;
  const offered = [prompt, provider]
    .map((owner) => owner?.written.get('config').get('tools'))
    .find((list) => list?.isSet);
  const tools = offered ? await toTools(files, offered) : shared.target.tools;
  const defaults = await readDefaults(files, config.defaults);
  const hasJudge = entry?.written.judge !== undefined;
  const { response_format: format, text } = model?.params ?? {};
  const parsesOutput = objectAt(format ?? objectAt(text).format).type === 'json_schema';
  const { cases, promptPaths, defaultNames } = await toCases(
    { files, prompt, defaults, hasJudge, parsesOutput },
    tests,
  );
  if (!isWithinLimit(root.file, ['tests'], cases.length)) return undefined;
  if (tests.every(({ assertions }) => assertions.length === 0))
    root.get('tests').error('No test has an assertion, so no edit could fail. Add one under "assert".');

  const [home = path] = prompt.paths;
  const ref: TemplateRef = {
    kind: 'template',
    format: FORMAT_NAME,
    label: nameWithTarget(
      home,
      pairings.length > 1 && pairing.name !== home ? pairing.name.replace(`${home}, `, '') : undefined,
    ),
    path,
    paths: prompt.paths,
    prompt: membersNamed(prompts.map(({ name }) => name))[prompts.indexOf(prompt)] as Member,
    varNames: defaultNames,
    varFiles: promptPaths,
  };
  // One case shows a template that is broken throughout. Any other fault is its own case's.
  try {
    if (cases[0])
      await toTemplate((file) => loader.content(file), prompt.template, defaults)(cases[0].spec, model);
  } catch (error) {
    if (!(error instanceof TrialError)) throw error;
    prompt.written.error(error.message);
  }
  return {
    ...shared,
    path,
    format: FORMAT_NAME,
    description: shared.description ?? root.get('description').text,
    isBenchmark: false,
    target: { ...shared.target, ref, type: 'prompt', model, tools, host: BUILT_IN },
    files: filesOf(loader, source),
    cases: cases.map((item) => ({ ...item, name: nameWithTarget(item.name, member?.name) })),
  };
}

export const PROMPTFOO_FORMAT: SuiteFormat = {
  name: FORMAT_NAME,
  claims: (path, isListed) =>
    !OWN_FILE.test(path) &&
    (CONFIG_FILE.test(path) || (isListed && /^\.(ya?ml|json)$/.test(posix.extname(path)))),
  recognises({ path, text, isListed }) {
    // Timbal's evals are a list, and a skill's are a list or stand under "evals", whatever their file is called.
    const { value } = readYaml(path, text, []);
    if (Array.isArray(value) || 'evals' in objectAt(value)) return false;
    if (!isListed) return { hint: HINT };
    return (
      CONFIG_FILE.test(path) || (/^prompts:/m.test(text) && /^(providers|targets|defaultTest):/m.test(text))
    );
  },
  needsOnlyEntry: true,
  targets: async (loader, source) =>
    (await readConfig(loader, source))?.pairings.map(({ name }) => name) ?? [],
  read: readSuite,
};
