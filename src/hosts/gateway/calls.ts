import type { JsonObject } from '../../core/json.js';
import type { Halt, Message, Step, ToolCall, Turn } from '../../schema/trace.js';
import { stepLimitOf } from '../halts.js';
import type { TrialRequest } from '../host.js';
import { type Answer, answerCall, answerText, mocksOf, type Tool } from '../tool.js';
import { readMessage } from '../transcripts/message.js';

type Result = Extract<Message, { role: 'tool' }>;

/** The agent reached the step limit. That fails the trial, and is no error. */
export class Halted extends Error {
  constructor(readonly halt: Halt) {
    super(halt.message);
  }
}

/** Makes a step of each call in one turn, and decides who answers it. */
export class Calls {
  readonly steps: Step[] = [];
  /** Those that were left to the agent or the provider and have no result yet, by id. */
  readonly awaited = new Map<string, Step>();
  private replies = 0;

  constructor(
    private readonly trial: TrialRequest,
    private readonly isReal: (tool: string) => boolean,
    private readonly earlierTurns: readonly Turn[],
  ) {}

  /** Gives the results of the calls that the agent must not hear of. `said` also holds calls to the provider's tools. */
  async take(
    calls: readonly ToolCall[],
    said: readonly JsonObject[],
    tools: readonly Tool[],
  ): Promise<Result[]> {
    const earlier = [...this.earlierTurns.flatMap(({ steps }) => steps), ...this.steps];
    const answers = await Promise.all(calls.map((call) => this.answer(call, tools, earlier)));
    const batch = ++this.replies;
    const results: Result[] = [];
    for (const part of said.flatMap((item) => readMessage(item).parts)) {
      if (part.kind !== 'call') continue;
      const halt = stepLimitOf(this.trial.settings, this.steps.length);
      if (halt) throw new Halted(halt);
      const index = calls.findIndex(({ id }) => id === part.id);
      const answer = answers[index];
      const step: Step = {
        ...(answer && { input: {} }),
        ...part.step,
        ...answer,
        ...(index >= 0 && calls.length > 1 && { batch }),
      };
      this.steps.push(step);
      if (answer) results.push({ role: 'tool', callId: part.id, content: answerText(answer) });
      else this.awaited.set(part.id, step);
    }
    // The provider gives the results of its own tools in the same reply.
    this.takeResults(said);
    return results;
  }

  takeResults(items: readonly JsonObject[]): void {
    if (this.awaited.size === 0) return;
    for (const part of items.flatMap((item) => readMessage(item).parts)) {
      if (part.kind !== 'result') continue;
      Object.assign(this.awaited.get(part.id) ?? {}, part.outcome);
      this.awaited.delete(part.id);
    }
  }

  /** Undefined leaves the call to the agent. Bad arguments to a mocked tool never do, since the agent may take them. */
  private async answer(
    call: ToolCall,
    tools: readonly Tool[],
    earlier: readonly Step[],
  ): Promise<Answer | undefined> {
    if (!this.isReal(call.name)) return answerCall(this.trial, tools, call, earlier);
    if (mocksOf(this.trial, call.name).length === 0) return undefined;
    const answer = await answerCall(this.trial, tools, call, earlier);
    return 'error' in answer && answer.fault === 'no-mock' ? undefined : answer;
  }
}
