import { type Matcher, NotRecordedError } from '../../match/expectation.js';
import { goesBy, type Message, type Trace, type Turn } from '../../schema/trace.js';
import { type CaseSpec, type Check, checksOf } from '../../suite/suite.js';
import { argumentsAfter } from '../built-in/slash-command.js';
import type { TrialRequest } from '../host.js';
import { skillsNamedIn } from '../transcripts/codex.js';
import type { TranscriptFormat } from '../transcripts/read-transcript.js';
import type { Transcript } from '../transcripts/transcript.js';
import { unknownSteps } from '../transcripts/unread.js';

export const toolsCalledIn = (said: readonly Message[]): string[] =>
  said.flatMap((message) => (message.role === 'assistant' ? message.toolCalls.map(({ name }) => name) : []));

/** Which of the printed turns answers the input, or -1. */
function startOf(turns: readonly Turn[], input: string, said: readonly Message[]): number {
  const earlier = said.filter(({ role }) => role === 'user').length;
  // Calls that come before any user message are no example, and with no history they are this turn's.
  const opensWithCalls = turns[0]?.input === '' && turns[0].steps.length > 0;
  if (opensWithCalls && said.length === 0) return 0;
  if (turns[earlier]?.input.includes(input)) return earlier;
  const same = turns.findLastIndex((turn) => turn.input === input);
  return same >= 0 ? same : turns.findLastIndex((turn) => turn.input.includes(input));
}

/** An agent may print examples and the earlier turns, and may add user messages of its own after the input. */
export function turnOf(transcript: Transcript, input: string, said: readonly Message[]): Turn {
  const { conversation, steps, output } = transcript;
  const turns = conversation?.turns ?? [];
  const start = startOf(turns, input, said);
  if (start >= 0) return { input, steps: turns.slice(start).flatMap((turn) => turn.steps), output };
  const before = turns.slice(0, -1).flatMap((turn) => turn.steps);
  if (before.length <= toolsCalledIn(said).length) return { input, steps, output };
  throw unknownSteps(
    "none of its user messages holds the case's message, so calls before the last one cannot be placed",
    'Have the agent print that message as it was given.',
  );
}

/** A judge sees the steps too, so only plain matchers on the answer can do without them. */
export function needsSteps(spec: CaseSpec): boolean {
  const isOnAnswer = (check: Check & { matcher?: Matcher }): boolean =>
    check.kind === 'output' && (check.matcher?.from ?? check.matcher?.semantic) === undefined;
  return spec.limits?.steps !== undefined || !checksOf(spec).every(isOnAnswer);
}

const STEP_CHECKS = ['steps', 'steps-semantic', 'standard'];

/** An answer that was not recorded would pass `not_contains` and fail `contains`, and neither would be true. */
export function refuseUnknownAnswer(
  { isAnswerUnknown }: Transcript,
  { turns, checks, user }: CaseSpec,
  index: number,
): void {
  if (isAnswerUnknown && user) {
    throw new NotRecordedError(
      'The agent\'s spans do not record the answer, so a simulated user has nothing to reply to. Have its instrumentation record content, or write the messages under "turns".',
    );
  }
  const ofCase = index === turns.length - 1 ? checks : checks.filter((check) => 'everyTurn' in check);
  const onAnswer = [...(turns[index]?.checks ?? []), ...ofCase];
  if (!isAnswerUnknown || onAnswer.every(({ kind }) => STEP_CHECKS.includes(kind))) return;
  throw new NotRecordedError(
    "The agent's spans do not record the answer, so it cannot be checked. Have its instrumentation record content, or check only the steps.",
  );
}

/** Codex and Claude Code load a skill that the user names, and their transcripts show no activation for it. */
export function withKnownSkills(trace: Trace, format: TranscriptFormat, request: TrialRequest): Trace {
  const { target, caseSpec, control } = request;
  const isTarget = (skill: string): boolean => goesBy(skill, target.name);
  const invokes = ({ input }: Turn): boolean =>
    format === 'codex'
      ? skillsNamedIn(input).some(isTarget)
      : format === 'claude-code' && argumentsAfter(target.name, input) !== undefined;
  if (!trace.turns.some(invokes) || trace.skills?.some(isTarget)) return trace;
  if (caseSpec.shouldTrigger === undefined || control) return { ...trace, skills: null };
  throw new NotRecordedError(
    `The case invokes the skill by name, which a "${format}" transcript does not show, so \`should_trigger\` cannot be evaluated. Remove that check, or use "host: ${format}".`,
  );
}
