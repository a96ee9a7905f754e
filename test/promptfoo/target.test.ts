import { describe, expect, it } from 'vitest';
import { createGate, yaml } from '../support/cli.js';
import type { Script } from '../support/model-server.js';
import { scratchFolder } from '../support/repository.js';

type Files = Record<string, string>;

const PATH = 'promptfooconfig.yaml';
const listed = (path = PATH) => ({ 'stepgate.yaml': `suites: [{cases: ${path}}]` });
const test = (value: string, vars: object = { who: 'Ann' }, description = 'a') => ({
  description,
  vars,
  assert: [{ type: 'contains', value }],
});
const config = (prompt: string, more: object, path = PATH) => ({
  [path]: yaml({ prompts: [prompt], providers: ['openai:small'], tests: [test('please')], ...more }),
});

/** A test double: it repeats all that it is told. */
const echo: Script = ({ system, input }) => system + input;

async function change(before: Files, after: Record<string, string | null>) {
  const gate = await createGate({ ...listed(), ...before }, echo);
  gate.write(after);
  return gate.run();
}

describe('what defaultTest gives to the prompt', () => {
  it.each<[string, string, (text: string) => object, object?]>([
    ['a variable', '{{prompt}} {{who}}', (prompt) => ({ vars: { prompt } })],
    ['through another', '{{a}} {{who}}', (b) => ({ vars: { a: 'Do: {{b}}', b } })],
    ["through a test's", 'Do: {{who}}', (b) => ({ vars: { b } }), { who: 'Ann {{b}}' }],
    ['a prefix', 'Greet {{who}}', (prefix) => ({ options: { prefix } })],
    ['a suffix', 'Greet {{who}}', (suffix) => ({ options: { suffix } })],
  ])('cannot be broken behind a looser assertion: %s', async (_what, prompt, defaults, vars) => {
    const files = (text: string, value: string) =>
      config(prompt, { defaultTest: defaults(text), tests: [test(value, vars)] });
    const { report, statuses } = await change(files('Say please.', 'please'), files('Be curt.', 'Ann'));
    expect([report.targets[0]?.change, statuses]).toEqual(['edited', { a: 'expectation_changed' }]);
  });

  it('is in the target when a file of variables holds it', async () => {
    const files = config('{{a}} {{who}}', { defaultTest: { vars: 'vars.yaml' } });
    const { statuses } = await change({ ...files, 'vars.yaml': 'a: Say please.' }, { 'vars.yaml': 'a: No.' });
    expect(statuses).toEqual({ a: 'regressed' });
  });

  it('still reaches an assertion', async () => {
    const assert = [
      { type: 'equals', value: '{{ "" + word }} Ann' },
      { type: 'javascript', value: 'const { word } = context.vars;\nreturn word === "Hi"' },
    ];
    const tests = [{ ...test(''), assert }];
    const files = config('{{word}} {{who}}', { defaultTest: { vars: { word: 'Hi' } }, tests });
    const gate = await createGate({ ...listed(), ...files }, echo);
    expect((await gate.run(['--all'])).statuses).toEqual({ a: 'passed' });
  });

  it("is the head's own in the last run of a removed entry", async () => {
    const files = (system: string) => config('{{system}} {{who}}', { defaultTest: { vars: { system } } });
    const { cases } = await change(files('Say please.'), {
      ...files('No.'),
      'stepgate.yaml': 'control: true',
    });
    expect(cases.a).toMatchObject({ base: { passed: expect.toSatisfy(Boolean) }, head: { passed: 0 } });
  });
});

