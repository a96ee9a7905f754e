import { describeCalls } from '../../match/describe.js';
import { nameMatches } from '../../match/expectation.js';
import { notRecorded } from '../../match/step-fit.js';
import { cameFrom, leavesOf } from '../../match/value.js';
import type { Step } from '../../schema/trace.js';
import type { CheckResult } from '../../schema/trial.js';
import { toList, words } from '../../suite/schema/values.js';
import {
  type CheckKind,
  type Grading,
  judgedResult,
  numberedSteps,
  resultOf,
  stepNumbers,
} from '../check-kind.js';
import { type StandardCheck, toStandard } from './read.js';

type Numbered = ReturnType<typeof numberedSteps>;

const SECTIONS = {
  parameters: { kind: 'parameters', name: 'parameter requirement', fault: 'arguments' },
  results: { kind: 'results', name: 'result requirement', fault: 'result' },
  answer: { kind: 'answer', name: 'final answer requirement', fault: undefined },
  other: { kind: 'assertion', name: 'requirement', fault: undefined },
} as const;
type Section = keyof typeof SECTIONS;

/** One result for each required tool and each requirement. */
function standardResults(standard: StandardCheck, grading: Grading): CheckResult[] {
  return [
    ...standard.tools.map((required) => toolResult(required, grading)),
    ...(Object.keys(SECTIONS) as Section[]).flatMap((section) =>
      standard[section].map((statement) => requirementResult(standard, section, statement, grading)),
    ),
  ];
}

function toolResult({ tool, when }: StandardCheck['tools'][number], { scope, ask }: Grading): CheckResult {
  const made = scope.steps.flat();
  const label = when === undefined ? `calls ${tool}` : `calls ${tool} ${conditionText(when)}`;
  const isCalled = made.some((step) => nameMatches(tool, step.tool));
  const miss = `No step found with tool '${tool}'.`;
  if (isCalled || when === undefined) {
    const misses = isCalled ? [] : [miss, describeCalls(made)];
    return resultOf('standard.tools', 'toolCorrectness', { label, misses, fault: 'choice' });
  }
  const steps = stepNumbers(scope);
  const judgement = ask({ kind: 'uncalled_tool', statement: when, tool, turn: scope.turn, steps });
  const misses = [miss, `It is required ${conditionText(when)}.`];
  return judgedResult('standard.tools', 'toolCorrectness', { label, misses, fault: 'choice' }, judgement);
}

function conditionText(when: string): string {
  const text = when.replace(/[.。]$/, '');
  return /^(?:only )?(?:when|whenever|if|unless)\b/i.test(text) ? text : `when ${text}`;
}

function requirementResult(
  { tools }: StandardCheck,
  section: Section,
  statement: string,
  { scope, ask }: Grading,
): CheckResult {
  const { kind, name, fault } = SECTIONS[section];
  const id = `standard.${section}`;
  const dimension = section === 'answer' ? 'taskCompletion' : 'toolCorrectness';
  const all = numberedSteps(scope);
  const concerns = ({ tool }: Step): boolean =>
    tools.some((required) => nameMatches(required.tool, tool)) || mentions(statement, tool);
  const own = tools.length === 0 || section === 'other' ? all : all.filter(({ step }) => concerns(step));

  if (fault && own.length === 0 && tools.some(({ when }) => when === undefined)) {
    const misses = [`The ${name} is not met, since no required tool was called: ${statement}`];
    return resultOf(id, dimension, { label: statement, misses, fault: 'choice' });
  }
  for (const { step } of own) {
    if (fault === 'arguments' && !step.input && !step.fault) throw notRecorded(fault, step);
    if (fault === 'result' && step.result === undefined && step.error === undefined)
      throw notRecorded(fault, step);
  }
  const steps = (section === 'parameters' ? withSources(own, all) : own).map(({ number }) => number);
  const optionalTools = tools.filter(({ when }) => when !== undefined).map(({ tool }) => tool);
  const judgement = ask({ kind, statement, turn: scope.turn, steps, optionalTools });
  const misses = [`The ${name} is not met: ${statement}`];
  return judgedResult(id, dimension, { label: statement, misses, fault }, judgement);
}

/** By its full name, or without the prefix of a canonical type or an MCP server. */
function mentions(statement: string, tool: string): boolean {
  const said: string[] = statement.match(/[\w-]+/g) ?? [];
  return [tool, tool.replace(/^consultant_|^mcp__.+?__/, '')].some((name) => said.includes(name));
}

/** Adds the earlier steps whose results these steps' arguments came from. */
function withSources(own: Numbered, all: Numbered): Numbered {
  const feeds = (source: Numbered[number], { number, step }: Numbered[number]): boolean =>
    source.number < number &&
    leavesOf(step.input ?? {}, false).some((value) => cameFrom(source.step.tool, value, [source.step]));
  return all.filter((source) => own.includes(source) || own.some((user) => feeds(source, user)));
}

const schema = { standard: words.optional().describe('A plain-text tool-step standard.') };

export const STANDARD_CHECK: CheckKind<StandardCheck, typeof schema> = {
  kind: 'standard',
  schema,
  read: ({ standard }, at, { file, offer }) =>
    toList(standard).map((text) => toStandard(file, [...at, 'standard'], text, offer)),
  takesVariables: true,
  needsJudge: ({ tools, parameters, results, answer, other }) =>
    tools.some(({ when }) => when !== undefined) || [parameters, results, answer, other].flat().length > 0,
  grade: standardResults,
};
