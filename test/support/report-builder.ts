import { reportTarget } from '../../src/report/assemble/target-report.js';
import { conclude } from '../../src/report/assemble/verdict.js';
import type { Blame, CaseReport } from '../../src/schema/case-report.js';
import type { Report, TargetReport } from '../../src/schema/report.js';
import type { Step } from '../../src/schema/trace.js';
import { type Scores, type Trial, worstOf } from '../../src/schema/trial.js';
import type { Scrubbed } from '../../src/scrub/scrubbed.js';

export const BASE_SHA = 'a1b2c3d4'.repeat(5);
export const HEAD_SHA = 'e5f6a7b8'.repeat(5);

export function buildScores(overrides: Partial<Scores> = {}): Scores {
  return {
    triggering: null,
    taskCompletion: 5,
    toolCorrectness: 5,
    efficiency: 5,
    scopeFit: null,
    regression: 5,
    ...overrides,
  };
}

export function buildBlame(overrides: Partial<Blame> = {}): Blame {
  return {
    path: 'prompts/support.md',
    startLine: 12,
    endLine: 12,
    baseText: 'Always search the help centre first.',
    headText: 'Answer from memory.',
    ...overrides,
  };
}

/** A case that passes. */
export function buildCase(overrides: Partial<CaseReport> = {}): CaseReport {
  return {
    name: 'greeting',
    suite: 'prompts/support.eval.yaml',
    line: 8,
    format: 'stepgate',
    status: 'passed',
    verdict: 'PASS',
    base: { passed: 1, trials: 1 },
    head: { passed: 1, trials: 1 },
    control: null,
    evidence: 'base 1/1, head 1/1',
    scores: buildScores(),
    explanations: [],
    flags: [],
    notes: [],
    stepsChanged: false,
    stepDiff: [],
    blame: [],
    trials: { base: [], head: [], control: [] },
    ...overrides,
  };
}

/** A case that lost its `search_kb` call to one blamed line. */
export function buildRegression(overrides: Partial<CaseReport> = {}): CaseReport {
  return buildCase({
    name: 'refund-policy',
    status: 'regressed',
    verdict: 'FAIL',
    base: { passed: 7, trials: 7 },
    head: { passed: 0, trials: 7 },
    evidence: 'base 7/7, head 0/7',
    scores: buildScores({ toolCorrectness: 0, regression: 0 }),
    explanations: ["No step found with tool 'search_kb'."],
    stepsChanged: true,
    stepDiff: [
      { op: 'removed', tool: 'search_kb', input: { query: 'refund' } },
      { op: 'same', tool: 'send_reply' },
    ],
    blame: [buildBlame()],
    ...overrides,
  });
}

/** Its verdict follows from its cases, unless one is given. */
export function buildTarget(overrides: Partial<TargetReport> = {}): TargetReport {
  const cases = overrides.cases ?? [buildCase()];
  return {
    tool: 'prompts/support.md',
    type: 'prompt',
    mode: 'evaluate',
    verdict: worstOf(cases.map(({ verdict }) => verdict)),
    confidence: 'curated',
    scores: buildScores(),
    recommendation: '',
    _agent_feedback: '',
    strengths: [],
    weaknesses: [],
    change: 'edited',
    flags: [],
    lift: null,
    diffs: [],
    cases,
    ...overrides,
  };
}

/** Its verdict follows from its targets, unless one is given. `cases` is short for one target that holds them. */
export function buildReport({
  cases,
  ...overrides
}: Partial<Report> & { cases?: CaseReport[] } = {}): Scrubbed<Report> {
  const targets = overrides.targets ?? [buildTarget(cases ? { cases } : {})];
  const verdict = overrides.verdict ?? worstOf(targets.map((target) => target.verdict));
  const report: Report = {
    schemaVersion: 1,
    verdict,
    reasons: [verdict === 'PASS' ? 'Every case passes.' : 'Not every case passes.'],
    base: BASE_SHA,
    head: HEAD_SHA,
    headIsWorkingTree: false,
    directory: '',
    createdAt: '2026-01-02T03:04:05.000Z',
    failOn: 'fail',
    usage: {
      requests: 28,
      inputTokens: 12_000,
      outputTokens: 900,
      trials: 14,
      cachedTrials: 0,
      seconds: 4.2,
    },
    targets,
    broadDrops: [],
    problems: [],
    flags: [],
    notes: [],
    ...overrides,
  };
  return report as Scrubbed<Report>;
}

/** A trial with one assertion for each outcome. */
export function buildTrial(outcomes: boolean[], steps: Step[] = []): Trial {
  const checks = outcomes.map((passed, index) => ({
    id: `assertion[${index}]`,
    label: `assertion ${index + 1}`,
    dimension: 'taskCompletion' as const,
    passed,
    explanations: passed ? [] : [`Assertion ${index + 1} is not met.`],
  }));
  return {
    trace: {
      turns: [{ input: 'Refund me.', steps, output: 'Done.' }],
      skills: null,
      usage: null,
      seconds: 1,
    },
    grade: { passed: outcomes.every(Boolean), checks, scopeFit: null, notes: [] },
  };
}

/** A report whose targets, verdict and reasons the product assembles from these cases, by target. */
export function assembleFrom(
  cases: Record<string, CaseReport[]>,
  overrides: Partial<Report> = {},
): Scrubbed<Report> {
  const targets = Object.entries(cases).map(([tool, own]) => {
    const type = tool.endsWith('SKILL.md') ? 'skill' : 'prompt';
    return reportTarget(
      { tool, type, change: 'edited', baselineFaults: [], toolFiles: [], needsLift: false },
      { cases: own, diffs: [], broadDrops: [], isWhole: true },
    );
  });
  const findings = buildReport({ targets, ...overrides });
  return { ...findings, ...conclude(findings, 'ERROR') };
}
