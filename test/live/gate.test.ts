// Calls the real model that OPENAI_BASE_URL, OPENAI_API_KEY and STEPGATE_LIVE_MODEL name.
// For the skill test, STEPGATE_LIVE_SKILL names a skill's folder and STEPGATE_LIVE_REQUEST a request that fits it.
import { cpSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { EDITS, gateEdit, PROMPT_PATH } from '../../src/cli/demo/demo.js';
import { renderTerminal } from '../../src/report/render/terminal.js';
import type { Report } from '../../src/schema/report.js';
import type { Scrubbed } from '../../src/scrub/scrubbed.js';
import { cli, yaml } from '../support/cli.js';
import { createRepository } from '../support/repository.js';
import { casesOf, liveModel, required } from './endpoint.js';

const show = (report: Scrubbed<Report>) =>
  process.stdout.write(`\n${renderTerminal(report, { color: false })}`);

test.for(EDITS)("the demo's $name edit gets $expected", async (edit, { signal }) => {
  const { env, stdin, stdout, stderr } = process;
  const report = await gateEdit(edit, liveModel(), {
    cwd: process.cwd(),
    env,
    stdin,
    stdout,
    stderr,
    signal,
  });
  show(report);
  expect(report.verdict, report.reasons.join(' ')).toBe(edit.expected);
  if (edit.expected !== 'FAIL') return;
  const regressed = casesOf(report).find(({ name }) => name === 'delivery-cost');
  expect(regressed).toMatchObject({ status: 'regressed', blame: [{ path: PROMPT_PATH, startLine: 3 }] });
  expect(regressed?.stepDiff).toContainEqual(expect.objectContaining({ op: 'removed', tool: 'search_kb' }));
});

test.runIf(process.env.STEPGATE_LIVE_SKILL)(
  'a skill is evaluated, however well the model does',
  async ({ signal }) => {
    const model = liveModel();
    const source = resolve(required('STEPGATE_LIVE_SKILL', "a skill's folder"));
    const request = required('STEPGATE_LIVE_REQUEST', 'a request that should trigger the skill');
    const folder = `skills/${basename(source)}`;
    const repository = createRepository({
      'stepgate.yaml': yaml({ control: false, gate: { max_trials: 2, screen_trials: 1 } }),
      'triggers.eval.yaml': yaml({
        target: `${folder}/SKILL.md`,
        max_steps: 2,
        cases: [
          { name: 'fires', input: request, should_trigger: true },
          { name: 'stays-silent', input: 'What is the capital of France?', should_trigger: false },
        ],
      }),
    });
    cpSync(source, join(repository.root, folder), {
      recursive: true,
      dereference: true,
      // The skill's own cases could take hours on a small model.
      filter: (path) => path === source || !/^(\.git|evals|.*\.eval\.yaml)$/.test(basename(path)),
    });

    const flags = ['--base', 'none', '--model', model, '--concurrency', '1', '--no-cache', '--json'];
    const { stdout } = await cli(repository.root, ['run', ...flags], { env: process.env, signal });
    const report: Scrubbed<Report> = JSON.parse(stdout);
    show(report);
    for (const { name, trials } of casesOf(report)) {
      for (const { trace } of trials.head)
        process.stdout.write(`${name}: ${JSON.stringify(trace).slice(0, 600)}\n`);
    }

    expect(report.stop).toBeUndefined();
    expect(report.targets).toMatchObject([{ type: 'skill', scores: { triggering: expect.any(Number) } }]);
    expect(casesOf(report).map(({ name }) => name)).toEqual(['fires', 'stays-silent']);
    for (const { status, head, explanations } of casesOf(report)) {
      expect(status, explanations.join(' ')).not.toBe('error');
      expect(head.trials).toBeGreaterThan(0);
    }
  },
);
