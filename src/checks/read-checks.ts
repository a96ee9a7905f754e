import type { Matcher, StepPattern } from '../match/expectation.js';
import { suggest } from '../suite/likely-name.js';
import type { Loader } from '../suite/loader.js';
import { requireKeys, toArgumentMatchers, toMatcher } from '../suite/matchers.js';
import type { WrittenChecks, WrittenStep } from '../suite/schema/checks.js';
import { toList } from '../suite/schema/values.js';
import type { Check } from '../suite/suite.js';
import { nearTool, notOfferedProblem, resolveToolName, type ToolOffer } from '../suite/tool-names.js';
import { type At, itemsAt, type WrittenFile } from '../suite/written-file.js';
import { toStandard } from './standard/read.js';

const STEP_MODES = ['contains', 'not_contains', 'contains_ordered', 'equals'] as const;

/** What a case is read against. */
export interface CaseContext {
  loader: Loader;
  file: WrittenFile;
  vars: Record<string, string>;
  /** Undefined when their definitions had errors. */
  testers?: string[];
  /** Tools that are defined or mocked. Empty when the host brings its own. */
  tools: ReadonlySet<string>;
  offer: ToolOffer;
}

/** `ignore` holds the globs that `steps.equals` leaves out. */
export async function toChecks(
  context: CaseContext,
  at: At,
  written: WrittenChecks,
  ignore: string[],
): Promise<Check[]> {
  const { loader, file, testers } = context;
  const { steps, output, expected_output: description, standard } = written;
  const checks: Check[] = [];
  requireKeys(file, [...at, 'steps'], steps);
  requireKeys(file, [...at, 'testers'], written.testers);
  for (const mode of STEP_MODES) {
    if (steps?.[mode] === undefined) continue;
    const patterns: StepPattern[] = [];
    for (const [stepAt, step] of itemsAt([...at, 'steps', mode], steps[mode])) {
      const pattern = await toPattern(context, stepAt, step);
      if (mode === 'not_contains' && pattern.times !== undefined) {
        file.error(
          [...stepAt, 'times'],
          '"times" has no meaning under "not_contains". Move the step to "contains".',
        );
      }
      const problem =
        mode !== 'not_contains' && pattern.times !== 0 && notOfferedProblem(context.offer, pattern.name);
      if (problem) file.warn(stepAt, problem);
      patterns.push(pattern);
    }
    checks.push({ kind: 'steps', mode, patterns, ignore });
  }
  for (const statement of toList(steps?.semantic)) checks.push({ kind: 'steps-semantic', statement });
  if (output !== undefined) {
    const matcher = await toMatcher(loader, file, [...at, 'output'], output);
    resolveSource(context, [...at, 'output'], matcher);
    checks.push({ kind: 'output', matcher });
  }
  if (description !== undefined) checks.push({ kind: 'expected-output', description });
  for (const statement of toList(written.assertions)) checks.push({ kind: 'assertion', statement });
  if (standard !== undefined) checks.push(toStandard(file, [...at, 'standard'], standard, context.offer));
  // Sorted, so that reordering keys does not change the exam.
  for (const [tester, rubric] of Object.entries(written.testers ?? {}).sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (testers && !testers.includes(tester)) {
      const advice =
        testers.length > 0 ? suggest(tester, testers) : 'Define it under the suite\'s "testers".';
      file.error([...at, 'testers', tester], `Unknown tester "${tester}". ${advice}`);
    }
    checks.push({ kind: 'tester', tester, rubric });
  }
  return checks;
}

async function toPattern(context: CaseContext, at: At, step: WrittenStep): Promise<StepPattern> {
  const { loader, file } = context;
  const { name, input, result, times } =
    typeof step === 'string' ? ({ name: step } as Exclude<WrittenStep, string>) : step;
  const pattern: StepPattern = { name: toolName(context, [...at, 'name'], name) };
  warnOfTypo(context, [...at, 'name'], pattern.name);
  if (input) pattern.input = await toArgumentMatchers(loader, file, [...at, 'input'], input);
  for (const [argument, matcher] of Object.entries(pattern.input ?? {})) {
    resolveSource(context, [...at, 'input', argument], matcher);
  }
  if (result !== undefined) pattern.result = await toMatcher(loader, file, [...at, 'result'], result);
  if (pattern.result) resolveSource(context, [...at, 'result'], pattern.result);
  if (times !== undefined) pattern.times = times;
  return pattern;
}

/** Gives `from` the name that its tool's steps will carry. */
function resolveSource(context: CaseContext, at: At, matcher: Matcher): void {
  if (matcher.from) matcher.from = toolName(context, [...at, 'from'], matcher.from);
}

export function toolName({ file, offer }: CaseContext, at: At, written: string): string {
  return resolveToolName(offer, written, (message) => file.warn(at, message));
}

function warnOfTypo({ file, tools }: CaseContext, at: At, name: string): void {
  if (tools.has(name) || /[*?[{]/.test(name)) return;
  const likely = nearTool(name, tools);
  if (likely) file.warn(at, `This suite defines no tool "${name}". Did you mean "${likely}"?`);
}
