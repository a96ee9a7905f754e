import { groupBy } from '../../core/collections.js';
import { asText, type Json, type JsonObject, objectAt, objectsIn, stringAt } from '../../core/json.js';
import type { AgentUse } from '../../model/model.js';
import { readUsage } from '../../model/usage.js';
import { type Halt, type Step, totalUsage } from '../../schema/trace.js';
import { knownPart, partsOf } from './parts.js';
import { eventsIn, infrastructureFailure, OpenCalls, type Transcript } from './transcript.js';

const SKILL_TOOL = 'Skill';

/** `usage` covers only the main loop, and `modelUsage` subagents too. A reply is printed once for each of its blocks. */
function useIn(events: readonly JsonObject[], result: JsonObject): AgentUse {
  const byModel = Object.values(objectAt(result.modelUsage)).map(readUsage);
  const replies = events.flatMap(({ type, message }) => (type === 'assistant' && objectAt(message).id) || []);
  const requests = new Set(replies).size;
  return { usage: totalUsage(byModel) ?? readUsage(result.usage), ...(requests > 0 && { requests }) };
}

/** Running out of turns is the agent's own doing. Any other error is not, even under `subtype: success`. */
function haltOf(result: JsonObject, use: AgentUse): Halt | undefined {
  const { subtype, is_error: isError, errors } = result;
  if (subtype === 'error_max_turns') {
    return { kind: 'step-limit', message: 'The agent had not answered when it ran out of turns.' };
  }
  if (!isError && !stringAt(subtype).startsWith('error')) return undefined;
  const listed = Array.isArray(errors) ? errors.map(asText).join('; ') : '';
  throw infrastructureFailure('Claude Code', listed || stringAt(result.result) || stringAt(subtype), use);
}

function callsIn(events: readonly JsonObject[]): { step: Step; message: Json }[] {
  const open = new OpenCalls();
  const calls: { step: Step; message: Json }[] = [];
  for (const [index, event] of events.entries()) {
    const { id, content } = objectAt(event.message);
    const message = id ?? index;
    const keyOf = (callId: string): string => `${stringAt(event.parent_tool_use_id)} ${callId}`;
    const sent = event.type === 'user' ? objectsIn(content).flatMap((block) => knownPart(block) ?? []) : [];
    for (const part of event.type === 'assistant' ? partsOf(content) : sent) {
      if (part.kind === 'call') {
        open.add(keyOf(part.id), message, part.step);
        calls.push({ step: part.step, message });
      } else if (part.kind === 'result') Object.assign(open.take(keyOf(part.id)) ?? {}, part.outcome);
    }
  }
  return calls;
}

/** `claude -p --output-format stream-json --verbose`. A subagent's calls are steps too. */
export function readClaudeCode(values: readonly Json[]): Transcript | undefined {
  const events = eventsIn(values);
  const result = events.findLast((event) => event.type === 'result');
  if (!result) {
    const fault = events.findLast(
      ({ type, subtype, error }) => (type === 'assistant' && error) || subtype === 'api_retry',
    );
    if (fault) throw infrastructureFailure('Claude Code', asText(fault.error ?? 'the API did not answer'));
    return undefined;
  }
  const use = useIn(events, result);
  const halt = haltOf(result, use);
  // `--output-format json` prints the result alone, which would read as an agent that called nothing.
  if (!events.some((event) => event.type === 'assistant')) return undefined;

  const calls = callsIn(events);
  const isActivation = ({ tool, error }: Step): boolean => tool === SKILL_TOOL && error === undefined;
  const others = calls.filter(({ step }) => !isActivation(step));
  for (const [batch, parallel] of [...groupBy(others, ({ message }) => message).values()].entries()) {
    if (parallel.length > 1) for (const { step } of parallel) step.batch = batch;
  }
  const activated = calls.filter(({ step }) => isActivation(step));
  return {
    steps: others.map(({ step }) => step),
    output: stringAt(result.result),
    skills: [...new Set(activated.map(({ step }) => stringAt(step.input?.skill).replace(/^\//, '')))],
    ...use,
    ...(halt && { halt }),
  };
}
