// A small prompt, its suite, and a scripted agent (a test double) that obeys the prompt's rules.
import { createGate, yaml } from '../support/cli.js';
import { call, type Script } from '../support/model-server.js';
import type { Files } from '../support/repository.js';

export const RULE = 'Search before you answer.';
export const PROMPT = `You help customers.\n${RULE}\nBe brief.\n`;
export const HARMLESS = PROMPT.replace('Be brief.', 'Be brief and kind.');
export const BROKEN = PROMPT.replace(`${RULE}\n`, '');
export const CONFIG = { model: 'scripted', control: false };

export const SEARCH = {
  name: 'search_kb',
  description: 'Search the help centre.',
  result: 'Refunds take 30 days.',
};
export const REFUND = { name: 'refund', input: 'Can I get a refund?', steps: { contains: ['search_kb'] } };
export const GREETING = { name: 'greeting', input: 'Hello', output: { contains: 'hello' } };

export const suite = (cases: unknown[] = [REFUND, GREETING], more = {}) =>
  yaml({ target: 'prompt.md', tools: [SEARCH], cases, ...more });

export const config = (more = {}) => yaml({ ...CONFIG, ...more });

export const obedient: Script = ({ system, input, results }) => {
  if (input.startsWith('Hello')) return 'Hello!';
  if (results.length > 0) return `From the help centre: ${results[0]}`;
  return system.includes(RULE) ? call('search_kb', { query: 'refund' }) : 'I think so.';
};

export function supportDesk(files: Files = {}, script: Script = obedient) {
  return createGate(
    { 'stepgate.yaml': config(), 'prompt.md': PROMPT, 'desk.eval.yaml': suite(), ...files },
    script,
  );
}

export const greetings = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ ...GREETING, name: `c${index}`, input: `Hello ${index}` }));

/** Each side of each case repeats its pattern, in which `+` passes. The head is the `HARMLESS` prompt. */
export function patterned(base: string, head: string): Script {
  const asked = new Map<string, number>();
  return ({ system, input }) => {
    const count = asked.get(system + input) ?? 0;
    asked.set(system + input, count + 1);
    const pattern = system.includes('kind') ? head : base;
    return pattern[count % pattern.length] === '+' ? 'Hello' : 'No';
  };
}
