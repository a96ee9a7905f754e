import { gradeTrial } from '../../src/run/grade-trial.js';
import type { Step, Trace } from '../../src/schema/trace.js';
import { load } from '../suite/load.js';
import { createGate, yaml } from '../support/cli.js';
import type { Script } from '../support/model-server.js';
import type { Files } from '../support/repository.js';

const config = (entry: object) =>
  yaml({ control: false, model: 'scripted', suites: [{ cases: 'evals.yaml', ...entry }] });

/** Timbal evals on the built-in host, with a scripted model (a test double). */
export function timbalGate(evals: string, script: Script, entry: object = {}, files: Files = {}) {
  const tools = ['web_search', 'search_table'].map((name) => ({ name, description: name, result: 'Found.' }));
  const stepgate = config({ target: 'prompt.md', tools, ...entry });
  return createGate(
    { 'stepgate.yaml': stepgate, 'evals.yaml': evals, 'prompt.md': 'Use the web.\n', ...files },
    script,
  );
}

export function loadEvals(evals: string, files: Files = {}) {
  const stepgate = config({ host: { timbal: 'agent.py::agent' } });
  return load({ 'stepgate.yaml': stepgate, 'agent.py': '', 'evals.yaml': evals, ...files });
}

/** Each row is one test's keys in YAML flow style. Row n stands on line n. */
export const evalsOf = (rows: readonly string[]) =>
  rows.map((row, at) => `- {name: t${at}, ${row}}\n`).join('');

export type Run = Partial<Trace> & { steps?: Step[]; output?: string };

/** Grades every test against one run, which stands for what only the Python host records. */
export async function gradeRows(rows: readonly string[], { steps = [], output = '', ...rest }: Run) {
  const { suite, problems } = await loadEvals(evalsOf(rows));
  if (!suite) throw new Error(JSON.stringify(problems));
  const trace = { turns: [{ input: 'Hi', steps, output }], skills: null, usage: null, seconds: 1, ...rest };
  const request = { target: { name: 'agent' }, settings: suite.settings, trace, control: false };
  return Promise.all(suite.cases.map(({ spec }) => gradeTrial({ ...request, caseSpec: spec } as any)));
}

/** The explanations of each row, joined. Empty for one that passes. */
export async function missesOf(rows: readonly string[], run: Run) {
  const grades = await gradeRows(rows, run);
  return grades.map(({ checks }) => checks.flatMap(({ explanations }) => explanations).join('\n'));
}
