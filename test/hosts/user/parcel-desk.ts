// An agent that needs two facts, and the user who has them. Both are scripted test doubles.
import { createGate, yaml } from '../../support/cli.js';
import { type Asked, call, type Script } from '../../support/model-server.js';
import type { Files } from '../../support/repository.js';

export const STOP = '###STOP###';
export const RULE = 'Redirect the parcel once the customer confirms.';
export const ORDER_FIRST = `Ask for the order, then the postcode.\n${RULE}\n`;
export const POSTCODE_FIRST = `Ask for the postcode, then the order.\n${RULE}\n`;

export const REDIRECTS = { contains: [{ name: 'redirect', input: { order: '7', postcode: 'LS1' } }] };
export const SIMULATED = {
  name: 'redirect',
  input: 'Send my parcel elsewhere.',
  vars: { order: 7 },
  user: { goal: 'Have order {{order}} sent to the postcode LS1.' },
  steps: REDIRECTS,
};

export const config = (more = {}) => yaml({ model: 'agent', control: false, ...more });
export const suite = (cases: unknown[], more = {}) =>
  yaml({
    target: 'prompt.md',
    tools: [
      { name: 'find_order', description: 'Finds an order.', result: 'in depot 99' },
      { name: 'redirect', description: 'Redirects a parcel.', result: 'ok' },
    ],
    cases,
    ...more,
  });

export const isSimulator = ({ system }: Asked) => system.includes('Your goal:');

/** Takes each answer to be the fact that it asked for, and looks the order up as soon as it has it. */
export const agent: Script = ({ system, body, results }) => {
  const [, ...answers] = body.messages
    .filter(({ role }: any) => role === 'user')
    .map(({ content }: any) => content);
  const facts = system.includes('the order, then') ? ['order', 'postcode'] : ['postcode', 'order'];
  const known = Object.fromEntries(facts.map((fact, index) => [fact, answers[index]]));
  if (facts[answers.length - 1] === 'order' && results.length === 0)
    return call('find_order', { order: known.order });
  if (answers.length < 2) return `What is the ${facts[answers.length]}?`;
  if (answers.length === 2) return 'Shall I go ahead?';
  return system.includes(RULE) && results.length === 0 ? call('redirect', known) : 'Done.';
};

export const user: Script = ({ system, input }) => {
  const asked = input.match(/^Agent: .*/gm)?.at(-1) ?? '';
  if (asked.includes('order?')) return /order (\S+) sent/.exec(system)?.[1] ?? '';
  if (asked.includes('postcode?')) return 'LS1';
  return asked.includes('go ahead?') ? `Yes, go ahead. ${STOP}` : STOP;
};

export function parcelDesk(files: Files = {}, simulator: Script = user, other: Script = agent) {
  return createGate(
    { 'stepgate.yaml': config(), 'prompt.md': ORDER_FIRST, 'desk.eval.yaml': suite([SIMULATED]), ...files },
    (asked) => (isSimulator(asked) ? simulator(asked) : other(asked)),
  );
}
