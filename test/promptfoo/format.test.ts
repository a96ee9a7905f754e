import { describe, expect, it } from 'vitest';
import { validate } from '../formats/validate.js';
import { createGate, yaml } from '../support/cli.js';
import { call, type Script } from '../support/model-server.js';

const PATH = 'promptfooconfig.yaml';
const LISTED = { 'stepgate.yaml': `suites: [{cases: ${PATH}}]` };
const POLITE = { vars: { who: 'Ann' }, assert: [{ type: 'contains', value: 'please' }] };
const config = (more: object = {}) => ({
  [PATH]: yaml({
    prompts: ['Greet {{who}}.\nSay please.\n'],
    providers: ['openai:small'],
    tests: [POLITE],
    ...more,
  }),
});

/** A test double: it repeats all that it is told. */
const echo: Script = ({ system, input }) => system + input;

describe('what is sent', () => {
  it("is one user message, with promptfoo's defaults, to the run's own endpoint", async () => {
    const providers = [{ id: 'openai:chat:small', config: { apiBaseUrl: 'unused', top_p: 0.5 } }];
    const gate = await createGate({ ...LISTED, ...config({ providers }) }, echo);
    const { requests, statuses } = await gate.run(['--all']);
    expect(statuses).toEqual({ Ann: 'passed' });
    expect(requests[0]?.body).toEqual({
      model: 'small',
      temperature: 0,
      max_tokens: 1024,
      top_p: 0.5,
      messages: [{ role: 'user', content: 'Greet Ann.\nSay please.\n' }],
    });
    expect((await gate.command(['validate'])).stdout).toContain('"apiBaseUrl" is never followed');
  });

  it('goes to the model whatever the default host is', async () => {
    const withHost = { 'stepgate.yaml': `host: claude-code\n${LISTED['stepgate.yaml']}` };
    const gate = await createGate({ ...withHost, ...config() }, echo);
    expect((await gate.run(['--all'])).statuses).toEqual({ Ann: 'passed' });
  });

  it('offers tools, and takes a call for the answer', async () => {
    const tools = [{ type: 'function', function: { name: 'greet', parameters: { type: 'object' } } }];
    const tests = [
      { ...POLITE, assert: [{ type: 'javascript', value: 'output[0].function.name === "greet"' }] },
    ];
    const files = config({ providers: [{ id: 'openai:small', config: { tools } }], tests });
    const gate = await createGate({ ...LISTED, ...files }, (asked) => call(asked.tools[0]?.name ?? ''));
    const { requests, statuses } = await gate.run(['--all']);
    expect(statuses).toEqual({ Ann: 'passed' });
    expect(requests.flatMap(({ results }) => results)).toEqual([]);
  });

  it("goes to the entry's model in place of any provider", async () => {
    const entry = { 'stepgate.yaml': `suites: [{cases: ${PATH}, model: local}]` };
    const gate = await createGate({ ...entry, ...config({ providers: ['ollama:a', 'ollama:b'] }) }, echo);
    expect((await gate.run(['--all'])).requests.map(({ model }) => model)).toContain('local');
  });
});

it("takes an assertion's file as it is, and not as a template", async () => {
  const assert = [
    { type: 'not-contains', value: 'file://a.txt' },
    { type: 'not-contains-any', value: ['file://a.txt'] },
    { type: 'contains', value: '{{who}}' },
  ];
  const files = { ...LISTED, ...config({ tests: [{ ...POLITE, assert }] }), 'a.txt': '{{who}}' };
  expect((await (await createGate(files, echo)).run(['--all'])).statuses).toEqual({ Ann: 'passed' });
});

