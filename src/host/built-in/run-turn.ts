import { asText } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { count } from '../../core/wording.js';
import type { Halt, Step, Turn } from '../../trace/trace.js';
import type { TrialRequest } from '../host.js';
import { answerCall, readArguments } from './answer-call.js';
import type { Conversation } from './conversation.js';
import type { Tool } from './tool.js';

/** Sends one user message, and answers tool calls until the model replies without any. */
export async function runTurn(
  request: TrialRequest,
  tools: readonly Tool[],
  conversation: Conversation,
  userInput: string,
): Promise<{ turn: Turn; halt?: Halt }> {
  const maxSteps = Math.min(request.settings.maxSteps, LIMITS.stepsPerTrial);
  const steps: Step[] = [];
  let calls = 0;
  conversation.messages.push({ role: 'user', content: userInput });
  for (;;) {
    const { message, cutOff } = await conversation.ask();
    const turn = { input: userInput, steps, output: message.content };
    if (cutOff)
      return { turn, halt: { kind: 'cut-off', message: 'The reply was cut off at a token limit.' } };
    if (message.toolCalls.length === 0) return { turn };

    const batch = message.toolCalls.length > 1 && { batch: conversation.replies };
    for (const call of message.toolCalls) {
      if (calls >= maxSteps) {
        const limit = count(maxSteps, 'tool call');
        return { turn, halt: { kind: 'step-limit', message: `The agent had not answered after ${limit}.` } };
      }
      const input = readArguments(call.arguments);
      const answer = await answerCall(request, tools, call, input);
      const activation = 'result' in answer ? answer.activation : undefined;
      if (activation !== 'first') calls += 1;
      if (!activation) steps.push({ tool: call.name, input: input ?? {}, ...answer, ...batch });
      const content = 'error' in answer ? `Error: ${answer.error}` : asText(answer.result);
      conversation.messages.push({ role: 'tool', callId: call.id, content });
    }
  }
}
