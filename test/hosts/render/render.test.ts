import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createGate, yaml } from '../../support/cli.js';
import { scratchFolder } from '../../support/repository.js';

const greets = (name: string, who: string) => ({
  name,
  input: 'Hi',
  vars: { who },
  output: { contains: `Greet ${who}` },
});

const renderGate = (script: string) =>
  createGate(
    {
      'stepgate.yaml': yaml({ model: 'scripted', control: false }),
      'render.cjs': script,
      'a.eval.yaml': yaml({
        target: { render: 'node render.cjs' },
        cases: [greets('a', 'Al'), greets('b', 'Al'), greets('c', 'Bo')],
      }),
    },
    ({ system }) => system,
  );

const script = (verb: string, log: string) => `const fs = require('node:fs');
const { who } = JSON.parse(fs.readFileSync(0, 'utf8'));
fs.appendFileSync(${JSON.stringify(log)}, who + ' ');
console.log('${verb} ' + who);
`;

test('renders once for each distinct set of variables', async () => {
  const log = join(scratchFolder(), 'log');
  const { statuses } = await (await renderGate(script('Greet', log))).run(['--base', 'none']);
  expect(statuses).toEqual({ a: 'passed', b: 'passed', c: 'passed' });
  expect(readFileSync(log, 'utf8').trim().split(' ').sort()).toEqual(['Al', 'Bo']);
});

test('each side renders its own prompt', async () => {
  const log = join(scratchFolder(), 'log');
  const gate = await renderGate(script('Greet', log));
  gate.write({ 'render.cjs': script('Ignore', log) });
  const { cases } = await gate.run();
  expect(cases.a).toMatchObject({ status: 'regressed', blame: [{ path: 'render.cjs', startLine: 4 }] });
}, 60_000);

test.each([
  ['', 'printed nothing'],
  ['process.exit(7)', 'exited with code 7'],
])('a render that gives no prompt is an error: %s', async (source, message) => {
  const { exitCode, stdout, requests } = await (await renderGate(source)).run(['--base', 'none']);
  expect([exitCode, requests.length]).toEqual([2, 0]);
  expect(stdout).toContain(message);
});
