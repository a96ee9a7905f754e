import { memoised } from '../../core/collections.js';
import { SideError, TrialError } from '../../core/errors.js';
import { withNumericBounds } from '../../core/json.js';
import { count } from '../../core/wording.js';
import type { ModelReply } from '../../model/model.js';
import { RAISE_TIMEOUT } from '../../model/timeouts.js';
import {
  goesBy,
  type Message,
  type Step,
  stepsOf,
  type Trace,
  totalUsage,
  type Usage,
} from '../../schema/trace.js';
import type { ModelSpec } from '../../suite/config.js';
import type { ToolDefinition } from '../../suite/suite.js';
import { stopsAtTrigger } from '../../target/triggering.js';
import { CUT_OFF, stepLimitOf } from '../halts.js';
import type { HostTrial, Session, TurnResult } from '../host.js';
import { answerCall, answerText, readArguments, type Tool } from '../tool.js';
import { filledHistory } from '../variables.js';
import { agentSetupOf } from './setup.js';
import { Workspace } from './workspace.js';

const asSent = memoised(
  (tool: ToolDefinition): ToolDefinition => ({ ...tool, parameters: withNumericBounds(tool.parameters) }),
);

/** One trial's messages, and the tools that answer the model's calls. */
class Conversation {
  private replies = 0;
  /** The files in the last request. One that was opened after it never reached the model. */
  seen: string[] = [];

  constructor(
    private readonly trial: HostTrial,
    private readonly model: ModelSpec,
    private readonly tools: readonly Tool[],
    private readonly messages: Message[],
    /** The repository's files whose text is in the messages. */
    private readonly opened: Set<string>,
    /** All that the case asks is known, so nothing more need be sent. */
    private readonly isSettled: () => boolean,
  ) {}

  /** Sends one user message, and answers tool calls until the model replies without any. */
  async runTurn(userInput: string, soFar: Trace): Promise<TurnResult> {
    const { settings } = this.trial;
    const steps: Step[] = [];
    let usage: Usage | null = { inputTokens: 0, outputTokens: 0 };
    let seconds = 0;
    let calls = 0;
    this.messages.push({ role: 'user', content: userInput });
    if (this.isSettled())
      return { usage, seconds, turn: { input: userInput, steps, output: '' }, stoppedAtTrigger: true };
    for (;;) {
      const { message, cutOff, ...spent } = await this.ask();
      usage = totalUsage([usage, spent.usage]);
      seconds += spent.seconds;
      if (soFar.seconds + seconds > settings.timeoutSeconds) {
        const limit = count(settings.timeoutSeconds, 'second');
        throw new TrialError(`The trial timed out: the model took over ${limit}. ${RAISE_TIMEOUT}`);
      }
      this.replies += 1;
      this.messages.push(message);
      const done = { usage, seconds, turn: { input: userInput, steps, output: message.content } };
      if (cutOff) return { ...done, halt: CUT_OFF };
      if (message.toolCalls.length === 0) return done;

      if (this.trial.target.template) {
        // Its checks take the calls for the answer, so none is answered.
        for (const call of message.toolCalls)
          steps.push({ tool: call.name, input: readArguments(call.arguments) ?? {} });
        return done;
      }

      const batch = message.toolCalls.length > 1 && { batch: this.replies };
      const earlier = [...stepsOf(soFar), ...steps];
      for (const call of message.toolCalls) {
        const halt = stepLimitOf(settings, calls);
        if (halt) return { ...done, halt };
        const input = readArguments(call.arguments);
        const { files = [], ...answer } = await answerCall(this.trial, this.tools, call, earlier);
        for (const path of files) this.opened.add(path);
        if (this.isSettled()) return { ...done, stoppedAtTrigger: true };
        const activation = 'result' in answer ? answer.activation : undefined;
        if (activation !== 'first') calls += 1;
        if (!activation) steps.push({ tool: call.name, input: input ?? {}, ...answer, ...batch });
        this.messages.push({ role: 'tool', callId: call.id, content: answerText(answer) });
      }
    }
  }

  private ask(): Promise<ModelReply> {
    const { context, settings } = this.trial;
    this.seen = [...this.opened];
    return context.client.complete({
      model: this.model,
      messages: [...this.messages],
      ...(this.tools.length > 0 && { tools: this.tools.map(({ definition }) => asSent(definition)) }),
      timeoutSeconds: settings.timeoutSeconds,
      signal: context.signal,
    });
  }
}

/**
 * A conversation with the model. Tools answer from mocks and memory, and nothing is executed,
 * except that `extraTools` answer for themselves where no mock covers a call.
 */
export async function openToolLoop(
  trial: HostTrial,
  extraTools: readonly Tool[],
): Promise<Required<Session>> {
  const { caseSpec, target } = trial;
  const model = trial.model ?? target.model;
  if (!model) {
    throw new SideError(
      `No model is named for ${target.label}. Set "model" in stepgate.yaml or pass --model.`,
    );
  }
  const workspace = new Workspace(caseSpec.files);
  const opened = new Set(trial.control ? [] : target.promptFiles);
  const setup = await agentSetupOf({ ...trial, opened }, workspace, extraTools);
  const messages = [...(setup.opening ?? []), ...filledHistory(caseSpec)];
  if (setup.system.trim() !== '') messages.unshift({ role: 'system', content: setup.system });
  const stops = stopsAtTrigger(target, caseSpec);
  const isSettled = (): boolean => stops && setup.activated().some((name) => goesBy(name, target.name));
  const conversation = new Conversation(
    trial,
    setup.tune?.(model) ?? model,
    setup.tools,
    messages,
    opened,
    isSettled,
  );
  return {
    async send(input, soFar) {
      const message = (await setup.wordTurn?.(input, soFar.turns.length, stepsOf(soFar))) ?? input;
      return conversation.runTurn(message, soFar);
    },
    finish(trace) {
      const files = workspace.written();
      return {
        ...trace,
        skills: setup.activated(),
        seen: conversation.seen.toSorted(),
        ...(files && { files }),
      };
    },
  };
}