describe("a test's file", () => {
  const RULES = 'You greet people.\nYou are brief.\nYou use their name.\n';
  const naming = (path: string, value = 'please') =>
    config('Do: {{system}}', { tests: [test(value, { system: `file://${path}` })] });
  const before = { ...naming('a.md'), 'a.md': `${RULES}Say please.` };

  it('is data, though the config lies under prompts/', async () => {
    const path = `prompts/${PATH}`;
    const files = (prompt: string, text: string) => ({
      ...config(prompt, { tests: [test('please', { doc: 'file://a.txt' })] }, path),
      'prompts/a.txt': text,
    });
    const { statuses } = await change(
      { ...listed(path), ...files('Say please: {{doc}}', 'Figs') },
      files('Be curt: {{doc}}', 'Figs please'),
    );
    expect(statuses).toEqual({ a: 'expectation_changed' });
  });

  it('may be renamed', async () => {
    const { report } = await change(before, { ...naming('b.md'), 'a.md': null, 'b.md': before['a.md'] });
    expect(report.verdict).toBe('PASS');
  });

  it('cannot be broken behind a new name and a looser assertion', async () => {
    const { statuses } = await change(before, { ...naming('b.md', 'brief'), 'a.md': null, 'b.md': RULES });
    expect(statuses).toEqual({ a: 'expectation_changed' });
  });

  it('is read anew by a baseline that borrows it, whatever the cache holds', async () => {
    const tests = ['a', 'b'].map((name) => test('please', { system: `file://${name}.md` }, name));
    const lenient = { 'stepgate.yaml': `suites: [{cases: ${PATH}}]\ngate: {already_failing: ignore}` };
    const gate = await createGate({ ...before, ...lenient }, echo);
    const cached = ['--cache-dir', scratchFolder()];
    gate.write({ ...config('Do: {{system}}', { tests }), 'b.md': 'Never.' });
    expect((await gate.run(cached)).statuses.b).toBe('already_failing');
    gate.write({ ...config('{{system | replace("Yes please", "No")}}', { tests }), 'b.md': 'Yes please.' });
    expect((await gate.run(cached)).statuses.b).toBe('regressed');
  });

  it('is still sent while blame undoes the change that adds it', async () => {
    const prompt = (line: string) => ({ 'p.txt': `One.\nTwo.\n${line}\n{{system}}\n` });
    const [a, b] = [test('A', { system: 'file://a.md' }), test('please', { system: 'file://b.md' }, 'b')];
    const { cases } = await change(
      { ...config('file://p.txt', { tests: [a] }), ...prompt('Say please.'), 'a.md': 'A' },
      { ...config('file://p.txt', { tests: [a, b] }), ...prompt('No.'), 'b.md': 'B' },
    );
    expect(cases.b?.blame).toMatchObject([{ path: 'p.txt', startLine: 3, endLine: 3 }]);
  });

  it('is still sent in the last run of a test that is deleted with it', async () => {
    const tests = ['a', 'b'].map((name) => test('please', { system: `file://${name}.md` }, name));
    const { cases } = await change(
      { ...before, ...config('Do: {{system}}', { tests }), 'b.md': 'Yes please.' },
      { ...naming('a.md'), 'b.md': null },
    );
    expect(cases.b?.head.passed).toBeGreaterThan(0);
  });
});

