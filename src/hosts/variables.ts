import type { Message } from '../schema/message.js';
import type { CaseSpec } from '../suite/suite.js';
import type { Target } from '../target/target.js';

type Variables = Readonly<Record<string, string>>;

/** Fills `{{name}}` in one pass, so a value is never read as a template. Unknown names stay. */
export function fillVariables(text: string, vars: Variables): string {
  return text.replace(
    /\{\{([^{}]*)\}\}/g,
    (placeholder, name: string) => valueIn(vars, name.trim()) ?? placeholder,
  );
}

/** For `.prompt.yml`, where `{{ name }}` with spaces is no placeholder. */
export function fillLiterally(text: string, vars: Variables): string {
  return text.replace(/\{\{([^{}]*)\}\}/g, (placeholder, name: string) => valueIn(vars, name) ?? placeholder);
}

/** For `.prompt.md`, which also has `${input:name}`, `${input:name:hint}` and such as `${selection}`. */
function fillPromptFile(text: string, vars: Variables): string {
  return text.replace(
    /\{\{([^{}]*)\}\}|\$\{input:([^{}:]+)(?::[^{}]*)?\}|\$\{(\w+)\}/g,
    (placeholder, plain?: string, input?: string, editor = '') =>
      valueIn(vars, (plain ?? input ?? editor).trim()) ?? placeholder,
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
