import { z } from 'zod';
import { canonicalJson, isObject, type Json, objectAt } from '../core/json.js';
import { findCanonical } from './canonical-tools.js';
import type { Loader } from './loader.js';
import { toArgumentMatchers } from './matchers.js';
import { readYaml } from './read-yaml.js';
import type { SettingsLayer } from './schema/settings.js';
import { mock, mockSet, toolsInFile, type WrittenMockSet, type WrittenTool } from './schema/tools.js';
import type { Mock, ToolDefinition } from './suite.js';
import type { CaseContext } from './syntax.js';
import { displayNameWarning, resolveToolName, type ToolOffer } from './tool-names.js';
import { withItems } from './tool-schema.js';
import { validate } from './validate.js';
import { type At, itemsAt, rootPath, type WrittenFile } from './written-file.js';

/** The file being read, and the loader of any further files that it names. */
type Source = Pick<CaseContext, 'loader' | 'file'>;

/** A tool's `results`, then its `result` or `error` for the calls that those do not cover. */
async function toMocks(source: Source, at: At, written: WrittenMockSet): Promise<Mock[]> {
  const mocks = await toMockList(source, [...at, 'results'], written.results ?? []);
  const hasOwnAnswer = [written.when, written.result, written.error].some((value) => value !== undefined);
  return hasOwnAnswer ? [...mocks, await toMock(source, at, written)] : mocks;
}

/** Reads `tool_results`, where a tool has one result, one mock or a list of mocks. */
export async function toToolResults(
  source: Source,
  root: At,
  written: Record<string, Json>,
  offer: ToolOffer,
): Promise<Record<string, Mock[]>> {
  const { file } = source;
  const mocks = new Map<string, Mock[]>();
  for (const [key, value] of Object.entries(written)) {
    const at = [...root, key];
    const name = resolveToolName(offer, key, (message) => file.warn(at, message));
    if (mocks.has(name))
      file.error(at, `"${name}" is already mocked here under another of its names. Keep one.`);
    if (Array.isArray(value) && value.some(isMock)) {
      mocks.set(name, await toMockList(source, at, validate(file, z.array(mock), at) ?? []));
    } else if (isMock(value)) mocks.set(name, await toMocks(source, at, validate(file, mockSet, at) ?? {}));
    else mocks.set(name, [{ result: await toResult(source, at, value) }]);
  }
  return Object.fromEntries(mocks);
}

function isMock(value: Json): boolean {
  if (!isObject(value)) return false;
  if (isObject(value.when)) return true;
  const keys = Object.keys(value);
  if (keys.length === 1 && keys[0] === 'results')
    return Array.isArray(value.results) && value.results.some(isMock);
  return keys.length > 0 && keys.every((key) => Object.hasOwn(mockSet.shape, key));
}

async function toMockList(source: Source, at: At, written: WrittenMockSet[]): Promise<Mock[]> {
  const { file } = source;
  const mocks: Mock[] = [];
  for (const [index, item] of written.entries()) {
    if (mocks.length > 0 && !mocks.at(-1)?.when && !file.placeAt(at)?.damaged) {
      file.warn(
        [...at, index],
        'This mock is never used, because the one before it has no "when" and answers every call.',
      );
    }
    mocks.push(await toMock(source, [...at, index], item));
  }
  return mocks;
}

async function toMock(source: Source, at: At, { when, result, error }: WrittenMockSet): Promise<Mock> {
  const { loader, file } = source;
  if ((result === undefined) === (error === undefined))
    file.lacks(at, 'A mock needs either "result" or "error", and not both.');
  const conditions = when && (await toArgumentMatchers(loader, file, [...at, 'when'], when));
  for (const [name, matcher] of Object.entries(conditions ?? {})) {
    if (matcher.from !== undefined)
      file.error([...at, 'when', name, 'from'], '"from" cannot choose a mock. Move it to a step check.');
    if (matcher.semantic === undefined) continue;
    file.error(
      [...at, 'when', name, 'semantic'],
      'No judge is asked while a trial runs, so "semantic" cannot choose a mock.',
    );
  }
  const answer =
    result === undefined ? { error } : { result: await toResult(source, [...at, 'result'], result) };
  return conditions ? { when: conditions, ...answer } : answer;
}

async function toResult({ loader, file }: Source, at: At, result: Json): Promise<Json> {
  if (!isObject(result) || typeof result.file !== 'string' || Object.keys(result).length > 1) return result;
  const pathAt = [...at, 'file'];
  return (await loader.text(file, pathAt, rootPath(file, pathAt, result.file))) ?? '';
}

