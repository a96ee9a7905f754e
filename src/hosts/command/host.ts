import { asText } from '../../core/json.js';
import { chatMessageOf } from '../../model/providers/openai/chat.js';
import type { Message } from '../../schema/message.js';
import { type Trace, type Turn, totalUsage } from '../../schema/trace.js';
import type { HostSpec, Mock, ToolDefinition } from '../../suite/suite.js';
import type { HostContext, TrialRequest } from '../host.js';
import type { Checkouts } from '../process/checkouts.js';
import { transcriptOf } from '../process/printed-transcript.js';
import { checkStepCount } from '../transcripts/read-transcript.js';
import type { Transcript } from '../transcripts/transcript.js';
import { filledHistory, fillVariables } from '../variables.js';

function messagesOf({ input, steps, output }: Turn, turn: number): Message[] {
  const calls = steps.flatMap((step, index): Message[] => {
    const id = `call_${turn + 1}_${index + 1}`;
    const call = { id, name: step.tool, arguments: JSON.stringify(step.input ?? {}) };
    const content = step.error === undefined ? asText(step.result ?? '') : `Error: ${step.error}`;
    return [
      { role: 'assistant', content: '', toolCalls: [call] },
      { role: 'tool', callId: id, content },
    ];
  });
  return [{ role: 'user', content: input }, ...calls, { role: 'assistant', content: output, toolCalls: [] }];
}

/** Every tool that is defined or mocked. `result` is the answer when that does not depend on the arguments. */
function toolsOf({ target, settings, caseSpec }: TrialRequest): object[] {
  const tools = new Map<string, Partial<ToolDefinition>>(target.spec.tools.map((tool) => [tool.name, tool]));
  const mocks = new Map<string, Mock[]>();
  for (const [name, listed] of [...Object.entries(caseSpec.mocks), ...Object.entries(settings.mocks)]) {
    mocks.set(name, [...(mocks.get(name) ?? []), ...listed]);
    if (!tools.has(name)) tools.set(name, { name });
  }
  return [...tools].map(([name, definition]) => {
    const results = mocks.get(name) ?? [];
    return { ...definition, result: results[0]?.when ? undefined : results[0]?.result, results };
  });
}

/** The line on the agent's standard input for one turn. `messages` holds all that came before `input`. */
export function agentInput(request: TrialRequest, earlier: readonly Turn[], input: string): string {
  const { vars } = request.caseSpec;
  const said = [...filledHistory(request.caseSpec), ...earlier.flatMap(messagesOf)];
  const messages = said.map((message) => chatMessageOf(message));
  return `${JSON.stringify({ input, messages, vars, tools: toolsOf(request), trial: request.trial })}\n`;
}

/** An agent may print the earlier turns again, and may add user messages of its own after the input. */
function turnOf(transcript: Transcript, input: string, earlier: number): Turn {
  const turns = transcript.conversation?.turns ?? [];
  const start = turns[earlier]?.input.includes(input)
    ? earlier
    : turns.findLastIndex((turn) => turn.input === input);
  const steps = start < 0 ? transcript.steps : turns.slice(start).flatMap((turn) => turn.steps);
  return { input, steps, output: transcript.output };
}

/** Runs the user's own agent, once a turn, in one private copy of its side. */
export function runCommand(
  context: HostContext,
  checkouts: Checkouts,
  request: TrialRequest,
  { command, format }: Extract<HostSpec, { kind: 'command' }>,
): Promise<Trace> {
  const { caseSpec, settings, model } = request;
  const label = `The agent "${command}"`;
  const inHistory = caseSpec.history.filter(({ role }) => role === 'user').length;
  return checkouts.withCopy(request.target, async (copy) => {
    if (request.control) await copy.emptyTarget(request.target);
    await copy.write(caseSpec.files);
    const turns: Turn[] = [];
    const transcripts: Transcript[] = [];
    let seconds = 0;
    for (const turn of caseSpec.turns) {
      const input = fillVariables(turn.input, caseSpec.vars);
      const outcome = await copy.run(command, {
        role: 'agent',
        label,
        env: model && { STEPGATE_MODEL: model.name },
        input: agentInput(request, turns, input),
        timeoutSeconds: settings.timeoutSeconds,
        spentSeconds: seconds,
      });
      seconds += outcome.seconds;
      const transcript = transcriptOf(outcome, format, label);
      if (transcript.usage) context.client.charge(transcript.usage, model);
      transcripts.push(transcript);
      turns.push(turnOf(transcript, input, inHistory + turns.length));
      checkStepCount(turns.reduce((sum, { steps }) => sum + steps.length, 0));
      if (transcript.halt) break;
    }
    const halt = transcripts.at(-1)?.halt;
    const observed = transcripts.flatMap(({ skills }) => (skills ? [skills] : []));
    return copy.conclude(request, {
      turns,
      skills: observed.length > 0 ? [...new Set(observed.flat())] : null,
      usage: totalUsage(transcripts.map(({ usage }) => usage)),
      seconds,
      ...(halt && { halt }),
    });
  });
}
