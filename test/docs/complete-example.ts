// Turns an example from the docs, which may be a fragment, into a repository that holds all that it names.
import { posix } from 'node:path';
import { caseSchema, suiteSchema } from '../../src/formats/stepgate/schema.js';
import { REGISTRY } from '../../src/registry.js';
import { configSchema } from '../../src/suite/schema/config.js';
import { yaml } from '../support/cli.js';

type Files = Record<string, string>;

const SUITE = 'prompts/example.eval.yaml';
const CASE = { name: 'example', input: 'Hello', output: { contains: 'Hello' } };
const TIMBAL_ENTRY = { cases: 'evals.yaml', host: { timbal: 'agent.py::agent' } };
const PROMPTFOO_FILE = 'promptfooconfig.yaml';

const promptfooConfig = (assert: object[] = [{ type: 'contains', value: 'Hello' }]) =>
  yaml({ prompts: ['Say hello.'], providers: ['openai:example'], tests: [{ assert }] });

const CONTENTS: [RegExp, (path: string) => string][] = [
  [/SKILL\.md$/, (path) => `---\nname: ${path.split('/').at(-2)}\ndescription: Writes notes.\n---\nWrite.\n`],
  [/promptfooconfig\.yaml$/, () => promptfooConfig()],
  [/\.csv$/, () => 'name,input,contains\nexample,Hello,Hello\n'],
  [/tools\.(json|ya?ml)$/, () => '[{"name": "shared", "description": "A tool.", "result": "Done."}]'],
  [/evals\.json$/, () => '{"evals": [{"prompt": "Hello", "expected_output": "A greeting."}]}'],
  [/\.json$/, () => '{}'],
  [
    /\.prompt\.yml$/,
    () =>
      yaml({
        messages: [{ role: 'user', content: '{{input}}' }],
        testData: [{ input: 'Hello' }],
        evaluators: [{ name: 'greets', string: { contains: 'Hello' } }],
      }),
  ],
  [/\.ya?ml$/, () => yaml([{ name: 'example', turns: [{ input: 'Hello', output: 'Hello' }] }])],
  [/./, () => 'Some text.\n'],
];

/** Every text under one of these keys, at any depth. */
function textsUnder(keys: string[], value: any, isUnder = false): string[] {
  if (typeof value === 'string') return isUnder ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => textsUnder(keys, item, isUnder));
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => textsUnder(keys, item, keys.includes(key)));
}

function filesNamedBy(value: unknown, folder: string): Files {
  const named = [
    ...textsUnder(['target', 'tools', 'file', 'files', 'cases', 'timbal', 'runnable'], value),
    ...textsUnder(['knowledge'], value).map((path) => `${path}/article.md`),
    ...textsUnder(['prompt'], value).flatMap((text) => /^@(.+)/.exec(text)?.[1] ?? []),
    ...textsUnder(['cases'], value).flatMap((path) => /^(.+)\/evals\/evals\.json$/.exec(path)?.[1] ?? []),
  ].map((path) => path.replaceAll('*', 'example'));
  return Object.fromEntries(
    named.map((written) => {
      const [file = '', constant] = written.replace(/::.*/, '').split('#');
      const place = posix.join(file.startsWith('/') ? '.' : folder, file);
      const path = posix.extname(place) ? place : posix.join(place, 'SKILL.md');
      if (constant) return [path, `${path.endsWith('.py') ? '' : 'const '}${constant} = "Some text."\n`];
      return [path, CONTENTS.find(([pattern]) => pattern.test(path))![1](path)];
    }),
  );
}

function asSuite(fragment: any): Files {
  const isSkill = fragment.cases?.some((item: any) => 'should_trigger' in item);
  const canonicalTools = new Set(JSON.stringify(fragment).match(/\bconsultant_\w+/g));
  const suite = {
    target: isSkill ? '/skills/notes/SKILL.md' : 'example.md',
    // A whole suite must offer its own tools.
    tools: fragment.target ? [] : [...canonicalTools].map((name) => ({ name, result: 'Done.' })),
    cases: [CASE],
    ...fragment,
  };
  return { ...filesNamedBy(suite, posix.dirname(SUITE)), [SUITE]: yaml(suite) };
}

function asConfig(config: any): Files {
  return { ...(!config.suites && asSuite({})), ...filesNamedBy(config, '.'), 'stepgate.yaml': yaml(config) };
}

export function completeExample(example: any): Files {
  if (Array.isArray(example)) {
    if (example.some((item) => item.runnable || JSON.stringify(item).includes('"validators"'))) {
      const config = asConfig({ suites: [TIMBAL_ENTRY] });
      return { ...config, ...filesNamedBy(example, '.'), [TIMBAL_ENTRY.cases]: yaml(example) };
    }
    const areCases = example.some((item) => typeof item.input === 'string' || item.turns);
    return asSuite({ cases: areCases ? example : [{ ...CASE, steps: { contains: example } }] });
  }
  if (example.assert)
    return {
      ...asConfig({ suites: [{ cases: PROMPTFOO_FILE }] }),
      [PROMPTFOO_FILE]: promptfooConfig(example.assert),
    };
  const keys = Object.keys(example);
  const known = ({ shape }: { shape: object }) => keys.filter((key) => Object.hasOwn(shape, key)).length;
  const best = Math.max(
    known(configSchema(REGISTRY)),
    known(suiteSchema(REGISTRY)),
    known(caseSchema(REGISTRY)),
  );
  if (known(configSchema(REGISTRY)) === best) return asConfig(example);
  return asSuite(known(suiteSchema(REGISTRY)) === best ? example : { cases: [{ ...CASE, ...example }] });
}
