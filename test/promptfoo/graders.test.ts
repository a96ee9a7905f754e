import { describe, expect, it } from 'vitest';
import { createGate, yaml } from '../support/cli.js';
import { httpReply, type Script } from '../support/model-server.js';

const PATH = 'promptfooconfig.yaml';
const VECTORS: Record<string, number[]> = { Hello: [3, 4], Hi: [4, 3], Go: [-4, 3], Nothing: [0, 0] };

/** A test double: the agent repeats its prompt, the judge passes all, and a word's embedding is from the table. */
const scripted: Script = ({ api, body, input, system }) => {
  if (api !== 'embeddings') return system ? '{"reason": "Fine.", "pass": true, "score": 1}' : input;
  const data = body.input.map((text: string, index: number) => ({ index, embedding: VECTORS[text] }));
  return httpReply(200, { data: data.reverse(), usage: { prompt_tokens: 2, total_tokens: 2 } });
};

const config = (prompt: string, assertions: object[], options: object = {}) => ({
  [PATH]: yaml({
    prompts: [prompt],
    providers: ['openai:small'],
    defaultTest: { options },
    tests: assertions.map((assertion, index) => ({ description: `t${index}`, assert: [assertion] })),
  }),
});
const gateOf = (files: Record<string, string>, script = scripted, entry = '') =>
  createGate({ 'stepgate.yaml': `suites: [{cases: ${PATH}, ${entry}}]`, ...files }, script);

describe('similar', () => {
  it('measures by cosine, dot product or distance', async () => {
    const rows: [object, boolean][] = [
      [{ type: 'similar', value: 'Hi', threshold: 0.96 }, true],
      [{ type: 'similar:cosine', value: 'Hi', threshold: 0.97 }, false],
      [{ type: 'similar', value: ['Go', 'Hi'] }, true],
      [{ type: 'not-similar', value: ['Go', 'Hi'] }, false],
      [{ type: 'not-similar', value: ['Go', 'Nothing'] }, true],
      [{ type: 'similar:dot', value: 'Hi', threshold: 24 }, true],
      [{ type: 'similar:dot', value: 'Hi', threshold: 25 }, false],
      [{ type: 'similar:euclidean', value: 'Hi', threshold: 1.5 }, true],
      [{ type: 'similar:euclidean', value: 'Hi' }, false],
      [{ type: 'not-similar:euclidean', value: 'Hi' }, true],
    ];
    const gate = await gateOf(
      config(
        'Hello',
        rows.map(([assertion]) => assertion),
      ),
    );
    const { cases } = await gate.run(['--all']);
    expect(rows.map(([assertion], index) => [assertion, cases[`t${index}`].head.passed > 0])).toEqual(rows);
  });

  it('fails an edit that moves the output away, and says how far', async () => {
    const assertions = [{ type: 'similar', value: 'Hi' }];
    const gate = await gateOf(config('Hello', assertions));
    gate.write(config('Go', assertions));
    const { report, stdout } = await gate.run();
    expect(report.verdict).toBe('FAIL');
    expect(stdout).toContain('Its similarity is -0.28. The output must reach a similarity of 0.75 to');
  });

  it.each([
    [404, 'Not found'],
    [501, 'This server does not support embeddings.'],
    [400, 'The model does not exist.'],
  ])('is an error on an endpoint that answers %i', async (status, message) => {
    const script: Script = (asked) =>
      asked.api === 'embeddings' ? httpReply(status, { error: { message } }) : scripted(asked);
    const gate = await gateOf(config('Hello', [{ type: 'not-similar', value: 'Go' }]), script);
    const { report, stdout } = await gate.run(['--all']);
    expect(report.verdict).toBe('ERROR');
    expect(stdout).toContain('gives no embeddings by text-embedding-3-large');
  });

  it('names a provider that cannot embed, with its line', async () => {
    const gate = await gateOf(
      config('Hello', [{ type: 'similar', value: 'Hi' }], { provider: 'openai:big' }),
    );
    const { stdout } = await gate.command(['validate']);
    expect(stdout).toContain(
      `error: ${PATH}:7: The provider "openai:big" cannot give "similar" its embeddings`,
    );
  });
});

describe('the grader', () => {
  const both = { text: 'openai:big', embedding: 'openai:embedding:tiny' };
  const rubric = { type: 'llm-rubric', value: 'Kind' };
  const similar = { type: 'similar', value: 'Hi' };

  it.each<[string, object, object, string, string?]>([
    ["is the test's", rubric, { provider: 'openai:big' }, 'big'],
    ["is the assertion's own", { ...rubric, provider: 'openai:own' }, { provider: 'openai:big' }, 'own'],
    ['is the one for text', rubric, { provider: both }, 'big'],
    ['is the one for embeddings', similar, { provider: both }, 'tiny'],
    ["is the entry's judge for text", rubric, { provider: both }, 'other', 'judge: other'],
    ["is never the entry's judge for embeddings", similar, { provider: both }, 'tiny', 'judge: other'],
    ["is promptfoo's default for embeddings", similar, {}, 'text-embedding-3-large'],
  ])('%s', async (_name, assertion, options, model, entry) => {
    const gate = await gateOf(config('Hello', [assertion], options), scripted, entry);
    const { requests, report } = await gate.run(['--all']);
    expect(new Set(requests.map((asked) => asked.model))).toEqual(new Set(['small', model]));
    expect(report.models?.judge).toEqual([model]);
    expect(report.notes.join()).not.toContain('The judge small');
  });
});
