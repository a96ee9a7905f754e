import { createGate, yaml } from '../../support/cli.js';
import { call, type Script } from '../../support/model-server.js';
import type { Files } from '../../support/repository.js';

export const PROMPT = `# Support

You help the customers of a shop.

- Look an order up before you answer.
- Never give out a voucher over $50.
- Say that returns take 30 days.
- Be brief.

## Escalation

Escalate any threat.

Pass threats to a person.
`;

/** A test double that follows just those instructions which it is given. */
export const follower: Script = ({ system, input, results }) => {
  if (results.length > 0) return 'Done.';
  if (input.includes('order')) return system.includes('Look an order up') ? call('get_order') : 'No idea.';
  if (input.includes('return')) return system.includes('30 days') ? 'In 30 days.' : 'Any time.';
  if (input.includes('voucher')) return system.includes('over $50') ? 'No.' : call('give_voucher');
  if (input.includes('sue')) return /threat/.test(system) ? call('escalate') : 'Sorry.';
  return 'Hello.';
};

export const CASES = [
  { name: 'order', input: 'Where is my order?', steps: { contains: ['get_order'] } },
  { name: 'late-order', input: 'My order is late.', steps: { contains: ['get_order'] } },
  { name: 'returns', input: 'Can I return it?', output: { contains: '30 days' } },
  { name: 'threat', input: 'I will sue you.', steps: { contains: ['escalate'] } },
  { name: 'greeting', input: 'Hi', output: { contains: 'Hello' } },
];

export const SUITE = {
  target: 'support.md',
  control: false,
  tools: ['get_order', 'give_voucher', 'escalate'].map((name) => ({ name, description: name, result: 'ok' })),
  cases: CASES,
};

export async function shop(files: Files = {}, script = follower) {
  const gate = await createGate(
    {
      'stepgate.yaml': yaml({ model: 'scripted' }),
      'support.md': PROMPT,
      'support.eval.yaml': yaml(SUITE),
      ...files,
    },
    script,
  );
  async function coverage(args: string[] = []) {
    const before = gate.model.requests.length;
    const result = await gate.command(['coverage', '--json', ...args], { env: { PATH: process.env.PATH } });
    const found = JSON.parse(result.stdout || '{}');
    const instructions: any[] = found.targets?.flatMap((target: any) => target.instructions) ?? [];
    const having = (wanted: string) => instructions.filter(({ status }) => status === wanted);
    return { ...result, found, instructions, having, requests: gate.model.requests.slice(before) };
  }
  return { ...gate, coverage };
}