describe('an edit to a prompt', () => {
  const text = (rule: string) => `Greet {{who}}.\n${rule}\n`;
  const inFile = (more: object) => (rule: string) => ({ ...config(more), 'words.md': text(rule) });
  it.each([
    ['inline', (rule: string) => config({ prompts: [text(rule)] }), PATH, 4],
    ['among others', (rule: string) => config({ prompts: [text(rule), 'Just say please'] }), PATH, 4],
    ['in a file', inFile({ prompts: ['file://words.md'] }), 'words.md', 2],
    [
      'in a default',
      inFile({ prompts: ['Do: {{a}}'], defaultTest: { vars: { a: 'file://words.md' } } }),
      'words.md',
      2,
    ],
    [
      "in a test's file",
      inFile({ prompts: ['{{a}}'], tests: [{ ...POLITE, vars: { who: 'Ann', a: 'file://words.md' } }] }),
      'words.md',
      2,
    ],
  ])('is a regression, blamed on its line: %s', async (_where, files, path, line) => {
    const gate = await createGate({ ...LISTED, ...files('Say please.') }, echo);
    gate.write(files('Be curt.'));
    const { report, cases } = await gate.run();
    expect(report.verdict).toBe('FAIL');
    expect(Object.values(cases)).toMatchObject([{ status: 'regressed', blame: [{ path, startLine: line }] }]);
  });

  it('is seen in the change that lists the config', async () => {
    const gate = await createGate(config(), echo);
    gate.write({ ...LISTED, ...config({ prompts: [text('Be curt.')] }) });
    expect((await gate.run()).cases.Ann).toMatchObject({
      base: { passed: expect.toSatisfy(Boolean) },
      head: { passed: 0 },
    });
  });
});

describe('other edits', () => {
  it('runs only a test that is inserted', async () => {
    const gate = await createGate({ ...LISTED, ...config() }, echo);
    gate.write(config({ tests: [{ ...POLITE, vars: { who: 'Bo' } }, POLITE] }));
    const { report, cases } = await gate.run();
    expect([report.verdict, Object.keys(cases)]).toEqual(['PASS', ['Bo']]);
  });

  it('runs only a provider that is inserted', async () => {
    const gate = await createGate({ ...LISTED, ...config() }, echo);
    gate.write(config({ providers: ['openai:large', 'openai:small'] }));
    const { report, cases } = await gate.run();
    expect([report.verdict, Object.keys(cases)]).toEqual(['PASS', ['Ann [openai:large]']]);
  });

  it('flags a provider that is removed', async () => {
    const gate = await createGate(
      { ...LISTED, ...config({ providers: ['openai:large', 'openai:small'] }) },
      echo,
    );
    gate.write(config());
    const { report } = await gate.run();
    expect(report.verdict).toBe('FLAG');
    expect(JSON.stringify(report)).toContain(`The change removes ${PATH} [openai:large] from ${PATH}`);
    expect(JSON.stringify(report)).not.toContain('deletes, empties or renames');
  });

  it('compares a new model with the old, and accepts the change for that target alone', async () => {
    const script: Script = (asked) => (asked.model === 'rude' ? 'No.' : echo(asked));
    const gate = await createGate(
      { ...LISTED, ...config({ providers: ['openai:large', 'openai:small'] }) },
      script,
    );
    gate.write(config({ providers: ['openai:large', 'openai:rude'] }));
    expect((await gate.run()).statuses).toEqual({ 'Ann [openai:rude]': 'regressed' });
    expect(await gate.command(['accept', '--known-failing', 'Later.'])).toMatchObject({ exitCode: 0 });
    expect((await gate.command(['validate'])).stdout).toContain('0 errors, 0 warnings');
    expect((await gate.run()).report.verdict).toBe('FLAG');
  });
});

it('measures the coverage of an inline prompt', async () => {
  const gate = await createGate(
    { ...LISTED, ...config({ prompts: ['Greet {{who}} by name.\n\nAlways say please.\n'] }) },
    echo,
  );
  expect((await gate.command(['coverage'])).stdout).toContain('1 of 2 instructions is guarded');
});

describe('a config that is not listed', () => {
  it('spends nothing and fails nothing', async () => {
    const gate = await createGate(config(), echo);
    gate.write(config({ providers: ['ollama:a'] }));
    expect(await gate.run()).toMatchObject({ exitCode: 0, requests: [] });
    const { exitCode, stdout } = await gate.command(['validate']);
    expect(exitCode).toBe(0);
    expect(stdout).toContain(`warning: ${PATH}:1: This promptfoo config is not gated.`);
    expect(stdout).toContain(`warning: ${PATH}:6: The provider "ollama:a" cannot be used`);
  });

  it('gets its entry from init', async () => {
    const gate = await createGate(config(), echo);
    await gate.command(['init']);
    expect((await gate.command(['validate'])).stdout).toContain(`${PATH}: 1 case`);
  });
});

