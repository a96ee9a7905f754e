import { asText, isObject, type Json, type JsonObject, objectAt, stringAt } from '../../core/json.js';
import type { Step } from '../../schema/trace.js';
import { argumentsOf, contentText, errorText } from './transcript.js';
import { toolNameOf, unknownPart, unknownSteps } from './unread.js';

export interface CallPart {
  kind: 'call';
  id: string;
  step: Step;
}

export interface ResultPart {
  kind: 'result';
  id: string;
  /** Empty when the result does not name it. */
  tool: string;
  outcome: Pick<Step, 'result' | 'error'>;
}

/** A piece of a message, in one shape for every SDK. An `aside` is neither a step nor part of the answer. */
export type Part =
  | CallPart
  | ResultPart
  | { kind: 'text'; text: string; isCited: boolean }
  | { kind: 'aside'; written: JsonObject };

const oneOf = (...types: string[]): RegExp => new RegExp(`^(?:${types.join('|')})$`);

// Types are listed, so that a new one is refused and a log line such as `{"type": "api_call"}` is no step.
const TEXT = oneOf('(?:input_|output_)?text', 'refusal');
const OWN_CALL = oneOf('function_call', 'custom_tool_call');
const CALL = oneOf('(?:server_|mcp_)?tool_use', '(?:server_|invalid_)?tool[_-]call');
const PROVIDED_CALL = oneOf(
  '(?:web_search|file_search|mcp|code_interpreter|image_generation|computer|(?:local_)?shell|apply_patch)_call',
);
const RESULT = oneOf('\\w+_call_output', '\\w*tool[_-](?:call_)?(?:result|response|error)');
const ASIDE = oneOf(
  ...['reasoning(?:-file)?', '(?:redacted_)?thinking', 'redacted-reasoning'],
  ...['(?:input_|output_)?(?:image|audio|video|file)', 'image_url', 'document', 'blob', 'uri', 'text-plain'],
  ...['source(?:-url|-document)?', 'citation', 'container_upload', 'compaction', 'fallback', 'custom'],
  ...['mcp_list_tools', 'mcp_tool_listing', '(?:mcp|tool)[_-]approval[_-](?:request|response)'],
  ...['step-start', 'data-.+'],
);

/** A Responses item that calls a tool of the agent's own. */
export const isOwnCallItem = ({ type }: JsonObject): boolean => OWN_CALL.test(stringAt(type));

/** A Responses item that is a call or its result. */
export const isStepItem = (item: JsonObject): boolean =>
  isOwnCallItem(item) ||
  PROVIDED_CALL.test(stringAt(item.type)) ||
  stringAt(item.type).endsWith('_call_output');

const idOf = (call: JsonObject): string => asText(call.call_id ?? call.toolCallId ?? call.id ?? '');

/** A call in any SDK's spelling. A custom tool takes free text, which becomes its one argument, `input`. */
export function callOf(written: Json): CallPart {
  const outer = objectAt(written);
  const call = objectAt(outer.function ?? outer.custom ?? outer);
  const tool = toolNameOf(call);
  if (!tool) throw unknownSteps('a call in its transcript names no tool');
  const isFreeText = typeof call.input === 'string' && (outer.custom || outer.type === 'custom_tool_call');
  const input = isFreeText ? { input: stringAt(call.input) } : call.input;
  return {
    kind: 'call',
    id: idOf(outer),
    step: { tool, ...argumentsOf(call.arguments ?? call.args ?? input) },
  };
}

/** A call to one of OpenAI's own tools. Those of MCP servers are named as in Codex's transcripts. */
function providedStep(item: JsonObject): Step {
  const { type, name, server_label: server, action, queries, output, results, error, status } = item;
  const result = output == null ? (results ?? undefined) : contentText(output);
  return {
    tool:
      type === 'mcp_call'
        ? `mcp__${stringAt(server)}__${stringAt(name)}`
        : stringAt(type).replace(/_call$/, ''),
    ...argumentsOf(item.arguments ?? action ?? (queries && { queries })),
    ...(error || status === 'failed' ? { error: errorText(error) } : result !== undefined && { result }),
  };
}

/** The AI SDK's UI messages hold a call and its result in one part, whose type names the tool. */
function shownStep({ type, toolName, input, output, errorText: error }: JsonObject): Step {
  return {
    tool: stringAt(toolName) || stringAt(type).replace(/^tool-/, ''),
    ...argumentsOf(input),
    ...(error ? { error: errorText(error) } : output !== undefined && { result: output }),
  };
}

/** A result, as a part or as a whole message. The AI SDK wraps its value as `{type, value}`. */
export function resultOf(written: JsonObject): ResultPart {
  const { type, value, reason } = objectAt(written.output);
  const isWrapped = written.type === 'tool-result' && typeof type === 'string';
  const plain = isWrapped && type !== 'content' ? (value ?? reason) : written.result;
  const blocks = isWrapped ? value : (written.content ?? written.output ?? written.response ?? written.error);
  const text = plain == null ? contentText(blocks) : asText(plain);
  const hasFailed =
    (written.is_error ?? written.isError) ||
    written.status === 'error' ||
    written.type === 'tool-error' ||
    (isWrapped && /^error-|denied$/.test(type));
  return {
    kind: 'result',
    id: asText(written.tool_use_id ?? written.tool_call_id ?? written.call_id ?? written.toolCallId ?? ''),
    tool: toolNameOf(written),
    outcome: hasFailed ? { error: errorText(text) } : { result: text },
  };
}

/** Undefined for a part that we do not know. */
export function knownPart(written: Json): Part | undefined {
  if (!isObject(written)) return { kind: 'text', text: asText(written), isCited: false };
  // Anthropic's spans put its name before the types that the GenAI conventions lack.
  const type = stringAt(written.type).replace(/^anthropic_/, '');
  if (written.thought === true || ASIDE.test(type)) return { kind: 'aside', written };
  if (TEXT.test(type) || Object.keys(written).join() === 'text') {
    const text = asText(written.text ?? written.refusal ?? written.content ?? '');
    return { kind: 'text', text, isCited: Boolean(written.citations) };
  }
  if (OWN_CALL.test(type) || CALL.test(type)) return callOf(written);
  if (PROVIDED_CALL.test(type)) return { kind: 'call', id: idOf(written), step: providedStep(written) };
  if (RESULT.test(type)) return resultOf(written);
  if (/^tool-|^dynamic-tool$/.test(type) && written.toolCallId !== undefined) {
    return { kind: 'call', id: idOf(written), step: shownStep(written) };
  }
  return undefined;
}

/** Every part of what a model wrote. Throws at one that we do not know. */
export function partsOf(content: Json | undefined): Part[] {
  if (content == null) return [];
  if (Array.isArray(content)) {
    return content.map((written) => {
      const part = knownPart(written);
      if (!part) throw unknownPart(objectAt(written));
      return part;
    });
  }
  // Any other object is a structured answer.
  const part = knownPart(content);
  if (part && part.kind !== 'aside') return [part];
  return [
    { kind: 'text', text: asText(content), isCited: false },
    { kind: 'aside', written: objectAt(content) },
  ];
}

/** Citations cut a sentence into parts, so nothing goes between those. */
export function textOf(parts: readonly Part[], separator = '\n'): string {
  const texts = parts.filter((part) => part.kind === 'text');
  return texts.map(({ text }) => text).join(texts.some(({ isCited }) => isCited) ? '' : separator);
}
