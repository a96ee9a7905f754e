import { expect, test } from 'vitest';
import { gradeTrial } from '../../src/run/grade-trial.js';
import { loadCase } from '../suite/load.js';

const TWO_TURNS = 'turns: [{input: a}, {input: b}]';

/** A judge (a test double) that gives each turn's question the score in its place. */
function judgeOf(scores: number[]) {
  const complete = async ({ messages }: any) => {
    const { questions } = JSON.parse(messages.at(-1).content);
    const answers = questions.map(({ id, turn }: any, index: number) => ({
      id,
      reason: `reason ${turn ?? index}`,
      needs_running: false,
      score: scores[index],
    }));
    const content = JSON.stringify({ answers, scope_reason: '', scope_fit: 0 });
    return { message: { role: 'assistant', content, toolCalls: [] }, cutOff: false, usage: null };
  };
  return { model: { complete }, spec: { name: 'scripted', api: 'chat', params: {} } };
}

async function grade(checks: string, turns: (string | object)[], trace = {}, scores: number[] = []) {
  const { suite } = await loadCase(`${TWO_TURNS}, ${checks}`);
  const taken = turns.map((turn) => ({
    input: 'a',
    steps: [],
    ...(typeof turn === 'string' ? { output: turn } : turn),
  }));
  const graded = await gradeTrial({
    target: { name: 'a' },
    settings: suite?.settings,
    caseSpec: suite?.cases[0]?.spec,
    trace: { turns: taken, skills: [], usage: null, seconds: 1, ...trace },
    threshold: 4,
    judge: judgeOf(scores),
  } as any);
  return graded.checks.filter(({ id }) => !id.startsWith('agent.'));
}

const NO_VOUCHER = 'output: {not_contains: voucher, every_turn: true}';

test('a miss names its turn, even one that the case did not write', async () => {
  expect(await grade(NO_VOUCHER, ['No.', 'No.'])).toMatchObject([{ passed: true }]);
  expect(await grade(NO_VOUCHER, ['A voucher?', 'No.', 'Voucher!', 'Bye.'])).toMatchObject([
    {
      id: 'output.not_contains[0]',
      label: "output does not contain 'voucher' in every turn",
      passed: false,
      explanations: [
        "Turn 1: Expected that the output does not contain 'voucher', but got 'A voucher?'.",
        "Turn 3: Expected that the output does not contain 'voucher', but got 'Voucher!'.",
      ],
    },
  ]);
});

test.each([[[]], [['']]])('turns that a halted agent never reached do not hold (%j)', async (turns) => {
  expect(await grade(NO_VOUCHER, turns, { halt: { kind: 'crash', message: 'x' } })).toMatchObject([
    { passed: false, explanations: [`The agent stopped before turn ${turns.length + 1}.`] },
  ]);
});

test('from sees no result of a later turn', async () => {
  const turns = ['A7', { output: 'A7', steps: [{ tool: 'find', result: 'A7' }] }, 'A7'];
  const [result] = await grade('output: {from: find, every_turn: true}', turns);
  expect(result?.explanations).toEqual([expect.stringMatching(/^Turn 1: /)]);
});

test('the judge scores each turn, and the lowest score decides', async () => {
  const polite = 'output: {semantic: Is polite, every_turn: true}';
  expect(await grade(polite, ['a', 'b'], {}, [5, 4])).toMatchObject([{ passed: true, judged: { score: 4 } }]);
  expect(await grade(polite, ['a', 'b'], {}, [1, 5])).toMatchObject([
    {
      passed: false,
      judged: { score: 1, reason: 'reason 1' },
      explanations: [
        'Turn 1: The output does not satisfy: Is polite',
        'Turn 1: The judge gave 1 of 5: reason 1',
      ],
    },
  ]);
  const halted = await grade(polite, ['a', ''], { halt: { kind: 'cut-off', message: 'x' } });
  expect(halted[0]?.explanations).toEqual(['Nothing was judged, since the agent did not finish.']);
});

test('under only, the call that the judge likes least decides', async () => {
  const steps = ['kind', 'rude'].map((text) => ({ tool: 'say', input: { text } }));
  const only = 'steps: {only: {name: say, input: {text: {semantic: Is polite}}}}';
  expect(await grade(only, [{ output: '', steps }, ''], {}, [5, 1])).toMatchObject([
    { passed: false, judged: { score: 1 } },
  ]);
});

test.each([
  ['input: a, output: {every_turn: true}', 'checks nothing'],
  ['turns: [{input: a, output: {contains: x, every_turn: true}}]', 'Move this "output" to the case'],
])('%s is refused', async (keys, message) => {
  expect((await loadCase(keys)).problems).toEqual([expect.stringContaining(message)]);
});
