// The agent never hears of mocked calls, and starts anew in each turn. The model must see both the calls and the
// earlier turns, so each of the agent's requests is completed before it is forwarded.

import { TrialError } from '../../core/errors.js';
import { asText, type JsonObject, objectsIn } from '../../core/json.js';
import type { Message, ToolCall, Turn } from '../../schema/trace.js';
import { messagesOf } from '../history.js';
import { readMessage } from '../transcripts/message.js';
import { textOf } from '../transcripts/parts.js';
import type { Api } from './apis/api.js';

/** One request of the agent's, with its reply. */
export interface Exchange {
  /** From 0. */
  turn: number;
  /** The reply's id, by which a later request can go on from it. */
  id: unknown;
  body: JsonObject;
  sent: JsonObject[];
  /** The reply as the agent got it. */
  shown: JsonObject[];
  /** What `shown` stands for, when calls were kept from the agent: each reply in full, and the mocks' results. */
  whole?: JsonObject[];
  /** The calls that were left to the agent. */
  calls: ToolCall[];
  /** What the reply says. An agent that ends on a call has its answer in the arguments. */
  text: string;
  cutOff: boolean;
}

export const hasTools = ({ tools }: JsonObject): boolean => objectsIn(tools).length > 0;

/** Letters and digits alone, so that a text is recognised however it was quoted, wrapped or trimmed. */
export const wordsOf = (text: string): string =>
  text.replace(/\\[nrt]|[^\p{L}\p{N}\p{So}]/gu, '') || text.trim();

export function userWordsIn(item: JsonObject): string | undefined {
  return item.role === 'user' ? wordsOf(textOf(readMessage(item).parts)) || undefined : undefined;
}

/** What shows an item to be part of a reply that the agent sends back, surest first. SDKs drop much else. */
function marksOf(item: JsonObject): string[] {
  const { role = 'assistant', parts } = readMessage(item);
  if (role !== 'assistant') return [];
  const calls = parts.flatMap((part) => (part.kind === 'call' ? `call ${part.id}` : []));
  const words = wordsOf(textOf(parts));
  return calls.length > 0
    ? calls
    : [...(item.id ? [`item ${item.id}`] : []), ...(words ? [`text ${words}`] : [])];
}

/** For each item, the exchange whose reply it repeats. Replies that are alike are taken in their order. */
function sourcesOf(items: readonly JsonObject[], exchanges: readonly Exchange[]): (Exchange | undefined)[] {
  const unmatched = exchanges.flatMap((exchange) =>
    exchange.shown.map((item) => ({ exchange, marks: marksOf(item) })),
  );
  return items.map((item) => {
    const at = marksOf(item)
      .map((mark) => unmatched.findIndex(({ marks }) => marks.includes(mark)))
      .find((index) => index >= 0);
    return at === undefined ? undefined : unmatched.splice(at, 1)[0]?.exchange;
  });
}

function withHiddenCalls(items: readonly JsonObject[], exchanges: readonly Exchange[]): JsonObject[] {
  const sources = sourcesOf(items, exchanges);
  return items.flatMap((item, index) => {
    const source = sources[index];
    if (!source?.whole) return [item];
    return sources.indexOf(source) === index ? source.whole : [];
  });
}

/** A request that offers no tools may not be allowed to hold calls. */
function withoutCalls(messages: readonly Message[]): Message[] {
  return messages.flatMap((message): Message[] => {
    if (message.role === 'tool' || message.content === '') return [];
    return [message.role === 'assistant' ? { ...message, toolCalls: [] } : message];
  });
}

/** What the case has said so far. */
export interface Said {
  history: readonly Message[];
  turns: readonly Turn[];
  input: string;
}

/** The request and its items, with all that it only refers to. What the endpoint stored would hold the hidden calls too. */
export function resolved(
  api: Api,
  body: JsonObject,
  exchanges: readonly Exchange[],
): Pick<Exchange, 'body' | 'sent'> {
  const own = api.itemsOf(body).map((item) => {
    if ((item.type ?? item.role ?? 'item_reference') !== 'item_reference') return item;
    const found = exchanges.flatMap(({ shown }) => shown).findLast((shown) => shown.id === item.id);
    if (!found) throw unknownReference(asText(item.id ?? ''));
    return found;
  });
  const continuation = api.continuationIn(body);
  if (!continuation) return { body, sent: own };
  const previous = exchanges.findLast(({ id }) => id === continuation.id);
  if (!previous) throw unknownReference(continuation.id);
  const kept = Object.entries(previous.body).filter(([field]) => continuation.kept.includes(field));
  return {
    body: { ...Object.fromEntries(kept), ...body },
    sent: [...previous.sent, ...previous.shown, ...own],
  };
}

function unknownReference(id: string): TrialError {
  return new TrialError(
    `The agent's request goes on from "${id}", which is no reply of this trial. Keep what the agent remembers in its workspace, which each trial has afresh.`,
    false,
  );
}

/**
 * The items that the model should see. `holdsInput` is false for a side request that lacks the user's message,
 * and such a request gets no earlier turns.
 */
export function completed(
  api: Api,
  { body, sent }: Pick<Exchange, 'body' | 'sent'>,
  { history, turns, input }: Said,
  exchanges: readonly Exchange[],
): { items: JsonObject[]; holdsInput: boolean } {
  const ofTurn = exchanges.filter(({ turn }) => turn === turns.length);
  const firstReply = sourcesOf(sent, ofTurn).findIndex(Boolean);
  const asked = sent.slice(0, firstReply < 0 ? undefined : firstReply).map(userWordsIn);
  const wanted = wordsOf(input);
  const start = asked.includes(wanted)
    ? asked.lastIndexOf(wanted)
    : asked.findLastIndex((words) => words?.includes(wanted));
  if (start < 0) return { items: withHiddenCalls(sent, ofTurn), holdsInput: false };

  const earlier = exchanges.filter(({ turn }) => turn < turns.length);
  const before = sent.slice(0, start);
  // An agent that keeps its own memory sends the earlier turns itself, and only the history goes before those.
  const remembers = sourcesOf(before, earlier).some(Boolean);
  const firstUser = before.findIndex(({ role }) => role === 'user');
  const at = remembers ? Math.max(0, firstUser) : start;
  const missing = [...history, ...(remembers ? [] : turns.flatMap(messagesOf))];
  const items = [
    ...before.slice(0, at),
    ...api.write(hasTools(body) ? missing : withoutCalls(missing)),
    ...withHiddenCalls(before.slice(at), earlier),
    ...withHiddenCalls(sent.slice(start), ofTurn),
  ];
  return { items, holdsInput: true };
}