/** What OpenAI endpoints accept. */
const API_NAME = { pattern: /^[\w-]{1,64}$/, rule: 'up to 64 letters, digits, "_" and "-"' };
const OWN_HOST_NAME = { pattern: /^\S{1,128}$/u, rule: 'up to 128 characters and no spaces' };

const NO_ITEMS =
  'This tool has an array with no "items", which OpenAI refuses. It is sent with "items": {}. Say what the array holds.';

/** A file of tools may have keys that we do not know, but the tool's arguments must not be lost in one. */
function warnOfUnreadSchema(file: WrittenFile, at: At): void {
  for (const [key, value] of Object.entries(objectAt(file.valueAt(at)))) {
    if (!/^(result|output)/i.test(key) && isObject(objectAt(value).properties))
      file.warn(
        [...at, key],
        `"${key}" is not read. If it holds the tool's arguments, name it "parameters".`,
      );
  }
}

interface FoundTool {
  file: WrittenFile;
  at: At;
  tool: WrittenTool;
}

/** Splits `tools:` into definitions, which belong to the target, and mocks, which belong to the cases. */
export async function toTools(
  loader: Loader,
  layer: SettingsLayer,
  isBuiltInHost: boolean,
): Promise<{ tools: ToolDefinition[]; mocks: Map<string, Mock[]> }> {
  const { pattern, rule } = isBuiltInHost ? API_NAME : OWN_HOST_NAME;
  const tools: ToolDefinition[] = [];
  const mocks = new Map<string, Mock[]>();
  const seen = new Map<string, string>();
  for (const { file, at, tool } of await findTools(loader, layer)) {
    const answers = await toMocks({ loader, file }, at, tool);
    const { name: written, description, parameters } = tool.function ?? tool;
    if (written === undefined) {
      file.lacks(at, 'This tool needs "name".');
      continue;
    }
    const nameAt = tool.function ? [...at, 'function', 'name'] : [...at, 'name'];
    const schema = parameters ?? tool.inputSchema ?? tool.input_schema;
    if (!schema) warnOfUnreadSchema(file, nameAt.slice(0, -1));
    else if (isBuiltInHost && canonicalJson(withItems(schema)) !== canonicalJson(schema))
      file.warn(at, NO_ITEMS);
    const found = findCanonical(written);
    // `search_web` or `Memory` with a definition is the user's own tool, and the agent calls it by that name.
    const isOwn =
      found?.form !== 'type' && API_NAME.pattern.test(written) && (description ?? schema) !== undefined;
    const canonical = isOwn ? undefined : found?.tool;
    const name = canonical?.name ?? written;
    if (canonical && found?.form === 'display') file.warn(nameAt, displayNameWarning(written, name));
    if (!pattern.test(name)) file.error(nameAt, `"${name}" cannot be a tool's name. Use ${rule}.`);
    const first = seen.get(name);
    if (first)
      file.error(
        nameAt,
        `The tool "${name}" is already defined at ${first}. To add a mock, use "tool_results".`,
      );
    else seen.set(name, `${file.path}:${file.lineAt(nameAt)}`);
    tools.push({
      name,
      description: description ?? canonical?.description ?? '',
      parameters: schema ?? canonical?.parameters ?? { type: 'object', properties: {} },
      ...((tool.function?.strict ?? tool.strict) && { strict: true }),
    });
    if (answers.length > 0) mocks.set(name, answers);
  }
  return { tools, mocks };
}

async function findTools(loader: Loader, { file, written }: SettingsLayer): Promise<FoundTool[]> {
  const found: FoundTool[][] = [];
  for (const [at, item] of itemsAt(['tools'], written.tools)) {
    if (typeof item === 'string') found.push(await readToolsFile({ loader, file }, at, item));
    else found.push([{ file, at, tool: item }]);
  }
  return found.flat();
}

/** Where other programs put the list in a file of tools. */
const WRAPPERS = [['tools'], ['result', 'tools'], ['functions']];

async function readToolsFile(source: Source, pathAt: At, written: string): Promise<FoundTool[]> {
  const path = rootPath(source.file, pathAt, written);
  const text = await source.loader.text(source.file, pathAt, path);
  if (path === undefined || text === undefined) return [];
  const file = readYaml(path, text, source.loader.problems);
  const root = WRAPPERS.find((wrapper) => Array.isArray(file.valueAt(wrapper))) ?? [];
  return itemsAt(root, validate(file, toolsInFile, root) ?? []).map(([at, tool]) => ({ file, at, tool }));
}
