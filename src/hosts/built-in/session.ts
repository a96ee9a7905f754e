import { SideError, TrialError } from '../../core/errors.js';
import { asText, isObject, type Json, type JsonObject, parseJson } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { count } from '../../core/wording.js';
import type { ModelReply } from '../../model/model.js';
import { RAISE_TIMEOUT } from '../../model/timeouts.js';
import type { Message, ToolCall } from '../../schema/message.js';
import { type Step, totalUsage } from '../../schema/trace.js';
import type { ModelSpec } from '../../suite/config.js';
import type { ToolDefinition } from '../../suite/suite.js';
import type { HostContext, Session, TrialRequest, TurnResult } from '../host.js';
import { filledHistory } from '../prompt.js';
import { agentSetupOf } from './setup.js';
import { type Answer, mockedAnswer, type Tool } from './tool.js';
import { Workspace } from './workspace.js';

/** One trial's messages. */
class Conversation {
  readonly messages: Message[] = [];
  /** Of all the replies, which the trial's time limit is for. */
  private seconds = 0;
  replies = 0;

  constructor(
    private readonly context: HostContext,
    private readonly model: ModelSpec,
    private readonly tools: ToolDefinition[],
    private readonly timeoutSeconds: number,
  ) {}

  async ask(): Promise<ModelReply> {
    const reply = await this.context.client.complete({
      model: this.model,
      messages: [...this.messages],
      ...(this.tools.length > 0 && { tools: this.tools }),
      timeoutSeconds: this.timeoutSeconds,
      signal: this.context.signal,
    });
    this.seconds += reply.seconds;
    if (this.seconds > this.timeoutSeconds) {
      throw new TrialError(
        `The trial timed out: the model took over ${count(this.timeoutSeconds, 'second')}. ${RAISE_TIMEOUT}`,
      );
    }

    this.replies += 1;
    this.messages.push(reply.message);
    return reply;
  }
}

function fitsDepth(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((item) => fitsDepth(item, levels - 1));
}

/** Undefined when the text is not a JSON object. Some servers write no arguments as nothing or `null`. */
export function readArguments(text: string): JsonObject | undefined {
  const value = text.trim() === '' ? null : parseJson(text);
  if (value === null) return {};
  return isObject(value) && fitsDepth(value, LIMITS.nesting) ? value : undefined;
}

/** Whatever the model gets wrong is answered with an error that it can act on. */
async function answerCall(
  request: TrialRequest,
  tools: readonly Tool[],
  call: ToolCall,
  input: JsonObject | undefined,
): Promise<Answer> {
  const tool = tools.find(({ definition }) => definition.name === call.name);
  if (!tool) {
    const names = tools.map(({ definition }) => definition.name).join(', ');
    const offer = names ? `The tools are: ${names}.` : 'No tools are available.';
    return { fault: 'unknown-tool', error: `There is no tool named "${call.name}". ${offer}` };
  }
  if (!input) {
    return { fault: 'malformed-arguments', error: `The arguments are not a JSON object: ${call.arguments}` };
  }
  const answer = (await mockedAnswer(request, call.name, input)) ?? (await tool.answer?.(input));
  return answer ?? { fault: 'no-mock', error: `No result is available for this call to "${call.name}".` };
}

/** Sends one user message, and answers tool calls until the model replies without any. */
async function runTurn(
  request: TrialRequest,
  tools: readonly Tool[],
  conversation: Conversation,
  userInput: string,
): Promise<TurnResult> {
  const maxSteps = Math.min(request.settings.maxSteps, LIMITS.stepsPerTrial);
  const steps: Step[] = [];
  let spent: Pick<TurnResult, 'usage' | 'seconds'> = {
    usage: { inputTokens: 0, outputTokens: 0 },
    seconds: 0,
  };
  let calls = 0;
  conversation.messages.push({ role: 'user', content: userInput });
  for (;;) {
    const { message, cutOff, usage, seconds } = await conversation.ask();
    spent = { usage: totalUsage([spent.usage, usage]), seconds: spent.seconds + seconds };
    const done = { ...spent, turn: { input: userInput, steps, output: message.content } };
    if (cutOff)
      return { ...done, halt: { kind: 'cut-off', message: 'The reply was cut off at a token limit.' } };
    if (message.toolCalls.length === 0) return done;

    const batch = message.toolCalls.length > 1 && { batch: conversation.replies };
    for (const call of message.toolCalls) {
      if (calls >= maxSteps) {
        const limit = count(maxSteps, 'tool call');
        return {
          ...done,
          halt: { kind: 'step-limit', message: `The agent had not answered after ${limit}.` },
        };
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

/**
 * A conversation with the model. Tools answer from mocks and memory, and nothing is executed,
 * except that `extraTools` answer for themselves where no mock covers a call.
 */
export async function openToolLoop(
  context: HostContext,
  request: TrialRequest,
  extraTools: readonly Tool[],
): Promise<Required<Session>> {
  const { caseSpec, settings, target } = request;
  const model = request.model ?? target.model;
  if (!model) {
    throw new SideError(
      `No model is named for ${target.label}. Set "model" in stepgate.yaml or pass --model.`,
    );
  }
  const workspace = new Workspace(caseSpec.files);
  const setup = await agentSetupOf(request, workspace, extraTools);
  const definitions = setup.tools.map((tool) => tool.definition);
  const conversation = new Conversation(
    context,
    setup.tune?.(model) ?? model,
    definitions,
    settings.timeoutSeconds,
  );
  if (setup.system.trim() !== '') conversation.messages.push({ role: 'system', content: setup.system });
  conversation.messages.push(...(setup.opening ?? []), ...filledHistory(caseSpec));
  return {
    async send(input, { turns }) {
      const message = (await setup.wordTurn?.(input, turns.length)) ?? input;
      return runTurn(request, setup.tools, conversation, message);
    },
    finish(trace) {
      const files = workspace.written();
      return { ...trace, skills: setup.activated(), ...(files && { files }) };
    },
  };
}
