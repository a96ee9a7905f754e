import { posix } from 'node:path';
import type { Json, JsonObject } from '../../core/json.js';
import { count, listOf } from '../../core/wording.js';
import type { ToolDefinition } from '../../suite/suite.js';
import { type Answer, needsText, type Tool } from '../tool.js';

const ROOT = '/workspace';
const LONGEST_NAME_BYTES = 255;

/** A path that the model wrote, made absolute. It names nothing on the real disk. */
export function absolutePath(written: string, from = ROOT): string {
  return posix.resolve(from, written.replaceAll('\\', '/'));
}

/** From the workspace where it lies inside, and otherwise absolute. */
export function shownPath(absolute: string): string {
  return absolute.startsWith(`${ROOT}/`) ? absolute.slice(ROOT.length + 1) : absolute;
}

export function isWithin(folder: string, absolute: string): boolean {
  return folder === '/' || `${absolute}/`.startsWith(`${folder}/`);
}

/** Whether a disk would take this path, as it must for `verify`. */
function fitsOnDisk(path: string): boolean {
  return (
    !path.includes('\0') && path.split('/').every((name) => Buffer.byteLength(name) <= LONGEST_NAME_BYTES)
  );
}

/** One trial's private files, held in memory. */
export class Workspace {
  private readonly files: Map<string, string>;
  private readonly changes = new Map<string, string>();

  constructor(files: Readonly<Record<string, string>>) {
    this.files = new Map(Object.entries(files).map(([path, text]) => [absolutePath(path), text]));
  }

  read(path: string): string | undefined {
    return this.files.get(absolutePath(path));
  }

  list(folder: string): string[] {
    const absolute = absolutePath(folder);
    return [...this.files.keys()]
      .filter((path) => isWithin(absolute, path))
      .map(shownPath)
      .sort();
  }

  isFolder(path: string): boolean {
    const absolute = absolutePath(path);
    return isWithin(absolute, ROOT) || (!this.files.has(absolute) && this.list(path).length > 0);
  }

  write(path: string, text: string): void {
    const absolute = absolutePath(path);
    this.files.set(absolute, text);
    this.changes.set(shownPath(absolute), text);
  }

  /** Undefined when the agent wrote nothing. */
  written(): Record<string, string> | undefined {
    return this.changes.size > 0 ? Object.fromEntries(this.changes) : undefined;
  }
}

/** Read-only files beside the workspace. */
export interface SkillFiles {
  read(path: string): Promise<Answer | undefined>;
  list(folder: string): Promise<string[]>;
}

/** More at once would overflow most models' context, which would end the trial as an error. */
const LONGEST_READ = 256_000;

function define(
  name: string,
  description: string,
  properties: JsonObject,
  required: string[],
): ToolDefinition {
  return { name, description, parameters: { type: 'object', properties, required } };
}

const READ = define(
  'read_file',
  'Read a text file.',
  {
    path: { type: 'string' },
    offset: { type: 'integer', description: 'For a very long file: the first line to read, from 1.' },
    limit: { type: 'integer', description: 'For a very long file: how many lines to read.' },
  },
  ['path'],
);
const LIST = define(
  'list_files',
  "List the files below a folder. With no path, list the workspace, which holds the user's files.",
  { path: { type: 'string' } },
  [],
);
const WRITE = define(
  'write_file',
  'Create or replace a text file in the workspace.',
  { path: { type: 'string' }, content: { type: 'string' } },
  ['path', 'content'],
);

/** It has only its mocks, so no command ever runs. */
export const SHELL_TOOL: Tool = {
  definition: define('shell', 'Run a shell command in the workspace.', { command: { type: 'string' } }, [
    'command',
  ]),
};

function excerpt(text: string, { offset, limit }: JsonObject, files: Answer['files']): Answer {
  const positive = (value: Json | undefined): number | undefined =>
    typeof value === 'number' && value >= 1 ? value : undefined;
  const lines = text.split('\n');
  const start = (positive(offset) ?? 1) - 1;
  const result = lines.slice(start, start + (positive(limit) ?? lines.length)).join('\n');
  if (result.length <= LONGEST_READ) return { result, files };
  return {
    error: `The file is too long to read at once (${count(lines.length, 'line')}). Use offset and limit.`,
  };
}

export function workspaceTools(workspace: Workspace, catalog?: SkillFiles): Tool[] {
  async function read(input: JsonObject): Promise<Answer> {
    if (typeof input.path !== 'string') return needsText('path');
    const text = workspace.read(input.path);
    const answer: Answer | undefined =
      text === undefined ? await catalog?.read(input.path) : { result: text };
    if (!answer) {
      const held = listOf(workspace.list('/'), 20) || 'no files';
      return { error: `There is no file "${input.path}". The workspace holds ${held}.` };
    }
    return 'error' in answer || answer.activation
      ? answer
      : excerpt(String(answer.result), input, answer.files);
  }

  async function list(input: JsonObject): Promise<Answer> {
    const folder = input.path ?? '';
    if (typeof folder !== 'string') return needsText('path');
    const paths = new Set([...workspace.list(folder), ...((await catalog?.list(folder)) ?? [])]);
    return { result: [...paths].join('\n') || 'No files.' };
  }

  async function write({ path, content }: JsonObject): Promise<Answer> {
    if (typeof path !== 'string') return needsText('path');
    if (typeof content !== 'string') return needsText('content');
    if (workspace.isFolder(path)) return { error: `"${path}" is a folder. Name a file.` };
    if (!fitsOnDisk(path)) return { error: 'That is not a valid file name.' };
    workspace.write(path, content);
    return { result: `Wrote ${path}.` };
  }

  return [
    { definition: READ, answer: read },
    { definition: LIST, answer: list },
    { definition: WRITE, answer: write },
  ];
}
