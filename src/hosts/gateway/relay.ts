import { TrialError } from '../../core/errors.js';
import { type JsonObject, objectsIn, stringAt } from '../../core/json.js';
import type { ModelReply } from '../../model/model.js';
import type { Halt, Message, Step, Usage } from '../../schema/trace.js';
import { answerCall, answerText, type Tool } from '../built-in/tool.js';
import { stepLimitOf } from '../halts.js';
import type { HostTrial } from '../host.js';
import { readMessage } from '../transcripts/message.js';
import type { Candidate } from './answer.js';
import { completed, type Exchange, resolved, type Said, userWordsIn, wordsOf } from './conversation.js';
import { offeredTools } from './offered-tools.js';
import type { AgentRequest } from './server.js';

/** What the turns of one trial share. */
export interface RelayContext {
  trial: HostTrial;
  isReal(tool: string): boolean;
  exchanges: Exchange[];
}

/** The agent reached the step limit. That fails the trial, and is no error. */
export class Halted extends Error {
  constructor(readonly halt: Halt) {
    super(halt.message);
  }
}

/** One turn's traffic. It answers mocked calls itself and asks the model again, so the agent's tools never hear of them. */
export class Relay {
  readonly steps: Step[] = [];
  readonly usages: (Usage | null)[] = [];
  /** Time spent queueing and retrying, which is not the agent's. A reply from the cache makes it negative. */
  secondsLost = 0;
  /** Whether any request held the user's message. */
  sawInput = false;
  isOver = false;
  private readonly candidates = new Set<Candidate>();
  /** Calls that were left to the agent, by id, each with the reply that made it. */
  private readonly awaited = new Map<string, { step: Step; reply: Candidate }>();

  constructor(
    private readonly context: RelayContext,
    private readonly said: Said,
  ) {}

  async reply(asked: AgentRequest): Promise<JsonObject> {
    const { api } = asked;
    const { exchanges, isReal } = this.context;
    const { body, sent } = resolved(api, asked.body, exchanges);
    const request = { ...asked, body };
    const tools = offeredTools(request, isReal);
    this.takeResults(sent);
    const hasTools = objectsIn(body.tools).length > 0;
    const { items, holdsInput } = completed(api, { sent, hasTools }, this.said, exchanges);
    this.sawInput ||= holdsInput;
    const answersInput = sent.some((item) => userWordsIn(item) === wordsOf(this.said.input));

    const whole: JsonObject[] = [];
    for (;;) {
      const isFirst = whole.length === 0;
      const reply = await this.ask(request, [...items, ...whole], isFirst);
      const candidate = { text: reply.message.content, cutOff: reply.cutOff, hasTools, answersInput };
      const said = api.saidIn(reply.body);
      const { results, hidden } = await this.takeCalls(reply, said, tools, candidate);
      whole.push(...said, ...api.write(results));
      const shown = api.withoutCalls(reply.body, hidden);
      const needsAgent =
        reply.message.toolCalls.length > hidden.size || api.saidIn(shown).some(({ call_id }) => call_id);
      if (results.length > 0 && !needsAgent) continue;
      this.candidates.add(candidate);
      const turn = this.said.turns.length;
      exchanges.push({
        turn,
        id: shown.id,
        body,
        sent,
        shown: api.saidIn(shown),
        ...((!isFirst || results.length > 0) && { whole }),
      });
      return shown;
    }
  }

  /** Sends nothing more, and gives the replies of which one is the answer. */
  end(): Candidate[] {
    this.isOver = true;
    return [...this.candidates];
  }

  private async ask(
    { api, body, headers }: AgentRequest,
    items: JsonObject[],
    isFirst: boolean,
  ): Promise<ModelReply & { body: JsonObject }> {
    const { context, model, settings } = this.context.trial;
    const { stream: _stream, stream_options: _options, ...whole } = api.withItems(body, items);
    // A call that the agent forced has been made by now, and the model would have to make it for ever.
    if (!isFirst) delete whole.tool_choice;
    const started = performance.now();
    const reply = await context.client.complete({
      model: {
        name: stringAt(body.model),
        api: api.name,
        params: {},
        ...(model?.price && { price: model.price }),
      },
      messages: [],
      verbatim: { body: whole, headers },
      timeoutSeconds: settings.timeoutSeconds,
      signal: context.signal,
    });
    if (this.isOver) throw new TrialError('The agent ended before this reply came.');
    this.secondsLost += (performance.now() - started) / 1000 - reply.seconds;
    this.usages.push(reply.usage);
    return { ...reply, body: reply.body ?? {} };
  }

  /** Makes a step of each call, and answers those that the agent must not hear of. */
  private async takeCalls(
    { message: { toolCalls }, cutOff }: ModelReply,
    said: JsonObject[],
    tools: readonly Tool[],
    reply: Candidate,
  ): Promise<{ results: Message[]; hidden: Set<string> }> {
    if (cutOff) return { results: [], hidden: new Set(toolCalls.map(({ id }) => id)) };
    const { trial, isReal } = this.context;
    const earlier = [...this.said.turns.flatMap(({ steps }) => steps), ...this.steps];
    const batch = toolCalls.length > 1 && { batch: this.usages.length };
    const answers = await Promise.all(toolCalls.map((call) => answerCall(trial, tools, call, earlier)));
    const results: Extract<Message, { role: 'tool' }>[] = [];
    for (const part of said.flatMap((item) => readMessage(item).parts)) {
      if (part.kind !== 'call') continue;
      const halt = stepLimitOf(trial.settings, this.steps.length);
      if (halt) throw new Halted(halt);
      const answer = answers[toolCalls.findIndex(({ id }) => id === part.id)];
      const isMocked = answer && !('fault' in answer && isReal(part.step.tool));
      const step: Step = {
        ...part.step,
        ...(isMocked && { input: part.step.input ?? {}, ...answer }),
        ...(answer && batch),
      };
      this.steps.push(step);
      if (isMocked) results.push({ role: 'tool', callId: part.id, content: answerText(answer) });
      else this.awaited.set(part.id, { step, reply });
    }
    // The provider gives the results of its own tools in the same reply.
    this.takeResults(said);
    return { results, hidden: new Set(results.map(({ callId }) => callId)) };
  }

  /** Latest first, since a model may use an id again. */
  private takeResults(items: readonly JsonObject[]): void {
    if (this.awaited.size === 0) return;
    for (const part of items.flatMap((item) => readMessage(item).parts).reverse()) {
      if (part.kind !== 'result') continue;
      const call = this.awaited.get(part.id);
      if (!call) continue;
      Object.assign(call.step, part.outcome);
      this.awaited.delete(part.id);
      this.candidates.delete(call.reply);
    }
  }
}
