import type { Json, JsonObject } from '../../core/json.js';
import { fillVariables } from '../../hosts/variables.js';
import { leavesOf } from '../../match/value.js';
import type { Step } from '../../schema/trace.js';
import type { CaseSpec } from '../../suite/suite.js';
import type { GradeRequest } from '../check-kind.js';
import type { Question } from './question.js';

export function isUnrunCommand({ tool, fault }: Step): boolean {
  return tool === 'shell' && fault === 'no-mock';
}

/**
 * JSON on one line, so the text inside can end neither its string nor a fence or tag that a Tester's prompt
 * puts around it, and cannot spell a chat template's `<|token|>`.
 */
export function quoted(value: unknown): string {
  return JSON.stringify(value)
    .replaceAll('</', '<\\/')
    .replace(
      /<(?=[|｜])|[\u0085\u2028\u2029]/g,
      (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

export function showStep(step: Step, number: number): JsonObject {
  const shown = { step: number, tool: step.tool, ...(step.input && { arguments: step.input }) };
  if (isUnrunCommand(step)) return { ...shown, note: 'The command was recorded and not run.' };
  if (step.error !== undefined) return { ...shown, error: step.error };
  if (step.result === undefined) return { ...shown, note: 'The result was not recorded.' };
  // Some hosts load a skill with an ordinary read. A judge that saw it would grade each side by its own text.
  const readsSkill = leavesOf(step.input ?? {}, false).some((text) => /\/SKILL\.md(?![\w.])/.test(text));
  return readsSkill
    ? { ...shown, note: "The result, a skill's instructions, is left out." }
    : { ...shown, result: step.result };
}

/** The case's input where it has one, since a host may have expanded the trace's with the target's text. */
export function showInput({ caseSpec, trace }: GradeRequest, turn: number): string {
  const written = caseSpec.turns[turn];
  return written ? fillVariables(written.input, caseSpec.vars) : (trace.turns[turn]?.input ?? '');
}

export function showHistory({ history, vars }: CaseSpec, withSteps: boolean): JsonObject[] {
  return history.flatMap((message): JsonObject[] => {
    if (message.role === 'tool') return withSteps ? [{ tool_result: message.content }] : [];
    if (message.role !== 'assistant') return [{ [message.role]: fillVariables(message.content, vars) }];
    const calls = withSteps ? message.toolCalls : [];
    return [
      ...(message.content ? [{ answer: message.content }] : []),
      ...calls.map((call) => ({ tool: call.name, arguments: call.arguments })),
    ];
  });
}

/** As much of the run as these questions need. */
export function materialFor(request: GradeRequest, questions: readonly Question[]): JsonObject {
  const { caseSpec, trace } = request;
  const asks = (...kinds: Question['kind'][]): boolean => questions.some(({ kind }) => kinds.includes(kind));
  const withSteps = questions.some(({ steps }) => steps !== undefined);
  const needed = new Set(questions.flatMap(({ steps = [] }) => steps));
  let number = 0;
  const turns = trace.turns.map(({ steps, output }, turn) => {
    const shown = steps.flatMap((step) => (needed.has(++number) ? [showStep(step, number)] : []));
    return {
      turn: turn + 1,
      user: showInput(request, turn),
      ...(withSteps && { steps: shown }),
      answer: output,
    };
  });
  // A case may give its task through the target's placeholders alone.
  const variables = Object.entries(caseSpec.vars).filter(
    ([, text]) => !turns.some(({ user }) => user.includes(text)),
  );
  const files = Object.entries(trace.files ?? {}).map(([path, content]) => ({ path, content }));
  const values = questions.flatMap(({ value }, index): Json[] =>
    value ? [{ name: `v${index + 1}`, ...value }] : [],
  );
  return {
    ...(variables.length > 0 && { variables: Object.fromEntries(variables) }),
    ...(caseSpec.history.length > 0 && { earlier_conversation: showHistory(caseSpec, withSteps) }),
    turns,
    ...(asks('assertion') && { skills_activated: trace.skills ?? 'not recorded' }),
    ...(asks('assertion', 'expected_output') && files.length > 0 && { files_written: files }),
    ...(values.length > 0 && { values }),
  };
}
