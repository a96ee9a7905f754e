import { asText, isObject, type Json, type JsonObject, objectAt, stringAt } from '../../core/json.js';
import { type CallPart, callOf, isStepItem, knownPart, type Part, partsOf, resultOf } from './parts.js';
import { unknownSteps } from './unread.js';

type Role = 'system' | 'user' | 'assistant' | 'tool';

/** A message of any SDK. A Responses item has no role. */
export interface PrintedMessage {
  role?: Role;
  parts: Part[];
}

const ROLES = new Map<string, Role>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['human', 'user'],
  ['assistant', 'assistant'],
  ['ai', 'assistant'],
  ['model', 'assistant'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);

/** LangChain gives the role as a class or a `type`, and may keep the fields under `kwargs` or `data`. */
function withRole(written: JsonObject): JsonObject {
  const { role, type, id, kwargs, data } = written;
  // Claude Code's `system` events look alike, but for their subtype.
  if (role !== undefined || written.subtype !== undefined) return written;
  const fields = objectAt(kwargs ?? data ?? written);
  const className = type === 'constructor' && Array.isArray(id) ? id.at(-1) : type;
  const named = stringAt(className)
    .replace(/Message(?:Chunk)?$/, '')
    .toLowerCase();
  const isOne = 'content' in fields && (ROLES.has(named) || named === 'chat');
  return isOne ? { role: named, ...fields } : written;
}

/** Whether this is a message or a Responses item, rather than a log. */
export function isMessage(written: JsonObject): boolean {
  const { role, content, parts } = withRole(written);
  if (typeof role !== 'string') return isStepItem(written);
  return ROLES.has(role) || (content ?? parts) !== undefined;
}

/** What a user sent is never a call, so a part that we do not know only leaves its kind. */
function sentParts(content: Json | undefined): Part[] {
  return [content ?? []].flat().map((written): Part => {
    const part = knownPart(written);
    if (part && part.kind !== 'aside') return part;
    const { type } = objectAt(written);
    return { kind: 'text', text: typeof type === 'string' ? `[${type}]` : asText(written), isCited: false };
  });
}

/** The AI SDK lists results as a tool message's parts. The others give a message to each. */
function resultsIn(message: JsonObject): Part[] {
  const isListed = (part: Json): boolean => /^tool[_-]/.test(stringAt(objectAt(part).type));
  const { content, tool_call_id: id } = message;
  return !id && Array.isArray(content) && content.some(isListed) ? partsOf(content) : [resultOf(message)];
}

function assistantParts(message: JsonObject): Part[] {
  const { content, parts, refusal, tool_calls, toolCalls, invalid_tool_calls, function_call, ...rest } =
    message;
  const lists = [tool_calls ?? toolCalls, invalid_tool_calls, function_call];
  const listed = lists.flatMap((calls) => calls || []).map(callOf);
  // LangChain lists a call, and also keeps the provider's own part for it.
  const isListed = ({ id, step }: CallPart): boolean =>
    listed.some((call) => call.id === id && call.step.tool === step.tool);
  const written = partsOf(parts ?? content ?? refusal).filter(
    (part) => part.kind !== 'call' || !isListed(part),
  );
  const said = written.filter(({ kind }) => kind !== 'text' || message.phase !== 'commentary');
  return [...said, ...listed, { kind: 'aside', written: rest }];
}

/** Throws unless every part of it is understood. */
export function readMessage(written: Json): PrintedMessage {
  if (!isObject(written)) throw unknownSteps('an item in its list of messages is no message');
  const message = withRole(written);
  if (message.role === undefined) return { parts: partsOf([message]) };
  const role = ROLES.get(stringAt(message.role));
  if (!role) throw unknownSteps(`stepgate cannot read a message with the role "${asText(message.role)}"`);
  if (role === 'assistant') return { role, parts: assistantParts(message) };
  return { role, parts: role === 'tool' ? resultsIn(message) : sentParts(message.parts ?? message.content) };
}
