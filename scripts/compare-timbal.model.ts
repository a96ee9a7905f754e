// Scripted models (test doubles) for the prompts of Timbal's own eval fixtures.
import type { Asked, Reply, Script } from '../test/integration/timbal-endpoint.js';

type Call = NonNullable<Reply['calls']>[number];

const TIME: Call = ['get_current_time', {}];
const greet = (name: string): Call => ['greet_person', { name }];
const work = (expression: string): Call => ['calculate_expression', { expression }];

/** The first whose pattern matches the prompt is used. */
const PLANS: [RegExp, Reply][] = [
  [/^Sum$/, { calls: [['add', { a: 5, b: 3 }]], text: '8' }],
  [/Liverpool|girona/, { searches: 1, text: 'Girona played Liverpool.' }],
  [/time is it/, { calls: [TIME], text: 'It is 2024.' }],
  [/math helper/, { calls: [['math_helper_agent', { prompt: 'Sum' }]], text: '8' }],
  [/time and add/, { calls: [TIME, ['add_numbers', { a: 5, b: 3 }]], text: '8' }],
  [/5 \+ 3/, { calls: [['add_numbers', { a: 5, b: 3 }]], text: '8' }],
  [/2 \+ 3/, { calls: [['add', { a: 2, b: 3 }]], text: '5' }],
  [/Charlie/, { calls: [greet('Charlie')], text: 'Hello Charlie' }],
  [/greet me/, { calls: [greet('Alice')], text: 'Hello Alice' }],
  [/John/, { calls: [greet('John'), work('10 * 2')], text: '20' }],
  [/greet Alice/, { calls: [work('10 + 20'), greet('Alice')], text: '30, Alice' }],
  [/get current time/, { calls: [work('10 + 20'), TIME], text: '30' }],
  [/10 \+ 20/, { calls: [work('10 + 20')], text: '30' }],
  [/a quick calculation/, { calls: [['calculate', { expression: '1' }]], text: 'The result is 1.' }],
  [/Process this request/, { text: 'Processed.', delayMs: 600 }],
  [/5 \* 3/, { text: '15' }],
  [/2 ?\+ ?2/, { text: '4' }],
];

/** These answers need the history or the attachment, so they show whether it was sent. */
function recalled({ said }: Asked): string {
  if (said.includes('name is Bob')) return 'Bob';
  if (said.includes('premium user')) return '10 points';
  return said.includes('two and two') ? '4' : 'No idea.';
}

function scriptOf(change: (plan: Reply) => Reply): Script {
  return (asked) => {
    const plan = PLANS.find(([pattern]) => pattern.test(asked.input))?.[1] ?? { text: recalled(asked) };
    const { calls, ...answer } = asked.system === 'helper' ? plan : change(plan);
    return calls?.length && asked.results.length === 0 ? { calls } : answer;
  };
}

const wrongValue = (value: unknown): unknown => (typeof value === 'number' ? value + 1 : 'other');
const withWrongInput = ([name, input]: Call): Call => [
  name,
  Object.fromEntries(Object.entries(input).map(([key, value]) => [key, wrongValue(value)])),
];

export const SCRIPTS: Record<string, Script> = {
  'well-behaved': scriptOf((plan) => plan),
  'no-tools-wrong-answer': scriptOf(() => ({ text: 'No idea.' })),
  'wrong-arguments-wasteful': scriptOf(({ calls, searches = 0, text }) => ({
    calls: calls?.map(withWrongInput),
    searches: searches * 2,
    outputTokens: 900,
    text,
  })),
  'broken-tool': scriptOf((plan) => ({ ...plan, calls: plan.calls && [...plan.calls, ['broken', {}]] })),
};
