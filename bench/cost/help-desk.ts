// The generated repositories of the scenarios, and the scripts (test doubles) that play their agents.
// The scripts never err, so a count of requests is the work of stepgate alone.
import { stringify } from 'yaml';
import { ACTIVATION_TOOL } from '../../src/schema/trace.js';
import type { Files } from '../speed/repository.js';
import { withJudge } from './judge.js';
import type { Asked, Reply, Script } from './model-server.js';

export interface Project {
  files: Files;
  script: Script;
}

export const PROMPT = 'prompt.md';
export const SKILL = 'skills/returns/SKILL.md';
export const SKILL_SUITE = 'skills/returns/evals/returns.eval.yaml';
/** Both agents name the deadline only while their instructions hold this line. */
export const RULE = 'Always tell the customer the deadline.';
export const DEADLINE = 'within 30 days';

const DEPARTMENTS = 20;
const GOOD_ANSWER = new RegExp(`return order \\d+ ${DEADLINE}`);

const referenceOf = (department: number): string => `references/department-${department}.md`;
/** One case in twenty reads it. */
export const REFERENCE = `skills/returns/${referenceOf(1)}`;

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
const orderIn = (input: string): number => Number(/order (\d+)/.exec(input)?.[1]);
const departmentOf = (order: number): number => ((order - 1) % DEPARTMENTS) + 1;
const suiteFile = (suite: object): string => stringify(suite, { aliasDuplicateObjects: false });

function caseFor(order: number, checks: object): object {
  return { name: `order-${order}`, input: `Can I send back order ${order}?`, ...checks };
}

function answer(order: number, instructions = '', policy = ''): string {
  const deadline = instructions.includes(RULE) ? /within \d+ days/.exec(policy)?.[0] : undefined;
  return `You can return order ${order} ${deadline ?? 'by post'}.`;
}

/** A trial takes two requests: a tool call and the answer. */
export function promptProject(cases: number): Project {
  const tool = {
    name: 'find_order',
    description: 'Look up an order.',
    parameters: { type: 'object', properties: { order: { type: 'integer' } } },
    result: `Delivered. It may be returned ${DEADLINE}.`,
  };
  const checks = { steps: { contains: [tool.name] }, output: { contains: DEADLINE } };
  const suite = { target: PROMPT, tools: [tool], cases: upTo(cases).map((order) => caseFor(order, checks)) };
  return {
    files: {
      [PROMPT]: `You answer questions about returns.\nLook the order up first.\n${RULE}\n`,
      'returns.eval.yaml': suiteFile(suite),
    },
    script({ system, input, results: [found] }) {
      const order = orderIn(input);
      return found === undefined ? { tool: tool.name, input: { order } } : answer(order, system, found);
    },
  };
}

function skillAgent({ system, input, results: [instructions, policy] }: Asked): Reply {
  const order = orderIn(input);
  if (!system.includes('<name>returns</name>')) return answer(order);
  if (instructions === undefined) return { tool: ACTIVATION_TOOL, input: { name: 'returns' } };
  if (policy === undefined) return { tool: 'read_file', input: { path: referenceOf(departmentOf(order)) } };
  return answer(order, instructions, policy);
}

/** A trial takes four requests: the activation, a reference, the answer and the judge. */
export function skillProject(cases: number): Project {
  const frontmatter = stringify({ name: 'returns', description: 'Use when a customer asks about a return.' });
  const references = upTo(DEPARTMENTS).map((department) => [
    `skills/returns/${referenceOf(department)}`,
    `# Department ${department}\n\nGoods may be returned ${DEADLINE}.\n\nWe pay the postage.\n`,
  ]);
  const checksFor = (order: number): object => ({
    output: { contains: `order ${order}` },
    assertions: [`Says that the order can be returned ${DEADLINE}.`],
  });
  return {
    files: {
      [SKILL]: `---\n${frontmatter}---\n# Returns\n\nRead the reference of the order's department.\n\n${RULE}\n`,
      [SKILL_SUITE]: suiteFile({ cases: upTo(cases).map((order) => caseFor(order, checksFor(order))) }),
      ...Object.fromEntries(references),
    },
    script: withJudge((_statement, material) => GOOD_ANSWER.test(material), skillAgent),
  };
}
