// A repository with one prompt, and a scripted model that searches only when the prompt says to.
import { startGitHubServer } from '../support/github-server.js';
import { call, type Script, startModelServer } from '../support/model-server.js';
import { createRepository } from '../support/repository.js';
import { createRunner, type RunnerEvent, type Step } from '../support/runner.js';

const PROMPT = 'You answer support questions.\nAlways search the help centre first.\n';

const SUITE = `target: support.md
tools:
  - name: search_kb
    description: Search the help centre.
    parameters: {type: object, properties: {query: {type: string}}}
    result: Refunds are accepted for 30 days.
cases:
  - name: refund-policy
    input: Can I still get a refund?
    steps: {contains: [search_kb]}
`;

export const API_KEY = 'loopback-model-key';
export const HARMLESS = { 'prompts/support.md': `${PROMPT}Be brief.\n` };
export const BREAKING = { 'prompts/support.md': 'You answer support questions.\n' };

export const searchWhenTold: Script = ({ system, results }) => {
  if (results.length > 0) return 'Yes, for 30 days.';
  return system.includes('Always search') ? call('search_kb', { query: 'refund' }) : 'Probably.';
};

export async function setUpGate(script = searchWhenTold) {
  const origin = createRepository({ 'prompts/support.md': PROMPT, 'prompts/support.eval.yaml': SUITE });
  const github = await startGitHubServer();
  const model = await startModelServer(script);
  const runner = createRunner(origin, github);
  const inputs = { 'base-url': model.url, 'api-key': API_KEY, model: 'scripted' };
  const start = (event: RunnerEvent, step: Step = {}) =>
    runner.start(event, { ...step, with: { ...inputs, ...step.with } });
  const run = (event: RunnerEvent, step?: Step) => start(event, step).finished;
  return { origin, github, model, runner, start, run };
}
