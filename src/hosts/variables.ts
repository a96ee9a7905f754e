import { asText, type Json, type JsonObject, mapLeaves, parseJson } from '../core/json.js';
import { escapeRegex } from '../match/pattern.js';
import type { Message } from '../schema/trace.js';
import type { CaseSpec } from '../suite/suite.js';
import type { Target } from '../target/target.js';

type Variables = Readonly<Record<string, string>>;

const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;

/** Fills `{{name}}` and `{{name.key[0]}}` in one pass, so a value is never read as a template. Unknown names stay. */
export function fillVariables(text: string, vars: Variables): string {
  return text.replace(
    PLACEHOLDER,
    (placeholder, name: string) => valueAtPath(vars, name.trim()) ?? placeholder,
  );
}

/** For `.prompt.yml`, where `{{ name }}` with spaces is no placeholder. */
export function fillLiterally(text: string, vars: Variables): string {
  return text.replace(PLACEHOLDER, (placeholder, name: string) => valueIn(vars, name) ?? placeholder);
}

/** For `.prompt.md`, which also has `${input:name}`, `${input:name:hint}` and such as `${selection}`. */
function fillPromptFile(text: string, vars: Variables): string {
  return text.replace(
    /\{\{([^{}]*)\}\}|\$\{input:([^{}:]+)(?::[^{}]*)?\}|\$\{(\w+)\}/g,
    (placeholder, plain?: string, input?: string, editor = '') =>
      valueAtPath(vars, (plain ?? input ?? editor).trim()) ?? placeholder,
  );
}

export function filledInstructions({ label, instructions }: Target, vars: Variables): string {
  return (/\.prompt\.md( |$)/.test(label) ? fillPromptFile : fillVariables)(instructions, vars);
}

/** What a model or a tool said is no template. */
export function filledHistory({ history, vars }: CaseSpec): Message[] {
  return history.map((message) =>
    message.role === 'user' || message.role === 'system'
      ? { ...message, content: fillVariables(message.content, vars) }
      : message,
  );
}

function valueIn(vars: Variables, name: string): string | undefined {
  return Object.hasOwn(vars, name) ? vars[name] : undefined;
}

/** A map or a list is held as JSON. A variable whose own name has a dot comes first. */
function valueAtPath(vars: Variables, path: string): string | undefined {
  const [name = '', ...keys] = path.replace(/\[\s*(["']?)([^[\]]*?)\1\s*\]/g, '.$2').split('.');
  const whole = valueIn(vars, path);
  if (whole !== undefined || keys.length === 0) return whole;
  let value: Json | undefined = parseJson(valueIn(vars, name) ?? '');
  for (const key of keys) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as JsonObject)[key];
  }
  return asText(value ?? '');
}

const PATTERN_KEYS = new Set(['regex', 'notRegex', 'pattern']);

/** Checks or matchers with their `{{placeholders}}` filled. In a regular expression a value stands for itself. */
export function withVariables<T>(written: T, vars: Variables): T {
  const fill = (leaf: Json, key: string): Json => {
    if (typeof leaf !== 'string') return leaf;
    if (!PATTERN_KEYS.has(key)) return fillVariables(leaf, vars);
    return leaf.replace(PLACEHOLDER, (placeholder) => {
      const value = fillVariables(placeholder, vars);
      return value === placeholder ? placeholder : escapeRegex(value);
    });
  };
  return Object.keys(vars).length === 0 ? written : (mapLeaves(written as Json, fill) as T);
}
