import { canonicalJson, isObject, objectAt } from '../core/json.js';
import { findCanonical } from './canonical-tools.js';
import type { Loader } from './loader.js';
import { toMocks } from './mocks.js';
import { readYaml } from './read-yaml.js';
import type { SettingsLayer } from './schema/settings.js';
import { toolsInFile, type WrittenTool } from './schema/tools.js';
import type { Mock, ToolDefinition } from './suite.js';
import { displayNameWarning, type ToolOffer } from './tool-names.js';
import { withItems } from './tool-schema.js';
import { validate } from './validate.js';
import { type At, itemsAt, rootPath, type WrittenFile } from './written-file.js';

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

/**
 * Splits `tools:` into definitions, which belong to the target, and mocks, which belong to the cases.
 * A mock may name any tool, so those are read later, against all that is on offer.
 */
export async function toTools(
  loader: Loader,
  layer: SettingsLayer,
  isBuiltInHost: boolean,
): Promise<{ tools: ToolDefinition[]; readMocks(offer: ToolOffer): Promise<Map<string, Mock[]>> }> {
  const { pattern, rule } = isBuiltInHost ? API_NAME : OWN_HOST_NAME;
  const tools: ToolDefinition[] = [];
  const names = new Map<WrittenTool, string>();
  const seen = new Map<string, string>();
  const listed = await findTools(loader, layer);
  for (const { file, at, tool } of listed) {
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
    names.set(tool, name);
  }
  async function readMocks(offer: ToolOffer): Promise<Map<string, Mock[]>> {
    const mocks = new Map<string, Mock[]>();
    for (const { file, at, tool } of listed) {
      const [name, answers] = [names.get(tool), await toMocks({ loader, file, offer }, at, tool)];
      if (name !== undefined && answers.length > 0) mocks.set(name, answers);
    }
    return mocks;
  }
  return { tools, readMocks };
}

async function findTools(loader: Loader, { file, written }: SettingsLayer): Promise<FoundTool[]> {
  const found: FoundTool[][] = [];
  for (const [at, item] of itemsAt(['tools'], written.tools)) {
    if (typeof item === 'string') found.push(await readToolsFile(loader, file, at, item));
    else found.push([{ file, at, tool: item }]);
  }
  return found.flat();
}

/** Where other programs put the list in a file of tools. */
const WRAPPERS = [['tools'], ['result', 'tools'], ['functions']];

async function readToolsFile(
  loader: Loader,
  suite: WrittenFile,
  pathAt: At,
  written: string,
): Promise<FoundTool[]> {
  const path = rootPath(suite, pathAt, written);
  const text = await loader.text(suite, pathAt, path);
  if (path === undefined || text === undefined) return [];
  const file = readYaml(path, text, loader.problems);
  const root = WRAPPERS.find((wrapper) => Array.isArray(file.valueAt(wrapper))) ?? [];
  return itemsAt(root, validate(file, toolsInFile, root) ?? []).map(([at, tool]) => ({ file, at, tool }));
}
