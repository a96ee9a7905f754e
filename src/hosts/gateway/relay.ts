import { TrialError } from '../../core/errors.js';
import { type Json, type JsonObject, mapLeaves, stringAt } from '../../core/json.js';
import { firstFree } from '../../core/wording.js';
import type { ModelReply } from '../../model/model.js';
import type { Usage } from '../../schema/trace.js';
import type { HostTrial } from '../host.js';
import { Calls } from './calls.js';
import { completed, type Exchange, hasTools, resolved, type Said } from './conversation.js';
import { offeredTools, withoutForcing } from './offered-tools.js';
import type { AgentRequest } from './server.js';

/** What the turns of one trial share. */
export interface RelayContext {
  trial: HostTrial;
  isReal(tool: string): boolean;
  exchanges: Exchange[];
  callIds: Set<string>;
}

type WholeReply = ModelReply & { body: JsonObject };

/** A call is known by its id when the agent sends it back, and some servers number each reply's calls from 0. */
function withNewIds(reply: WholeReply, taken: Set<string>): WholeReply {
  const renamed = new Map<Json, string>();
  const toolCalls = reply.message.toolCalls.map((call) => {
    const id = firstFree(call.id, (candidate) => taken.has(candidate));
    taken.add(id);
    renamed.set(call.id, id);
    return { ...call, id };
  });
  const body = mapLeaves(reply.body, (leaf, key) => (/^(call_)?id$/.test(key) && renamed.get(leaf)) || leaf);
  return { ...reply, message: { ...reply.message, toolCalls }, body: body as JsonObject };
}

/** One turn's traffic. It answers mocked calls itself and asks the model again, so the agent's tools never hear of them. */
export class Relay {
  readonly calls: Calls;
  readonly usages: (Usage | null)[] = [];
  /** Of each of the agent's requests. */
  readonly requests: { hasTools: boolean; holdsInput: boolean }[] = [];
  /** Time spent queueing and retrying, which is not the agent's. A reply from the cache makes it negative. */
  secondsLost = 0;
  private ending?: { fault: unknown };

  constructor(
    private readonly context: RelayContext,
    readonly said: Said,
  ) {
    this.calls = new Calls(context.trial, context.isReal, said.turns);
  }

  get isOver(): boolean {
    return this.ending !== undefined;
  }

  /** What ended the turn early, if anything did. */
  get fault(): unknown {
    return this.ending?.fault;
  }

  /** Only the first call counts. A reply that comes after it takes no step. */
  end(fault?: unknown): void {
    this.ending ??= { fault };
  }

  async reply(asked: AgentRequest): Promise<JsonObject> {
    const { api } = asked;
    const { exchanges, isReal } = this.context;
    const { body, sent } = resolved(api, asked.body, exchanges);
    const tools = offeredTools({ ...asked, body }, isReal);
    this.calls.takeResults(sent);
    const { items, holdsInput } = completed(api, { body, sent }, this.said, exchanges);
    this.requests.push({ hasTools: hasTools(body), holdsInput });
    const offersReal = tools.some(({ definition }) => isReal(definition.name));

    const whole: JsonObject[] = [];
    for (;;) {
      const isFirst = whole.length === 0;
      const settings = isFirst ? body : withoutForcing(body, offersReal);
      const reply = await this.ask({ ...asked, body: api.withItems(settings, [...items, ...whole]) });
      const { message, cutOff } = reply;
      const said = api.saidIn(reply.body);
      const results = cutOff ? [] : await this.calls.take(message.toolCalls, said, tools);
      whole.push(...said, ...api.write(results));
      const calls = message.toolCalls.filter(({ id }) => this.calls.awaited.has(id));
      const hidden = message.toolCalls.filter((call) => !calls.includes(call));
      const rest = api.withoutCalls(reply.body, new Set(hidden.map(({ id }) => id)));
      const shown = api.saidIn(rest);
      const needsAgent = calls.length > 0 || shown.some(({ call_id }) => call_id);
      if (results.length > 0 && !needsAgent) continue;

      const hidesCalls = !isFirst || results.length > 0;
      exchanges.push({
        turn: this.said.turns.length,
        id: rest.id,
        body,
        sent,
        shown,
        ...(hidesCalls && { whole }),
        calls,
        text: calls.at(-1)?.arguments ?? message.content,
        cutOff,
      });
      return rest;
    }
  }

  /** This turn's exchanges that the agent did not go on from with a result. One of them holds its answer. */
  candidates(): Exchange[] {
    return this.context.exchanges.filter(
      ({ turn, calls }) =>
        turn === this.said.turns.length && calls.every(({ id }) => this.calls.awaited.has(id)),
    );
  }

  private async ask({ api, body, headers }: AgentRequest): Promise<WholeReply> {
    const { context, model, settings } = this.context.trial;
    const { stream: _stream, stream_options: _options, ...unstreamed } = body;
    const started = performance.now();
    const reply = await context.client.complete({
      model: {
        name: stringAt(body.model),
        api: api.name,
        params: {},
        ...(model?.price && { price: model.price }),
      },
      messages: [],
      verbatim: { body: unstreamed, headers },
      timeoutSeconds: settings.timeoutSeconds,
      signal: context.signal,
    });
    if (this.isOver) throw new TrialError('The agent ended before this reply came.');
    this.secondsLost += (performance.now() - started) / 1000 - reply.seconds;
    this.usages.push(reply.usage);
    return withNewIds({ ...reply, body: reply.body ?? {} }, this.context.callIds);
  }
}
