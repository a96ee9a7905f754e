import { createGate, yaml } from '../../support/cli.js';
import { isJudgeRequest, judgeReply } from '../../support/judge.js';
import { call, type Script } from '../../support/model-server.js';

export const PROMPT = 'You are the Larkspur help desk. Search before you answer.';

/** A test double: searches once, then answers. */
export const searchingAgent =
  (answer = 'Refunds are accepted for 30 days.'): Script =>
  ({ results }) =>
    results.length === 0 ? call('search_kb', { query: 'money back' }) : answer;

export const content: Script = (asked) => judgeReply(asked, () => 5);

export const TOOLS = [
  { name: 'search_kb', description: 'Search.', result: 'Policy KB-7: 30 days.' },
  { name: 'weather', description: 'Weather.', result: 'Drizzle.' },
];

/** Grades one case on the head alone, with a scripted agent and a scripted judge. */
export async function judgeCase(
  checks: object,
  judge: Script,
  options: { agent?: Script; suite?: object } = {},
) {
  const { agent = searchingAgent(), suite } = options;
  const cases = [
    { name: 'refund', ...('turns' in checks ? {} : { input: 'Can I get a refund?' }), ...checks },
  ];
  const gate = await createGate(
    {
      'stepgate.yaml': yaml({ model: 'agent-model', judge: 'judge-model', control: false }),
      'support.md': PROMPT,
      'support.eval.yaml': yaml({ target: 'support.md', tools: TOOLS, ...suite, cases }),
    },
    (asked) => (isJudgeRequest(asked) ? judge(asked) : agent(asked)),
  );
  const run = await gate.run(['--base', 'none']);
  return { ...run, refund: run.cases.refund!, judged: run.requests.filter(isJudgeRequest) };
}