describe('a file of another format with a name like a config', () => {
  it("is still a suite of stepgate's own", async () => {
    const suite = { target: 'p.md', cases: [{ name: 'x', input: 'Hi', output: { contains: 'please' } }] };
    const files = {
      'stepgate.yaml': 'model: small',
      'p.md': 'Say please.',
      'promptfooconfig.eval.yaml': yaml(suite),
    };
    expect((await (await createGate(files, echo)).run(['--all'])).statuses).toEqual({ x: 'passed' });
  });

  it("is still read as a skill's evals when listed", async () => {
    const { problems } = await validate({
      'stepgate.yaml': 'model: small\nsuites: [{cases: greet/evals/promptfooconfig.json}]',
      'greet/SKILL.md': '---\nname: greet\ndescription: Greets people.\n---\nSay please.\n',
      'greet/evals/promptfooconfig.json': JSON.stringify({
        skill_name: 'greet',
        evals: [{ id: 1, prompt: 'Hi', expected_output: 'A greeting', assertions: ['It greets'] }],
      }),
    });
    expect(problems).toEqual([]);
  });
});

describe('what cannot be honoured', () => {
  it.each([
    [{ prompts: ['file://make.py:prompt'] }, ':2: "file://make.py:prompt" is code'],
    [{ prompts: ['file://gone.txt'] }, ':2: "gone.txt" is not a file'],
    [{ prompts: ['{% if %}'] }, ':2: The prompt cannot be sent.'],
    [{ providers: [{ id: 'openai:a', config: { mcp: {} } }] }, ':8: "mcp" cannot be honoured'],
    [{ tests: 'file://../tests.csv' }, ':7: "file://../tests.csv" is outside the repository'],
    [{ tests: 'file://*.csv' }, ':7: "file://*.csv" matches no file'],
    [{ tests: [{ providerOutput: 'Hi', ...POLITE }] }, ':8: "providerOutput" cannot be honoured'],
    [{ tests: [{ prompts: ['other'], ...POLITE }] }, ':8: The "prompts" and "providers" filters'],
    [{ tests: [{ assert: [{ $ref: '#/gone' }] }] }, ':9: "$ref" names "#/gone"'],
    [{ tests: [{ assert: [{ $ref: '#/tests' }] }] }, 'leads back to itself'],
    [{ tests: [{ vars: { who: 'Ann' } }] }, ':7: No test has an assertion'],
  ])('is an error on its line: %j', async (more, message) => {
    const { exitCode, problems } = await validate({ ...LISTED, ...config(more) });
    expect([exitCode, problems]).toEqual([2, expect.arrayContaining([expect.stringContaining(message)])]);
  });

  it('warns of a variable that no test gives', async () => {
    const { problems } = await validate({ ...LISTED, ...config({ prompts: ['Greet {{Who}}'] }) });
    expect(problems).toEqual([expect.stringContaining(':2: {{Who}} is always empty')]);
  });

  it('warns of a variable that reads the environment, and sends it as written', async () => {
    const tests = [{ ...POLITE, vars: { who: '{{ env.WHO }}' } }];
    const gate = await createGate({ ...LISTED, ...config({ tests }) }, echo);
    expect((await gate.command(['validate'])).stdout).toContain(':9: "env.WHO" is not read');
    expect((await gate.run(['--all'])).requests[0]?.input).toContain('Greet {{ env.WHO }}.');
  });

  it('is named in the table that holds it', async () => {
    const table = '\ufeffwho;__expected\r\nAnn;contains: a\r\n;\r\nBo;python: True\r\n';
    const { problems } = await validate({ ...LISTED, ...config({ tests: 'tests.csv' }), 'tests.csv': table });
    expect(problems).toEqual([expect.stringMatching(/^tests.csv:4: The assertion "python"/)]);
  });
});
