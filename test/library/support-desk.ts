// A repository with one prompt, and a scripted model (a test double) that searches only when told to.
import { call, type Script } from '../support/model-server.js';

export const DESK = {
  'stepgate.yaml': 'model: scripted\n',
  'prompts/support.md': 'You answer support questions.\nAlways search the help centre first.\n',
  'prompts/support.eval.yaml': `target: support.md
tools: [{name: search_kb, description: Search the help centre., result: Refunds are accepted for 30 days.}]
cases:
  - {name: refund-policy, input: Can I still get a refund?, steps: {contains: [search_kb]}}
`,
};

export const HARMLESS = { 'prompts/support.md': `${DESK['prompts/support.md']}Be brief.\n` };
export const BREAKING = { 'prompts/support.md': 'You answer support questions.\n' };

export const searchWhenTold: Script = ({ system, results }) => {
  if (results.length > 0) return 'Yes, for 30 days.';
  return system.includes('Always search') ? call('search_kb', { query: 'refund' }) : 'Probably.';
};
