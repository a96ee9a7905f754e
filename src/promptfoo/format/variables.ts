// Which variables are a test's data, and which are part of the prompt. An edit to the second kind is an edit to the target.
import { asText, type Json, type JsonObject } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { count } from '../../core/wording.js';
import { pathFrom } from '../../git/repo-path.js';
import { FILE, type Files, isFileName } from './files.js';
import type { Prompt } from './prompts.js';
import { type Test, varsOf } from './tests.js';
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
const SYSTEM_MESSAGE = /^system$|(?<![a-z])system[_-]?(prompt|message|msg|instruction)/i;
const FILED_AS_PROMPT = /prompt|(^|\/)(SKILL|AGENTS|CLAUDE)\.md$/i;

const TAG = /\{\{.*?\}\}|\{%.*?%\}/gs;

/** The first `env.NAME` that a template reads. */
export const environmentIn = (template: string): string | undefined =>
  /(?<=\{[{%]-?\s*)env\.\w+/.exec(template)?.[0];

const isTextList = ({ value }: Written): boolean => Array.isArray(value) && typeof value[0] === 'string';

async function bindingsOf(
  files: Files,
  name: string,
  written: Written,
  expands: boolean,
): Promise<Binding[]> {
  const bindings: Binding[] = [];
  for (const item of expands && isTextList(written) ? written.items() : [written]) {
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
    const variable = vars.has('env')
      ? undefined
      : bindings.map(({ value }) => environmentIn(asText(value))).find(Boolean);
    if (variable)
      written.warn(
        `"${variable}" is not read from the environment, so "${name}" is sent as written. Write the value in its place.`,
      );
    if (combinations.length * bindings.length > LIMITS.casesPerSuite)
      return (
        own.error(`This test's lists give over ${count(LIMITS.casesPerSuite, 'case')}. Shorten them.`) ?? []
      );
    if (bindings.length > 0)
      combinations = combinations.flatMap((earlier) => bindings.map((binding) => [...earlier, binding]));
  }
  return combinations;
}

/** What `defaultTest` gives to the target, and so not to the cases. */
export interface Defaults {
  /** Those with one value. A list or a glob of several makes cases. */
  bindings: Binding[];
  /** The lists of texts. */
  lists: Written[];
  prefix?: Written;
  suffix?: Written;
}

export async function readDefaults(files: Files, layers: readonly Written[]): Promise<Defaults> {
  const vars = new Map((await Promise.all(layers.map((layer) => varsOf(files, layer)))).flat());
  const option = (key: string): Written | undefined =>
    layers.map((layer) => layer.get('options').get(key)).findLast(({ isSet }) => isSet);
  const found = await Promise.all(
    [...vars]
      .filter(([, written]) => !isTextList(written))
      .map(([name, written]) => bindingsOf(files, name, written, false)),
  );
  return {
    bindings: found.filter(({ length }) => length === 1).flat(),
    lists: [...vars.values()].filter(isTextList),
    prefix: option('prefix'),
    suffix: option('suffix'),
  };
}

/** Variables are told apart by this, since a file of them is read anew for each test. */
const placeOf = ({ file, at }: Written): string => JSON.stringify([file.path, at]);

export function isDefault({ name, written }: Binding, { bindings }: Defaults): boolean {
  return bindings.some((other) => other.name === name && placeOf(other.written) === placeOf(written));
}

export const wordsIn = (text: string): string[] =>
  text.replace(/\\[nt]/g, ' ').match(/[\p{L}\p{N}_$]+/gu) ?? [];

/** Every word in a template's tags, which takes in each variable that it uses. */
export const namesIn = (template: string): string[] => (template.match(TAG) ?? []).flatMap(wordsIn);

/** The variables with these names, and those that their values use in turn. */
export function usedBy(names: readonly string[], bindings: readonly Binding[]): Binding[] {
  const used = new Set(names);
  const isUsed = ({ name }: Binding): boolean => wordsIn(name).every((word) => used.has(word));
  for (let known = -1; known < used.size; ) {
    known = used.size;
    for (const { value } of bindings.filter(isUsed))
      for (const name of namesIn(asText(value))) used.add(name);
  }
  return bindings.filter(isUsed);
}

/** Whether the file that a test names holds a prompt. With no words in the template, it must. */
export function isPromptFile({ name, path }: Binding, { template }: Prompt, { folder }: Files): boolean {
  if (path === undefined) return false;
  const ownWords = template.replace(/\{\{.*?\}\}|"(role|content|system|developer|user|assistant)"|\\n/g, '');
  const inFolder = pathFrom(folder, path).replace(/promptfoo/gi, '');
  return NAMED_AS_PROMPT.test(name) || FILED_AS_PROMPT.test(inFolder) || !/\p{L}/u.test(ownWords);
}

/** Whether text that stands in a test is a prompt: it is a system message, or an item of a list that all tests share. */
export function isPromptText({ name, written }: Binding, { lists }: Defaults): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_');
  return SYSTEM_MESSAGE.test(words) || lists.some((list) => placeOf(list) === placeOf(written));
}

export function valuesOf(bindings: readonly Binding[]): JsonObject {
  return Object.fromEntries(bindings.map(({ name, value }) => [name, value]));
}

/** With the path of a file in place of its text, so that each side reads its own. */
export function referencesOf(bindings: readonly Binding[]): JsonObject {
  return Object.fromEntries(bindings.map(({ name, value, path }) => [name, path ? FILE + path : value]));
}
