import { asText, type JsonObject } from '../../core/json.js';
import type { Mock, ToolDefinition } from '../../suite/suite.js';
import type { Message } from '../../trace/message.js';
import type { Turn } from '../../trace/trace.js';
import type { TrialRequest } from '../host.js';
import { fillVariables } from '../variables.js';

function toOpenAi(message: Message): JsonObject {
  if (message.role === 'tool')
    return { role: 'tool', tool_call_id: message.callId, content: message.content };
  if (message.role !== 'assistant' || message.toolCalls.length === 0) {
    return { role: message.role, content: message.content };
  }
  return {
    role: 'assistant',
    content: message.content || null,
    tool_calls: message.toolCalls.map(({ id, ...called }) => ({ id, type: 'function', function: called })),
  };
}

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
function toolsOf({ subject, settings, exam }: TrialRequest): object[] {
  const tools = new Map<string, Partial<ToolDefinition>>(subject.spec.tools.map((tool) => [tool.name, tool]));
  const mocks = new Map<string, Mock[]>();
  for (const [name, listed] of [...Object.entries(exam.mocks), ...Object.entries(settings.mocks)]) {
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
  const { history, vars } = request.exam;
  const filled = history.map((message) =>
    message.role === 'user' || message.role === 'system'
      ? { ...message, content: fillVariables(message.content, vars) }
      : message,
  );
  const messages = [...filled, ...earlier.flatMap(messagesOf)].map(toOpenAi);
  return `${JSON.stringify({ input, messages, vars, tools: toolsOf(request), trial: request.trial })}\n`;
}
