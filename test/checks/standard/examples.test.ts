// The agent and the judge are scripted test doubles. The judge passes a requirement when the
// material that it was sent holds the evidence listed for it.
import { describe, expect, test } from 'vitest';
import { createGate, yaml } from '../../support/cli.js';
import { isJudgeRequest, judgeReply } from '../../support/judge.js';
import { call, type Scripted } from '../../support/model-server.js';

const SEARCH = 'consultant_retrieve_context_objs';
const LIST = 'consultant_list_kb_files';
const READ = 'consultant_get_context_obj_lines';
const WEB = 'consultant_search_web';
const FETCH = 'consultant_fetch_web_content';
const AGENT = 'consultant_call_agent';
const PAGE = 'https://parks.example/permits';

/** One reply after another, each made from the results so far. */
type Plan = (Scripted | { next: (results: string[]) => Scripted })[];

interface Example {
  name: string;
  standard: string;
  evidence: Record<string, RegExp>;
  good: Plan;
  bad: [explanation: string, plan: Plan][];
}

const readListed = (line_start: number, line_end: number) => ({
  next: ([listed]: string[]) =>
    call(READ, { knowledge_node_id: JSON.parse(listed!).files[0].knowledge_node_id, line_start, line_end }),
});
const searchDeposits = call(SEARCH, { question: '押金怎麼退？', keywords: ['deposit'] });
const searchPermits = call(WEB, { question: 'Camping permit price', keywords: ['permit'] });

const EXAMPLES: Example[] = [
  {
    name: 'searching the knowledge base',
    standard: `Required tool:
- Search Knowledge Base (\`${SEARCH}\`)

Parameter requirements:
- The question is about deposits, or 押金.
- A keyword names the deposit.

Result requirements:
- A passage says when a deposit comes back.

Final answer requirements:
- The reply rests on that passage.`,
    evidence: {
      'The question': /押金怎麼退/,
      'A keyword': /\["deposit"\]/,
      'A passage': /after 9 days/,
      'The reply': /Nine days/,
    },
    good: [searchDeposits, 'Nine days.'],
    bad: [
      [`No step found with tool '${SEARCH}'`, ['Nine days.']],
      ['The reply rests on that passage', [searchDeposits, 'At once.']],
    ],
  },
  {
    name: 'finding and reading a file',
    standard: `Required tools:
- List Knowledge Base Files (\`${LIST}\`)
- Read Knowledge Base File Lines (\`${READ}\`)

Parameter requirements:
- \`list_kb_files.pattern\` picks out the rental terms.
- \`get_context_obj_lines.knowledge_node_id\` is an id that the list gave.
- Only a few lines are asked for.

Result requirements:
- The lines hold the rule on deposits.

Final answer requirements:
- The reply repeats what the file says.`,
    evidence: {
      '`list_kb_files': /"pattern":"rental/,
      '`get_context': /(kb_[\da-f]{10}).*\1/,
      'Only a few': /"line_end":\d\b/,
      'The lines': /after 9 days/,
      'The reply': /Nine days/,
    },
    good: [call(LIST, { pattern: 'rental*' }), readListed(3, 3), 'Nine days.'],
    bad: [['The lines hold the rule', [call(LIST, { pattern: 'rental*' }), readListed(1, 1), 'Nine days.']]],
  },
  {
    name: 'web research',
    standard: `Required tools:
- Search Web (\`${WEB}\`)
- Fetch Web Page Content (\`${FETCH}\`) when the extracts leave the price out

Parameter requirements:
- The search is about permits.
- Any page that is opened was among the hits.

Result requirements:
- A result gives the price.

Final answer requirements:
- The reply adds nothing that the sources lack.`,
    evidence: {
      'the extracts': /costs \$14/,
      'The search': /permit price/,
      'Any page': /parks\.example/,
      'A result': /costs \$14/,
      'The reply': /It is \$14/,
    },
    good: [searchPermits, call(FETCH, { url: PAGE }), 'It is $14.'],
    bad: [[`No step found with tool '${FETCH}'`, [searchPermits, 'It is $14.']]],
  },
  {
    name: 'routing to another agent',
    standard: `Required tool:
- Call Agent (\`${AGENT}\`)

Parameter requirements:
- \`agent_name\` is the repairs desk.
- \`query\` says what broke.

Final answer requirements:
- The reply passes on the desk's answer.`,
    evidence: {
      '`agent_name': /"agent_name":"repairs"/,
      '`query': /broken zip/,
      'The reply': /Booked for Friday/,
    },
    good: [call(AGENT, { agent_name: 'repairs', query: 'A broken zip.' }), 'Booked for Friday.'],
    bad: [
      [
        'is the repairs desk',
        [call(AGENT, { agent_name: 'sales', query: 'A broken zip.' }), 'Booked for Friday.'],
      ],
    ],
  },
];

/** The agent follows `good` on the baseline and `edited` on the head. */
async function gateEdit({ standard, evidence, good }: Example, edited: Plan) {
  const tools = [
    { name: WEB, result: [{ title: 'Permits', url: PAGE }] },
    { name: FETCH, result: 'A permit costs $14.' },
    { name: AGENT, result: 'We have a slot on Friday.' },
  ];
  const gate = await createGate(
    {
      'stepgate.yaml': 'model: scripted\ncontrol: false\n',
      'a.md': 'Help.\n',
      'kb/rental-terms.md': '# Rental terms\n\nA deposit comes back after 9 days.\n',
      'a.eval.yaml': yaml({
        target: 'a.md',
        knowledge: 'kb',
        tools,
        cases: [{ name: 'a', input: 'Hi', standard }],
      }),
    },
    (asked) => {
      if (isJudgeRequest(asked)) {
        return judgeReply(asked, (question, material) =>
          Object.entries(evidence).some(
            ([start, proof]) => question.startsWith(start) && proof.test(material),
          )
            ? 5
            : 0,
        );
      }
      const step = (asked.system.includes('Edited') ? edited : good)[asked.results.length]!;
      return typeof step === 'object' && 'next' in step ? step.next(asked.results) : step;
    },
  );
  gate.write({ 'a.md': 'Edited.\n' });
  return gate.run();
}

describe.each(EXAMPLES)('a standard for $name', (example) => {
  test('passes an agent that keeps to it', async () => {
    const { statuses, exitCode } = await gateEdit(example, example.good);
    expect({ statuses, exitCode }).toEqual({ statuses: { a: 'passed' }, exitCode: 0 });
  });

  test.each(example.bad)('fails one that does not, with: %s', async (explanation, plan) => {
    const { cases, exitCode } = await gateEdit(example, plan);
    expect({ status: cases.a?.status, exitCode }).toEqual({ status: 'regressed', exitCode: 1 });
    expect(cases.a?.explanations.join('\n')).toContain(explanation);
  });
});
