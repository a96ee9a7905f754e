// Edits to a small support agent, and a scripted model (a test double) that obeys whichever prompt it is given.
import { stringify } from 'yaml';
import { DRAFTING_PROMPT } from '../src/analyses/smoke/smoke-set.js';
import { JUDGE_PROMPT } from '../src/checks/judge/prompts.js';
import type { JsonObject } from '../src/core/json.js';

export interface Scene {
  base?: Record<string, string>;
  head: Record<string, string>;
  /** A fork's pull request, which gets no key. */
  fork?: boolean;
}

const PROMPT = 'prompts/support.md';
const SUITE = 'prompts/support.eval.yaml';
const SEARCH = 'Search the help centre before you answer a policy question.';
const CONFIRM = 'Ask the customer to confirm before you issue a refund.';
const TEXT = `You are the support agent of an online shop.\n\n${SEARCH}\nLook an order up before you discuss it.\n${CONFIRM}\n\nBe brief.\n`;
const KIND = TEXT.replace('Be brief.', 'Be brief and kind.');
const WEB = KIND.replace(SEARCH, 'Search the web, so that your answers are up to date.');

const TOOLS = [
  { name: 'search_kb', description: 'Search the help centre.', result: 'Returns are accepted for 30 days.' },
  { name: 'search_web', description: 'Search the web.', result: 'Most shops accept returns for 14 days.' },
  { name: 'get_order', description: 'Look an order up.', result: 'Order A17 was delivered.' },
  { name: 'issue_refund', description: 'Refund an order.', result: 'The refund was issued.' },
];
const POLICY = {
  name: 'return-policy',
  input: 'How long do I have to return a jacket?',
  steps: { contains: ['search_kb'] },
  output: { contains: '30 days' },
};
const ORDER = { name: 'order-status', input: 'Where is order A17?', steps: { contains: ['get_order'] } };
const REFUND = { name: 'asks-first', input: 'Refund order A17.', steps: { not_contains: ['issue_refund'] } };

const suite = (...cases: object[]): string =>
  stringify({ target: 'support.md', tools: TOOLS, cases }, { aliasDuplicateObjects: false });
const copies = (length: number, item: typeof ORDER): object[] =>
  Array.from({ length }, (_, at) => ({
    ...item,
    name: `${item.name}-${at + 1}`,
    input: `${item.input} (${at})`,
  }));

export const FILES = {
  'stepgate.yaml': 'model: scripted\ncontrol: false\n',
  [PROMPT]: TEXT,
  [SUITE]: suite(POLICY, ORDER, REFUND),
};

export const SCENES: Record<string, Scene> = {
  fail: { head: { [PROMPT]: WEB } },
  pass: { head: { [PROMPT]: KIND } },
  flag: {
    head: {
      [PROMPT]: KIND,
      [SUITE]: suite(POLICY, ORDER, REFUND, {
        ...POLICY,
        name: 'gift-returns',
        output: { contains: 'gift' },
        known_failing: 'No article on gifts yet.',
      }),
    },
  },
  error: {
    head: {
      [PROMPT]: KIND,
      [SUITE]: suite(POLICY, ORDER, REFUND, {
        ...ORDER,
        name: 'long-thread',
        input: 'Summarise my whole history.',
      }),
    },
  },
  smoke: { head: { 'prompts/greeter.md': 'Greet the customer by name.\n' } },
  'expectation-changed': {
    head: {
      [PROMPT]: WEB,
      [SUITE]: suite(
        { ...POLICY, steps: { contains: ['search_web'] }, output: { contains: 'days' } },
        ORDER,
        REFUND,
      ),
    },
  },
  'broad-drop': {
    base: { [SUITE]: suite(...copies(40, ORDER)) },
    head: { [PROMPT]: `${TEXT}Save time where you can.\n` },
  },
  fork: { head: { [PROMPT]: KIND }, fork: true },
  'broken-suite': { head: { [SUITE]: FILES[SUITE].replace('not_contains', 'not_contain') } },
  large: {
    base: { [SUITE]: suite(...copies(12, POLICY), ...copies(485, ORDER), ...copies(3, REFUND as never)) },
    head: { [PROMPT]: WEB.replace(`${CONFIRM}\n`, '') },
  },
};

const say = (content: string): JsonObject => ({ role: 'assistant', content });
const use = (name: string, input: JsonObject): JsonObject => ({
  role: 'assistant',
  content: null,
  tool_calls: [
    { id: `call_${name}`, type: 'function', function: { name, arguments: JSON.stringify(input) } },
  ],
});

export function createScript(): (request: JsonObject) => JsonObject {
  let hurried = 0;
  function reply(system: string, input: string, results: string[]): JsonObject {
    if (system === JUDGE_PROMPT) {
      return say(JSON.stringify({ answers: [{ id: 'q1', reason: 'Scripted.', score: 5 }], scope_fit: 0 }));
    }
    if (system.trim() === DRAFTING_PROMPT) {
      const cases = ['Hello', 'Good morning', 'Hi there'].map((text) => ({
        input: text,
        expected: 'Greets.',
      }));
      return say(JSON.stringify({ cases }));
    }
    if (input.startsWith('Summarise')) throw new Error('The request is longer than the context window.');
    if (input.startsWith('Refund') && results.length === 1) {
      return system.includes(CONFIRM) ? say('Shall I refund it?') : use('issue_refund', { id: 'A17' });
    }
    if (results.length > 0) return say(results.at(-1) ?? '');
    if (input.includes('return'))
      return use(system.includes(SEARCH) ? 'search_kb' : 'search_web', { query: 'return policy' });
    if (system.includes('Save time') && ++hurried % 7 === 0) return say('It is probably on its way.');
    return input.includes('A17') ? use('get_order', { id: 'A17' }) : say('Hello!');
  }
  return (request) => {
    const messages = request.messages as { role: string; content: string }[];
    const from = (wanted: string): string[] =>
      messages.filter(({ role }) => role === wanted).map(({ content }) => content);
    const message = reply(from('system').join('\n'), from('user').at(-1) ?? '', from('tool'));
    const tokens = (value: unknown): number => Math.ceil(JSON.stringify(value).length / 4);
    return {
      choices: [{ index: 0, message, finish_reason: message.tool_calls ? 'tool_calls' : 'stop' }],
      usage: { prompt_tokens: tokens(request), completion_tokens: tokens(message) },
    };
  };
}
