import { memoised } from '../core/collections.js';
import { CrashError, SideError } from '../core/errors.js';
import { asText, canonicalJson, type Json, type JsonObject, parseJson } from '../core/json.js';
import { decodeText } from '../core/text.js';
import type { Message } from '../schema/trace.js';
import type { CaseSpec } from '../suite/suite.js';
import type { Target } from '../target/target.js';
import type { TrialRequest } from './host.js';
import type { Checkouts } from './process/checkouts.js';
import { withOutput } from './process/child.js';
import type { TrialFolder } from './process/trial-folder.js';

type Variables = Readonly<Record<string, string>>;

/** Fills `{{name}}` and `{{name.key[0]}}` in one pass, so a value is never read as a template. Unknown names stay. */
export function fillVariables(text: string, vars: Variables): string {
  return text.replace(
    /\{\{([^{}]*)\}\}/g,
    (placeholder, name: string) => valueAtPath(vars, name.trim()) ?? placeholder,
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

/** What each target's `render` command printed, by the variables that it was given. */
const renderedPrompts = memoised((_target: Target) => new Map<string, Promise<string>>());

async function render(
  copy: TrialFolder,
  command: string,
  vars: string,
  timeoutSeconds: number,
): Promise<string> {
  const label = `The render command "${command}"`;
  const options = { role: 'tool', label, input: `${vars}\n`, timeoutSeconds } as const;
  const { exitCode, stdout, stderr } = await copy.run(command, options);
  const prompt = decodeText(stdout);
  if (exitCode === 0 && prompt.trim() !== '') return prompt;
  const fault =
    exitCode === 0
      ? 'printed nothing. Print the prompt to standard output.'
      : `exited with code ${exitCode}.`;
  throw new CrashError(withOutput(`${label} ${fault}`, stderr), false);
}

/** Runs a target's `render` command, once for each distinct set of variables, unless the agent makes its own prompt. */
export async function withRenderedPrompt(request: TrialRequest, checkouts: Checkouts): Promise<TrialRequest> {
  const { target, control, settings, caseSpec } = request;
  const { ref, host } = target.spec;
  if (ref.kind !== 'render' || control || host.traits.readsTarget) return request;
  const known = renderedPrompts(target);
  const vars = canonicalJson(caseSpec.vars);
  const prompt =
    known.get(vars) ??
    checkouts
      .withCopy(target, async (makeCopy) =>
        render(await makeCopy(), ref.command, vars, settings.timeoutSeconds),
      )
      .catch((error: unknown) => {
        // A timeout may pass, so the trial's next attempt renders again.
        if (!(error instanceof CrashError || error instanceof SideError)) known.delete(vars);
        throw error;
      });
  known.set(vars, prompt);
  return { ...request, target: { ...target, instructions: await prompt } };
}
