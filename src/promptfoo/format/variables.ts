// Which variables are a test's data, and which are part of the prompt. An edit to the second kind is an edit to the target.
import type { Json, JsonObject } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { count } from '../../core/wording.js';
import { FILE, type Files, isFileName } from './files.js';
import type { Prompt } from './prompts.js';
import type { Test } from './tests.js';
import type { Written } from './written.js';

/** One value of a variable. */
export interface Binding {
  name: string;
  value: Json;
  /** The file that holds the value. */
  path?: string;
  written: Written;
}

const NAMED_AS_PROMPT = /system|instruction|skill|persona/i;
const FILED_AS_PROMPT = /prompt|(^|\/)(SKILL|AGENTS|CLAUDE)\.md$/i;

async function bindingsOf(
  files: Files,
  name: string,
  written: Written,
  expands: boolean,
): Promise<Binding[]> {
  const isList = expands && Array.isArray(written.value) && typeof written.value[0] === 'string';
  const bindings: Binding[] = [];
  for (const item of isList ? written.items() : [written]) {
    const { value = null } = item;
    if (typeof value === 'string' && value.startsWith('package:')) await files.paths(item, value);
    if (!isFileName(value)) bindings.push({ name, value, written });
    else
      for (const path of await files.paths(item, value))
        bindings.push({ name, path, value: await files.variable(item, path), written });
  }
  return bindings;
}

/** A list of texts or a glob gives a case for each value, and several give every combination. */
export async function combinationsOf(files: Files, { own, vars, options }: Test): Promise<Binding[][]> {
  const expands = !options.get('disableVarExpansion')?.value;
  let combinations: Binding[][] = [[]];
  for (const [name, written] of vars) {
    const bindings = await bindingsOf(files, name, written, expands);
    if (combinations.length * bindings.length > LIMITS.casesPerSuite)
      return (
        own.error(`This test's lists give over ${count(LIMITS.casesPerSuite, 'case')}. Shorten them.`) ?? []
      );
    if (bindings.length > 0)
      combinations = combinations.flatMap((earlier) => bindings.map((binding) => [...earlier, binding]));
  }
  return combinations;
}

/** The variables of `defaultTest` that the target supplies: those in a file, and those named as a prompt is. */
export async function targetDefaults(files: Files, defaults: [string, Written][]): Promise<Binding[]> {
  const found = await Promise.all(defaults.map(([name, written]) => bindingsOf(files, name, written, true)));
  return found
    .flatMap((bindings) => (bindings.length === 1 ? bindings : []))
    .filter(({ name, path }) => path !== undefined || NAMED_AS_PROMPT.test(name));
}

/** Whether the file that a test names holds a prompt. With no words in the template, it must. */
export function isPromptFile({ name, path }: Binding, { template }: Prompt): boolean {
  if (path === undefined) return false;
  const ownWords = template.replace(/\{\{.*?\}\}|"(role|content|system|developer|user|assistant)"|\\n/g, '');
  const inFolder = path.replace(/promptfoo/gi, '');
  return NAMED_AS_PROMPT.test(name) || FILED_AS_PROMPT.test(inFolder) || !/\p{L}/u.test(ownWords);
}

export function valuesOf(bindings: readonly Binding[]): JsonObject {
  return Object.fromEntries(bindings.map(({ name, value }) => [name, value]));
}

/** With the path of a file in place of its text, so that each side reads its own. */
export function referencesOf(bindings: readonly Binding[]): JsonObject {
  return Object.fromEntries(bindings.map(({ name, value, path }) => [name, path ? FILE + path : value]));
}
