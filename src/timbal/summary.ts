import { posix } from 'node:path';
import { sum } from '../core/collections.js';
import { plainJson } from '../core/escape.js';
import type { JsonObject } from '../core/json.js';
import type { CaseReport } from '../schema/case-report.js';
import type { Report } from '../schema/report.js';
import { outputOf, type Step, stepsOf, type Trace } from '../schema/trace.js';
import type { CheckResult, Dimension, Trial } from '../schema/trial.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { isPassing } from '../stats/status.js';
import type { PythonError } from './host/protocol.js';

// summary.json in the shape of Timbal's, whose field names and order other people's scripts read.

const SECTIONS = ['input', 'steps', 'output'] as const;
type Section = (typeof SECTIONS)[number];

const SECTION_OF: Record<Dimension, Section> = {
  triggering: 'steps',
  toolCorrectness: 'steps',
  efficiency: 'steps',
  taskCompletion: 'output',
  scopeFit: 'output',
};

/** One test, told by one trial. After an execution error no check counts. */
interface Test {
  item: Pick<CaseReport, 'name' | 'suite' | 'origin'>;
  trace?: Trace;
  checks: CheckResult[];
  error: PythonError | null;
}

function notEvaluated(item: Test['item'], reasons: readonly string[]): Test {
  return { item, checks: [], error: { type: 'NotEvaluated', message: reasons.join('\n'), traceback: '' } };
}

function representative({ status, trials }: CaseReport): Trial | undefined {
  return trials.head.find(({ grade }) => grade.passed === isPassing(status)) ?? trials.head[0];
}

function executionError({ trace: { halt }, grade }: Trial): PythonError | null {
  if (halt) return halt.error ?? { type: halt.kind, message: halt.message, traceback: '' };
  const failed = grade.checks.find((check) => check.timbal?.section === 'execution' && !check.passed);
  return failed ? { type: 'ToolError', message: failed.explanations.join('\n'), traceback: '' } : null;
}

function testOf(item: CaseReport): Test {
  const trial = item.status === 'error' ? undefined : representative(item);
  if (!trial) return notEvaluated(item, item.explanations);
  const { trace, grade } = trial;
  const error = executionError(trial);
  return { item, trace, checks: error ? [] : grade.checks, error };
}

function checksIn({ checks }: Test, section: Section): CheckResult[] {
  const sectionOf = ({ timbal, dimension }: CheckResult): Section =>
    timbal && timbal.section !== 'execution' ? timbal.section : SECTION_OF[dimension];
  return checks.filter((check) => sectionOf(check) === section);
}

/** Null when nothing in the section was checked. */
function passed(test: Test, section: Section): boolean | null {
  const checks = checksIn(test, section);
  return checks.length > 0 ? checks.every((check) => check.passed) : null;
}

function explanations(test: Test, section: Section): string[] {
  return checksIn(test, section).flatMap((check) => (check.passed ? [] : check.explanations));
}

/** A tool that the provider ran has a count in place of arguments. */
function actualStep({ tool, input, meters = {} }: Step): JsonObject {
  const calls = Object.entries(meters).find(([key]) => /_(?:requests|calls)$/.test(key))?.[1];
  return input === undefined && calls !== undefined
    ? { tool, usage_count: calls }
    : { tool, input: input ?? null };
}

function failureOf(test: Test): JsonObject {
  const { item, trace, error } = test;
  const { name, suite, origin } = item;
  const showsSteps = !origin || passed(test, 'steps') !== null;
  const output = trace ? outputOf(trace) : '';
  return {
    test_name: name,
    test_path: `${posix.basename(suite)}::${name}`,
    input: origin?.input ?? { prompt: trace?.turns.map(({ input }) => input) ?? [] },
    reason: error ? ['execution_error'] : SECTIONS.filter((section) => passed(test, section) === false),
    execution_error: error,
    input_passed: passed(test, 'input'),
    input_explanations: explanations(test, 'input'),
    output_passed: passed(test, 'output'),
    output_explanations: explanations(test, 'output'),
    actual_output: { text: output || 'No output generated', files: Object.keys(trace?.files ?? {}) },
    expected_output: origin?.expected_output ?? null,
    steps_passed: passed(test, 'steps'),
    steps_explanations: explanations(test, 'steps'),
    actual_steps: trace && showsSteps ? stepsOf(trace).map(actualStep) : [],
    expected_steps: origin?.expected_steps ?? null,
  };
}

/** The head's results, with each case counted once however many trials it took. */
export function renderSummary(report: Scrubbed<Report>): string {
  const cases = report.targets
    .flatMap(({ cases }) => cases)
    .filter(({ examChange }) => examChange !== 'removed');
  const tests = cases.map(testOf);
  // A run that broke outside any case must not read as one in which nothing failed.
  if (report.verdict === 'ERROR' && !cases.some(({ status }) => status === 'error')) {
    tests.push(notEvaluated({ name: 'run', suite: 'stepgate' }, report.reasons));
  }
  const tally = (section: Section, outcome: boolean): number =>
    tests.filter((test) => passed(test, section) === outcome).length;
  const summary = {
    total_files: new Set(cases.map(({ suite }) => suite)).size,
    total_tests: cases.length,
    total_validations: sum(
      tests.flatMap(({ checks }) => checks).map(({ timbal }) => timbal?.validations ?? 1),
    ),
    inputs_passed: tally('input', true),
    inputs_failed: tally('input', false),
    outputs_passed: tally('output', true),
    outputs_failed: tally('output', false),
    steps_passed: tally('steps', true),
    steps_failed: tally('steps', false),
    execution_errors: tests.filter(({ error }) => error).length,
    tests_failed: tests
      .filter(({ error, checks }) => error || checks.some((check) => !check.passed))
      .map(failureOf),
  };
  return `${plainJson(summary)}\n`;
}
