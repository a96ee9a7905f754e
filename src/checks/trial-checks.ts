import { isObject, type Json } from '../core/json.js';
import { count } from '../core/wording.js';
import { NotRecordedError } from '../match/expectation.js';
import { goesBy, type Step, stepsOf, type Trace } from '../schema/trace.js';
import type { CheckResult } from '../schema/trial.js';
import type { HostSpec } from '../suite/suite.js';
import { type GradeRequest, resultOf } from './check-kind.js';
import type { JudgeAnswer } from './judge/question.js';

/** The agent's own failures. Each is in a grade only when it failed, so a grade without one has held it. */
export function faultResults(trace: Trace): CheckResult[] {
  const steps = stepsOf(trace);
  const toolsWith = (fault: Step['fault']): string[] => [
    ...new Set(steps.filter((step) => step.fault === fault).map(({ tool }) => tool)),
  ];
  const hasNoEntry = trace.halt?.kind === 'no-entry';
  return [
    resultOf('agent.has_entry', 'triggering', {
      label: 'can be invoked',
      misses: trace.halt && hasNoEntry ? [trace.halt.message] : [],
    }),
    resultOf('agent.finishes', 'taskCompletion', {
      label: 'finishes',
      misses: trace.halt && !hasNoEntry ? [`The agent did not finish: ${trace.halt.message}`] : [],
    }),
    resultOf('agent.valid_arguments', 'toolCorrectness', {
      label: 'sends valid arguments',
      fault: 'arguments',
      misses: [
        ...toolsWith('malformed-arguments').map(
          (tool) => `The agent called '${tool}' with arguments that are not a JSON object.`,
        ),
        ...new Set(
          steps
            .filter(({ fault }) => fault === 'forbidden-arguments')
            .map(({ tool, error }) => `The agent called '${tool}' wrongly. ${error}`),
        ),
      ],
    }),
    resultOf('agent.known_tools', 'toolCorrectness', {
      label: 'calls only tools that exist',
      fault: 'choice',
      misses: toolsWith('unknown-tool').map(
        (tool) => `The agent called '${tool}', which is not one of its tools.`,
      ),
    }),
  ].filter(({ passed }) => !passed);
}

export function triggerResults({ caseSpec, trace, target, control }: GradeRequest): CheckResult[] {
  if (caseSpec.shouldTrigger === undefined || control) return [];
  const { skills } = trace;
  const { name } = target;
  if (!skills) {
    throw new NotRecordedError(
      'The host does not report which skills were activated, so `should_trigger` cannot be evaluated. ' +
        'Have it print `skills`, or remove the check.',
    );
  }
  const fired = skills.some((skill) => goesBy(skill, name));
  const instead = skills.length > 0 ? `the agent activated ${skills.join(', ')}` : 'no skill was';
  const miss = fired
    ? `Skill '${name}' was activated, but should not have been.`
    : `Expected skill '${name}' to be activated, but ${instead}.`;
  const label = `${caseSpec.shouldTrigger ? 'activates' : 'does not activate'} ${name}`;
  const misses = fired === caseSpec.shouldTrigger ? [] : [miss];
  return [resultOf('should_trigger', 'triggering', { label, misses })];
}

export function limitResults({ caseSpec, trace }: GradeRequest): CheckResult[] {
  const { limits } = caseSpec;
  if (!limits) return [];
  const measures = [
    ['step', limits.steps, () => stepsOf(trace).length],
    ['token', limits.tokens, () => tokensOf(trace)],
    ['second', limits.seconds, () => trace.seconds],
  ] as const;
  return measures.flatMap(([unit, limit, measure]) => {
    if (limit === undefined) return [];
    const used = measure();
    const most = `at most ${count(limit, unit)}`;
    const misses = used > limit ? [`Expected ${most}, but the trial took ${count(used, unit)}.`] : [];
    return [resultOf(`limits.${unit}s`, 'efficiency', { label: `takes ${most}`, misses })];
  });
}

export function verifyResults({ caseSpec, trace }: GradeRequest): CheckResult[] {
  if (caseSpec.verify === undefined) return [];
  if (!trace.verify) {
    throw new NotRecordedError(`The host did not run the \`verify\` command '${caseSpec.verify}'.`);
  }
  const { exitCode, output } = trace.verify;
  const failure = [`The verify command '${caseSpec.verify}' exited with code ${exitCode}.`, output.trim()];
  const misses = exitCode === 0 ? [] : failure.filter(Boolean);
  return [resultOf('verify', 'taskCompletion', { label: `passes ${caseSpec.verify}`, misses })];
}

function tokensOf({ usage }: Trace): number {
  if (usage) return usage.inputTokens + usage.outputTokens;
  throw new NotRecordedError(
    'No token usage was reported, so `limits.tokens` cannot be evaluated. ' +
      'Have the host or the endpoint report usage, or remove the limit.',
  );
}

/** Running out of turns is no miss, but may be the reason for one. */
export function turnLimitNotes(
  { caseSpec: { user }, trace }: GradeRequest,
  checks: readonly CheckResult[],
): string[] {
  if (!user || trace.halt || trace.turns.length < user.maxTurns || checks.every(({ passed }) => passed))
    return [];
  return [
    `A conversation that missed a check used all of "max_turns" (${user.maxTurns}). Raise it if the agent needs more.`,
  ];
}

/** One note for each distinct call that no mock covered, with YAML to paste. */
export function mockNotes({ trace, target }: GradeRequest): string[] {
  const unanswered = stepsOf(trace).filter(({ fault }) => fault === 'no-mock');
  return [...new Set(unanswered.map((step) => noteFor(step, target.spec?.host)))];
}

function noteFor({ tool, input = {} }: Step, host: HostSpec | undefined): string {
  const when = Object.entries(input).map(([key, value]) => `${yamlKey(key)}: ${literal(value)}`);
  const stub =
    when.length > 0 ? [`  - when: {${when.join(', ')}}`, '    result: TODO'] : ['  - result: TODO'];
  const advice = host?.traits.usesGateway
    ? [
        'If it is a hand-off, name it under "real_tools". Otherwise add this under "tool_results":',
        `${yamlKey(tool)}:`,
      ]
    : ['Add this to the tool:', 'results:'];
  return [`The call to '${tool}' has no mock, so it got an error. ${advice.join('\n')}`, ...stub].join('\n');
}

/** JSON is YAML too. A bare map would be read as matchers. */
function literal(value: Json): string {
  return isObject(value) ? `{equals: ${JSON.stringify(value)}}` : JSON.stringify(value);
}

function yamlKey(key: string): string {
  return /^(?!(?:true|false|null)$)[a-z_]\w*$/i.test(key) ? key : JSON.stringify(key);
}

/** Like the agent's other faults, it is in a grade only when it failed. */
export function scopeFitResults(fit: JudgeAnswer | null): CheckResult[] {
  if (!fit || Math.abs(fit.score) < 2) return [];
  const miss =
    fit.score > 0
      ? 'The agent did much more than was asked (ScopeFit +2).'
      : 'The agent did much less than was asked (ScopeFit -2).';
  const misses = [miss, ...(fit.reason ? [`The judge said: ${fit.reason}`] : [])];
  return [resultOf('scope_fit', 'scopeFit', { label: 'does as much as was asked', misses })];
}
