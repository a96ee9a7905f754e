import { isObject, type Json, type JsonObject, objectAt, stringAt } from '../../core/json.js';
import { NotRecordedError } from '../../match/expectation.js';

/** What a reader does not understand may be a call, so it must never be read as none. */
export function unknownSteps(
  cause: string,
  fix = 'Have the agent print {"output", "steps"} with "format: stepgate", and list every call under "steps".',
): NotRecordedError {
  return new NotRecordedError(`The agent's steps are unknown, because ${cause}. ${fix}`);
}

export function unknownPart(part: JsonObject): NotRecordedError {
  const keys = Object.keys(part).map((key) => `"${key}"`);
  const what =
    typeof part.type === 'string' ? `of type "${part.type}"` : `with ${keys.join(', ') || 'no keys'}`;
  return unknownSteps(`its transcript holds a part ${what}, which stepgate cannot read`);
}

const CALL_KEY = /(?:tool|function)s?_?(?:call|use|invocation)(?:s|e?d)?$|^intermediate_?steps$/i;
const CALL_TYPE = /(?:tool|function|mcp)[_-]?(?:call|use|invocation|approval_request)$/i;

/** The tool that a call names, in any SDK's spelling. */
export function toolNameOf(call: JsonObject): string {
  return stringAt(call.toolName ?? call.tool_name ?? objectAt(call.function).name ?? call.name ?? call.tool);
}

/** The tools named by whatever looks like a call, at any depth. For what a reader sets aside, such as a log. */
export function callsNamedIn(value: Json | undefined, isCall = false): string[] {
  if (Array.isArray(value)) {
    if (isCall && value.every((item) => typeof item === 'string')) return value;
    return value.flatMap((item) => callsNamedIn(item, isCall));
  }
  if (!isObject(value)) return [];
  const name = isCall || CALL_TYPE.test(stringAt(value.type)) ? toolNameOf(value) : '';
  if (name) return [name];
  return Object.entries(value).flatMap(([key, item]) => callsNamedIn(item, CALL_KEY.test(key)));
}

/** A log may repeat a call that is known. One that only the log shows leaves the steps in doubt. */
export function refuseUnreadCalls(named: readonly string[], known: readonly string[]): void {
  const unread = named.find((name) => !known.some((tool) => tool === name || tool.endsWith(`__${name}`)));
  if (unread === undefined) return;
  throw unknownSteps(`its transcript shows a call to "${unread}" in a place where stepgate reads no steps`);
}
