import { expect, it } from 'vitest';
import { call } from '../support/model-server.js';
import { skillText, specOf } from '../target/targets.js';
import { runTrial } from './trials.js';

const PDF = 'lib/pdf/SKILL.md';
const skill = {
  spec: specOf(PDF),
  files: {
    [PDF]: skillText(
      'pdf',
      'Fills forms',
      'BODY `../../docs/style.md` [x](evals/evals.json)',
      'license: MIT\n',
    ),
    'lib/pdf/references/a.md': 'RESOURCE',
    'lib/pdf/evals/evals.json': 'ANSWERS',
    'lib/mail/SKILL.md': skillText('mail', 'Sends mail', 'See ../pdf/SKILL.md and ../pdf/references/a.md.'),
    'lib/deploy/SKILL.md': skillText('deploy', 'Deploys', 'x', 'disable-model-invocation: true\n'),
    'docs/style.md': 'LINKED',
    'docs/private.md': 'PRIVATE',
  },
};
const activate = (name: string) => call('activate_skill', { name });
const read = (path: string) => call('read_file', { path });

it('offers a catalog, and gives the body once, on activation', async () => {
  const { trace, steps, requests } = await runTrial({ ...skill, script: [activate('pdf'), activate('pdf')] });
  expect(requests[0]!.system).toMatch(/Sends mail.*Fills forms/s);
  expect(requests[0]!.system).not.toMatch(/BODY|Deploys/);
  const [first, second] = requests[2]!.results;
  expect(first).toMatch(/BODY.*<skill_resources>\n<file>references\/a.md<\/file>\n<\/skill_resources>/s);
  expect(first).not.toMatch(/RESOURCE|MIT|lib\//);
  expect(second).toMatch(/already active/);
  expect(trace.skills).toEqual(['pdf']);
  expect(steps).toEqual([]);
});

it('serves resources and linked files, and nothing else of the repository', async () => {
  const served = [
    'references/a.md',
    '/skills/pdf/references/a.md',
    'lib/pdf/references/a.md',
    '../../docs/style.md',
  ];
  const refused = [
    'evals/evals.json',
    'lib/pdf/evals/evals.json',
    '../../docs/private.md',
    'docs/private.md',
  ];
  const { steps } = await runTrial({
    ...skill,
    script: [
      activate('pdf'),
      call('list_files', { path: '/skills/pdf' }),
      ...[...served, ...refused].map(read),
    ],
  });
  expect(steps.map((step) => step.result ?? step.error)).toEqual([
    '/skills/pdf/SKILL.md\n/skills/pdf/references/a.md',
    ...['RESOURCE', 'RESOURCE', 'RESOURCE', 'LINKED'],
    ...refused.map(() => expect.stringContaining('no file')),
  ]);
});

it("counts reading a skill's SKILL.md as activating it", async () => {
  const { trace, steps } = await runTrial({ ...skill, script: [activate('mail'), read('../pdf/SKILL.md')] });
  expect(trace.skills).toEqual(['mail', 'pdf']);
  expect(steps).toEqual([]);
});

it("keeps the skill from the control, even through another skill's links", async () => {
  const { trace, requests } = await runTrial({
    ...skill,
    control: true,
    script: [activate('pdf'), activate('mail'), read('../pdf/SKILL.md'), read('../pdf/references/a.md')],
  });
  expect(trace.skills).toEqual(['mail']);
  expect(JSON.stringify(requests.at(-1)!.body)).not.toMatch(/Fills forms|BODY|RESOURCE/);
});

it('halts an agent that activates for ever', async () => {
  const { trace } = await runTrial({ ...skill, script: () => activate('pdf'), settings: { maxSteps: 2 } });
  expect(trace.halt?.kind).toBe('step-limit');
});

it('answers shell commands from mocks alone', async () => {
  const { steps } = await runTrial({
    ...skill,
    script: [call('shell', { command: 'ls' }), call('shell', { command: 'pwd' })],
    settings: { mocks: { shell: [{ when: { command: { equals: 'ls' } }, result: 'a.pdf' }] } },
  });
  expect(steps).toMatchObject([{ result: 'a.pdf' }, { input: { command: 'pwd' }, fault: 'no-mock' }]);
});

it("prefers a suite's own tool of the same name", async () => {
  const spec = specOf(PDF, {
    tools: [{ name: 'shell', description: 'Ours', parameters: { type: 'object' } }],
  });
  const { requests } = await runTrial({ ...skill, spec, script: [] });
  expect(requests[0]!.tools.filter((tool) => tool.name === 'shell')).toMatchObject([{ description: 'Ours' }]);
});
