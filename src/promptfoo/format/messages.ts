// Turns a prompt and a test's variables into messages, by promptfoo's rules.
import { isError, type Problem, StepgateError } from '../../core/errors.js';
import { asText, isObject, type Json, type JsonObject, objectAt, parseJson } from '../../core/json.js';
import { readYaml } from '../../suite/read-yaml.js';
import type { PromptMessage } from '../../target/target.js';
import { renderTemplate } from '../sandbox/template.js';

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/;
const MOST_PASSES = 5;
const LONGEST_VALUE = 2 ** 24;
const OPEN_TAG = /\{%[^%]*$|\{\{[^}]*$|\{#[^#]*$/m;
const LOOKS_LIKE_JSON = /^(\{.*\}|\[\s*(["{[\d-]|true|false|null).*\])$/s;

/** Cuts one trailing newline from each text, and fills the variables that it names. */
export function resolveVariables(vars: JsonObject): JsonObject {
  const resolved = new Map(
    Object.entries(vars).map(([name, value]) => [
      name,
      typeof value === 'string' ? value.replace(/\n$/, '') : value,
    ]),
  );
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    for (const [name, value] of resolved) {
      if (typeof value !== 'string' || value.length > LONGEST_VALUE) continue;
      resolved.set(
        name,
        value.replace(PLACEHOLDER, (all, other) => (resolved.has(other) ? String(resolved.get(other)) : all)),
      );
    }
  }
  return Object.fromEntries(resolved);
}

/** Text with a tag that is not closed on its line is no template. */
const renderText = async (text: string, vars: JsonObject): Promise<string> =>
  OPEN_TAG.test(text) && !/\{%\s*raw\s*%\}/.test(text) ? text : renderTemplate(text, vars);

async function renderStrings(value: Json, vars: JsonObject): Promise<Json> {
  if (typeof value === 'string') return renderTemplate(value, vars);
  if (Array.isArray(value)) return Promise.all(value.map((item) => renderStrings(item, vars)));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(async ([key, item]) => [key, await renderStrings(item, vars)]);
  return Object.fromEntries(await Promise.all(entries));
}

async function renderPrompt(template: string, given: JsonObject): Promise<string> {
  const vars = resolveVariables(given);
  // String by string, so that a quote in a variable cannot break the JSON.
  const data = parseJson(template);
  if (data !== undefined) return JSON.stringify(await renderStrings(data, vars), null, 2);
  const rendered = Object.entries(vars).map(async ([name, value]) => {
    if (typeof value !== 'string') return [name, value];
    const isKnown = [...value.matchAll(/\{\{\s*([A-Za-z_]\w*)/g)].every(([, other = '']) =>
      Object.hasOwn(vars, other),
    );
    return [name, isKnown ? await renderText(value, vars) : value];
  });
  return renderText(template, Object.fromEntries(await Promise.all(rendered)));
}

function toMessage(item: Json): PromptMessage {
  const { role, content = null, tool_calls: calls } = objectAt(item);
  const parts = Array.isArray(content) ? content.map((part) => objectAt(part).text) : [content];
  const isText = !calls && parts.every((part) => typeof part === 'string');
  if (isText && (role === 'system' || role === 'developer' || role === 'user' || role === 'assistant'))
    return { role: role === 'developer' ? 'system' : role, content: parts.join('') };
  throw new StepgateError(
    `A message must have text as its "content", and system, user or assistant as its "role", but one is ${asText(item).slice(0, 80)}.`,
  );
}

/** For Anthropic, promptfoo trims each line, drops the blank ones, and reads `system:`, `user:` and `assistant:`. */
function anthropicMessages(text: string): PromptMessage[] {
  const messages: PromptMessage[] = [];
  let system: PromptMessage[] = [];
  for (const line of text
    .split('\n')
    .map((own) => own.trim())
    .filter(Boolean)) {
    const [, role, content = ''] = /^(system|user|assistant):\s*(.*)/s.exec(line) ?? [];
    const last = messages.at(-1);
    if (role === 'system') system = [{ role, content }];
    else if (role === 'user' || role === 'assistant') messages.push({ role, content });
    else if (last) last.content += `\n${line}`;
    else messages.push({ role: 'user', content: line });
  }
  return [...system, ...messages];
}

function toMessages(text: string, api: string | undefined): PromptMessage[] {
  const data = parseJson(text);
  if (Array.isArray(data)) return data.map(toMessage);
  if (api === 'anthropic') return anthropicMessages(text);
  if (text.trim().startsWith('- role:')) {
    const problems: Problem[] = [];
    const { value } = readYaml('', text, problems);
    const fault = problems.find(isError);
    if (!fault && Array.isArray(value)) return value.map(toMessage);
    throw new StepgateError(
      `It starts as YAML messages do, but line ${fault?.line} is wrong. ${fault?.message}`,
    );
  }
  if (data === undefined && LOOKS_LIKE_JSON.test(text.trim()))
    throw new StepgateError('It looks like JSON and is not. Write a variable in JSON as {{ name | dump }}.');
  return [{ role: 'user', content: text }];
}

/** Ends with the user's message. Rejects with a StepgateError that says what is wrong with the prompt. */
export async function renderMessages(
  template: string,
  vars: JsonObject,
  api: string | undefined,
): Promise<PromptMessage[]> {
  const messages = toMessages(await renderPrompt(template, vars), api);
  if (messages.at(-1)?.role === 'user') return messages;
  throw new StepgateError("Its last message must be the user's.");
}
