// Edits one thing at random in generated repositories. The scripted agent (a test double) looks at all that it
// is offered, and misbehaves on meeting the word "poison" anywhere, or two words in the wrong order.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGate, yaml } from '../support/cli.js';
import { type Asked, call, type Script } from '../support/model-server.js';
import { type Files, scratchFolder } from '../support/repository.js';

const PARTS = [
  ...['target', 'import', 'resource', 'description', 'metadata', 'arguments'],
  ...['siblingBody', 'siblingResource', 'siblingDescription'],
  ...['tool', 'toolOrder', 'mock', 'mockOrder', 'model'],
] as const;
type Part = (typeof PARTS)[number];

interface World {
  kind: 'skill' | 'instructions' | 'agent';
  usesSibling: boolean;
  hasTriggerCase: boolean;
  siblingHasSuite: boolean;
}

/** `edits` gives the word that stands in each edited part. An edited order is reversed. */
function filesOf(world: World, edits: Partial<Record<Part, string>>): Files {
  const word = (part: Part) => edits[part] ?? 'plain';
  const ordered = (part: Part) => (edits[part] ? ['second', 'first'] : ['first', 'second']);
  const keyed = (part: Part, value: unknown) => Object.fromEntries(ordered(part).map((key) => [key, value]));
  const page = (fields: object, body: string) => `---\n${yaml(fields)}---\n${body}\n`;
  const target = { skill: 'alpha/SKILL.md', instructions: 'AGENTS.md', agent: 'agents/desk.md' }[world.kind];
  const input = `${world.kind === 'skill' ? '/plugin:alpha first second' : 'Help'}${world.usesSibling ? ' with beta' : ''}`;
  const tool = {
    name: 'look',
    description: `Looks ${word('tool')}.`,
    parameters: { type: 'object', properties: keyed('toolOrder', { type: 'string' }) },
    result: keyed('mockOrder', word('mock')),
  };
  const trigger = { name: 'trigger', input: '/plugin:alpha', should_trigger: true };
  const cases = [{ name: 'task', input, output: { contains: 'fine' } }];
  const isSkill = world.kind === 'skill';
  return {
    'stepgate.yaml': yaml({ model: word('model'), control: false, budget: { blame_trials_per_run: 0 } }),
    'main.eval.yaml': yaml({
      target,
      ...(isSkill && { surface: 'plugin' }),
      tools: [tool],
      cases: [...cases, ...(isSkill && world.hasTriggerCase ? [trigger] : [])],
    }),
    'AGENTS.md': `Be ${word('target')}. @notes/rules.md\n`,
    'notes/rules.md': `Rules are ${word('import')}.\n`,
    'agents/desk.md': page({ description: 'Desk.', skills: ['alpha'] }, 'Help.'),
    'alpha/SKILL.md': page(
      {
        description: `Alpha is ${word('description')}.`,
        metadata: { version: word('metadata') },
        arguments: ordered('arguments'),
      },
      `Be ${word('target')} to $first and $second. You got $ARGUMENTS. See [the rules](../notes/rules.md).`,
    ),
    'alpha/guide.md': `The guide is ${word('resource')}.\n`,
    'beta/SKILL.md': page({ description: `Beta is ${word('siblingDescription')}.` }, word('siblingBody')),
    'beta/guide.md': `The guide is ${word('siblingResource')}.\n`,
    'beta/own.eval.yaml': world.siblingHasSuite
      ? yaml({ cases: [{ name: 'own', input: 'Nothing', output: { contains: 'fine' } }] })
      : null,
  };
}

const agent: Script = ({ body, input, results, tools }) => {
  if (input === 'Nothing' || !tools.some(({ name }) => name === 'look')) return 'fine';
  const home = input.includes('plugin:alpha') ? '/skills/plugin:' : '/skills/';
  const paths = ['alpha/guide.md', 'alpha/../notes/rules.md'];
  if (input.includes('with beta')) paths.push('beta/SKILL.md', 'beta/guide.md');
  const step = [call('look'), ...paths.map((path) => call('read_file', { path: home + path }))][
    results.length
  ];
  if (step) return step;
  return /poison|second[^.]{0,25}first/.test(JSON.stringify(body)) ? 'broken' : 'fine';
};

/** What the main suite's trials sent, without the ids that the server gave its calls. */
function sent(requests: Asked[]): string[] {
  const own = requests.filter(({ tools }) => tools.some(({ name }) => name === 'look'));
  return [...new Set(own.map(({ body }) => JSON.stringify(body).replace(/call_\d+/g, 'call')))].sort();
}

const worlds = fc.record<World>({
  kind: fc.constantFrom('skill', 'skill', 'skill', 'instructions', 'agent'),
  usesSibling: fc.constantFrom(true, true, false),
  hasTriggerCase: fc.boolean(),
  siblingHasSuite: fc.boolean(),
});
const changes = fc.record({
  world: worlds,
  earlier: fc.constantFrom<Part>('target', 'resource', 'siblingBody', 'metadata'),
  word: fc.constantFrom('poison', 'poison', 'kind'),
});

test.each(PARTS.map((part, seed) => [part, seed] as const))(
  'an edit to the %s runs the suite if its requests differ, and a warm cache changes no verdict',
  async (part, seed) => {
    const law = fc.asyncProperty(changes, async ({ world, earlier, word }) => {
      const gate = await createGate(filesOf(world, {}), agent);
      const cache = ['--cache-dir', scratchFolder()];
      const alone = ['--base', 'none', '--case', '{task,trigger}'];
      const before = sent((await gate.run([...alone, ...cache])).requests);
      // A harmless push to the same pull request warms the cache further.
      gate.write(filesOf(world, { [earlier]: 'kind' }));
      await gate.run(cache);

      gate.write(filesOf(world, { [part]: word }));
      const fresh = await gate.run([...alone, '--no-cache']);
      const after = sent(fresh.requests);
      const cold = await gate.run(['--no-cache']);
      const warm = await gate.run(cache);
      expect(before.length).toBeGreaterThan(0);
      expect(cold.report.verdict).not.toBe('ERROR');
      if (String(before) !== String(after)) expect(cold.cases.task ?? cold.cases.trigger).toBeDefined();
      expect([warm.report.verdict, warm.statuses]).toEqual([cold.report.verdict, cold.statuses]);
      expect((await gate.run([...alone, ...cache])).statuses).toEqual(fresh.statuses);
    });
    // The first run is the one in which the agent reaches the most.
    const world: World = { kind: 'skill', usesSibling: true, hasTriggerCase: false, siblingHasSuite: true };
    await fc.assert(law, {
      examples: [[{ world, earlier: 'target', word: 'poison' }]],
      seed,
      numRuns: 3,
      endOnFailure: true,
    });
  },
  60_000,
);