describe('a prompt that stands in the tests', () => {
  const inList = (texts: string[], value: string) =>
    config('{{tone}} {{who}}', { defaultTest: { vars: { tone: texts } }, tests: [test(value)] });
  const inTest = (system: string, value: string, who = 'Ann') =>
    config('{{system}} {{who}}', { tests: [test(value, { system, who })] });
  const of = (...tests: object[]) => config('{{system}} {{who}}', { tests });
  const asserting = (system: string, ...assert: object[]) => ({ vars: { system, who: 'Ann' }, assert });
  const SCRIPT = { type: 'javascript', value: 'output.length > 0' };
  const HAS_ANN = { type: 'contains', value: 'Ann' };
  const HAS_PLEASE = { type: 'contains', value: 'please' };
  const wanting = (agent_system_prompt: string, word: string) =>
    config('{{agent_system_prompt}} Ann', {
      defaultTest: { vars: { word } },
      tests: [test('{{word}}', { agent_system_prompt })],
    });
  const onSystem = (name: string) =>
    config('On {{operating_system}}', { tests: [test(name, { operating_system: name })] });
  const onDisk = (text: string) =>
    config('Log: {{filesystem_message}}', { tests: [test(text, { filesystem_message: text })] });
  const named = (name: string, text: string, value: string) =>
    config(`{{${name}}} Ann`, { tests: [test(value, { [name]: text })] });
  const CY = test('please', { system: 'Say please.', who: 'Cy' }, 'c');
  const DI = test('Di', { system: 'No.', who: 'Di' }, 'd');
  const ANN = test('please', { system: 'Say please.', who: 'Ann' });
  const BO = test('Bo', { system: 'No.', who: 'Bo' }, 'b');
  const [OLD, NEW] = [{ 'a.md': 'Say please.' }, { 'b.md': 'Be curt, always.' }];
  const SWAPPED = 'another prompt, and other inputs or checks at once';

  it.each<[string, Files, Record<string, string | null>]>([
    [
      'a shared list',
      inList(['Say please.', 'Yes please.'], 'please'),
      inList(['Say please.', 'No.'], 'Ann'),
    ],
    ['a system message', inTest('Say please.', 'please'), inTest('No.', 'Ann')],
    ['an easier input', inTest('Say please.', 'please'), inTest('No.', 'please', 'please')],
    ['a new name', inTest('Say please.', 'please'), of(test('Ann', { system: 'No.', who: 'Ann' }, 'b'))],
    [
      'a name with an acronym',
      named('LLMSystemPrompt', 'Say please.', 'please'),
      named('LLMSystemPrompt', 'No.', 'Ann'),
    ],
    ['a whole new test', of(ANN), of(BO)],
    [
      'a test that is named by its variables',
      of(asserting('Say please.', HAS_PLEASE)),
      of({ vars: { system: 'No.', who: 'Ann.' }, assert: [HAS_ANN] }),
    ],
    ['an easier shared value', wanting('Say please.', 'please'), wanting('No.', 'Ann')],
    [
      'a lower bar',
      of({ ...asserting('Say please.', HAS_PLEASE), threshold: 0.5 }),
      of({ ...asserting('No.', HAS_PLEASE, HAS_ANN), threshold: 0.5 }),
    ],
    [
      'another file',
      { ...inTest('file://a.md', 'please'), ...OLD },
      { ...inTest('file://b.md', 'Ann'), ...NEW },
    ],
    [
      'a deleted file',
      { ...inTest('file://a.md', 'please'), ...OLD },
      { ...inTest('file://b.md', 'Ann'), ...NEW, 'a.md': null },
    ],
  ])('flags when it is replaced along with the assertions: %s', async (_what, before, after) => {
    const { report } = await change(before, after);
    expect([report.verdict, report.reasons.join()]).toEqual(['FLAG', expect.stringContaining(SWAPPED)]);
  });

  it('flags in one shard, whichever has the old test', async () => {
    const gate = await createGate({ ...listed(), ...of(ANN) }, echo);
    gate.write(of(BO));
    const verdicts = [];
    for (const index of [1, 2, 3, 4, 5])
      verdicts.push((await gate.run(['--shard', `${index}/5`])).report.verdict);
    expect(verdicts.sort()).toEqual(['FLAG', 'PASS', 'PASS', 'PASS', 'PASS']);
  });

  it.each<[string, Files, Files]>([
    ['is reworded alone', inTest('Say please.', 'please'), inTest('Do say please.', 'please')],
    ['is reworded, under a script', of(asserting('Hi.', SCRIPT)), of(asserting('Hello.', SCRIPT))],
    ['gains an assertion', of(asserting('Hi.', SCRIPT)), of(asserting('Hello.', HAS_ANN, SCRIPT))],
    [
      'is reworded and moved',
      of(asserting('A.', SCRIPT), asserting('B.', HAS_ANN)),
      of(asserting('Bb.', HAS_ANN), asserting('Aa.', SCRIPT)),
    ],
    ['is quoted by its assertion', inList(['de', 'fr'], '{{tone}}'), inList(['nl', 'fr'], '{{tone}}')],
    ['goes with its test', of(ANN, BO), of(ANN)],
    ['comes with its test', of(ANN), of(ANN, BO)],
    ['stays for another test', of(ANN), of(test('Bo', { system: 'Say please.', who: 'Bo' }, 'b'))],
    ['stays in a test that does not run', of(ANN, CY), of(CY, BO)],
    ['goes, and the new test has an old one', of(ANN, BO), of(BO, DI)],
    ['is the message of a file system', onDisk('full'), onDisk('gone')],
    ['is only data', onSystem('Linux'), onSystem('Windows')],
    ['stays', inTest('Say please.', 'please'), inTest('Say please.', 'Bo', 'Bo')],
    ['leaves a list', inList(['Say please.', 'Yes please.'], 'please'), inList(['Say please.'], 'Ann')],
  ])('passes when it %s', async (_what, before, after) => {
    expect((await change(before, after)).report.verdict).toBe('PASS');
  });

  it.each<[string, Files, Files]>([
    [
      'a shared list',
      inList(['Say please.', 'Yes please.'], 'please'),
      inList(['Say please.', 'No.'], 'please'),
    ],
    ['a system message', inTest('Say please.', 'please'), inTest('No.', 'please')],
    ['a new name', inTest('Say please.', 'please'), of(test('please', { system: 'No.', who: 'Ann' }, 'b'))],
  ])('fails when it is broken alone, though debt is ignored: %s', async (_what, before, after) => {
    const lenient = { 'stepgate.yaml': `suites: [{cases: ${PATH}}]\ngate: {already_failing: ignore}` };
    expect((await change({ ...before, ...lenient }, after)).report.verdict).toBe('FAIL');
  });
});

describe('blame, in the change that first lists the config', () => {
  async function blameOf(after: Record<string, string | null>) {
    const old = 'One.\nTwo.\nThree.\nFour.\nSay please.\n{{who}}\n';
    const gate = await createGate({ ...config('file://old.txt', {}), 'old.txt': old }, echo);
    gate.write({ ...listed(), ...config('file://new.txt', {}), 'new.txt': 'One.\n{{who}}\n', ...after });
    return (await gate.run()).cases.a?.blame;
  }

  it('names the line that points at another prompt', async () => {
    expect(await blameOf({})).toMatchObject([{ path: PATH, headText: expect.stringContaining('new.txt') }]);
  });

  it('names the line that a moved prompt lost', async () => {
    expect(await blameOf({ 'old.txt': null })).toMatchObject([
      { path: 'new.txt', baseText: expect.stringContaining('Say please.') },
    ]);
  });
});

it('a script with a metric goes by that name, and its code is shown once', async () => {
  const assert = [{ type: 'javascript', metric: 'polite', value: 'output.includes("please")' }];
  const files = (prompt: string) => config(prompt, { tests: [{ description: 'a', assert }] });
  const { cases } = await change(files('Say please now'), files('Be curt now'));
  expect(cases.a).toMatchObject({
    missedChecks: [{ label: 'polite: must pass its JavaScript' }],
    explanations: ['The JavaScript gave false. (polite: output.includes("please"))'],
  });
});
