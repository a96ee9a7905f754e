import { type Json, type JsonObject, objectAt, stringAt } from '../../core/json.js';
import { readUsage } from '../../model/usage.js';
import { type Step, totalUsage } from '../../schema/trace.js';
import {
  argumentsOf,
  contentText,
  errorText,
  eventsIn,
  infrastructureFailure,
  type Transcript,
} from './transcript.js';
import { unknownPart } from './unread.js';

const SHELL_WRAPPER = /^(?:\S*\/)?(?:ba|z|da)?sh -l?c (.*)$/s;
const QUOTED = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs;
const READER = /^\s*(?:cat|sed|head|tail|nl|less|bat|awk|Get-Content)\s/;
const SKILL_PATH = /(?:^|[\s/'"])skills\/(?:[^\s/'"*]+\/){0,4}([^\s/'"*]+)\/SKILL\.md/g;
const BARE_SKILL_FILE = /\s['"]?(?:\.\/)?SKILL\.md['"]?(?:\s|$)/;
const NAME_LINE = /^name:[ \t]*['"]?([^\s'"]+)/gm;

/** The skills that a message invokes as `$name`. Codex loads them without any event. */
export const skillsNamedIn = (message: string): string[] =>
  [...message.matchAll(/\$([\w:-]+)/g)].map(([, name = '']) => name);

/** The command that the model wrote, without the `bash -lc "…"` around it. */
function unwrap(command: string): string {
  const inner = SHELL_WRAPPER.exec(command)?.[1];
  if (inner === undefined) return command;
  return inner.replace(
    QUOTED,
    (_all, single?: string, double?: string, escaped?: string) =>
      single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped ?? '',
  );
}

/**
 * Codex has no event for activation: it shows as a command that reads the skill's own file. The event
 * omits the folder in which a command ran, so a bare `SKILL.md` is named by the frontmatter that it printed.
 */
function skillsReadBy(item: JsonObject): { names: string[]; doesNothingElse: boolean } {
  if (item.type !== 'command_execution') return { names: [], doesNothingElse: false };
  const printed = [...stringAt(item.aggregated_output).matchAll(NAME_LINE)].map((found) => found[1] ?? '');
  const namesIn = (part: string): string[] =>
    BARE_SKILL_FILE.test(part)
      ? printed.slice(0, 1)
      : [...part.matchAll(SKILL_PATH)].map((found) => found[1] ?? '');
  const read = unwrap(stringAt(item.command))
    .split(/&&|\|\||[;|\n]/)
    .filter((part) => !/^\s*cd\s/.test(part))
    .map((part) => (READER.test(part) ? namesIn(part) : []));
  // A later part of the command may fail after the file was read.
  const names = read.flat().filter((name) => item.exit_code === 0 || printed.includes(name));
  const isOnlyReading = names.length > 0 && read.every((found) => found.length > 0);
  return { names, doesNothingElse: item.exit_code === 0 && isOnlyReading };
}

function toStep(item: JsonObject): Step | undefined {
  const hasFailed = item.status === 'failed' || item.status === 'declined';
  const failure = hasFailed && { error: `The call ${item.status === 'failed' ? 'failed' : 'was declined'}.` };
  switch (item.type) {
    case 'command_execution': {
      const { command, exit_code: code, aggregated_output: output } = item;
      return {
        tool: 'shell',
        ...(typeof command === 'string' && { input: { command: unwrap(command) } }),
        result: stringAt(output),
        ...(typeof code === 'number' && code !== 0 ? { error: `Exited with code ${code}.` } : failure),
      };
    }
    case 'mcp_tool_call': {
      const { content, structured_content: structured } = objectAt(item.result);
      const result = contentText(content) || (structured ?? '');
      const outcome =
        item.error || hasFailed ? { error: errorText(item.error ?? result) } : item.result && { result };
      return {
        tool: `mcp__${stringAt(item.server)}__${stringAt(item.tool)}`,
        ...argumentsOf(item.arguments),
        ...(outcome || {}),
      };
    }
    case 'file_change':
      return {
        tool: 'file_change',
        ...(item.changes ? { input: { changes: item.changes } } : {}),
        ...failure,
      };
    case 'web_search':
      return { tool: 'web_search', ...(item.query ? { input: { query: item.query } } : {}) };
    case 'collab_tool_call':
      return {
        tool: stringAt(item.tool),
        ...(item.prompt ? { input: { prompt: item.prompt } } : {}),
        ...failure,
      };
    case 'agent_message':
    case 'reasoning':
    case 'todo_list':
    case 'error':
      return undefined;
    default:
      throw unknownPart(item);
  }
}

/** An item's latest state, in the place where it started. An id is free again once its item is complete. */
function itemsIn(events: readonly JsonObject[]): JsonObject[] {
  const items: JsonObject[] = [];
  const open = new Map<Json | undefined, number>();
  for (const event of events.filter(({ type }) => stringAt(type).startsWith('item.'))) {
    const item = objectAt(event.item);
    const place = open.get(item.id) ?? items.length;
    items[place] = { ...items[place], ...item };
    if (event.type === 'item.completed') open.delete(item.id);
    else open.set(item.id, place);
  }
  return items;
}

/** `codex exec --json`. An `error` event that a completed turn follows was only a retry. */
export function readCodex(values: readonly Json[]): Transcript | undefined {
  const events = eventsIn(values);
  const end = events.findLast(({ type }) =>
    ['turn.completed', 'turn.failed', 'error'].includes(stringAt(type)),
  );
  if (!end) return undefined;
  if (end.type !== 'turn.completed') throw infrastructureFailure('Codex', errorText(end.error ?? end));
  const items = itemsIn(events).map((item) => ({ item, read: skillsReadBy(item) }));
  return {
    steps: items.flatMap(({ item, read }) => (read.doesNothingElse ? [] : (toStep(item) ?? []))),
    output: stringAt(items.findLast(({ item }) => item.type === 'agent_message')?.item.text),
    skills: [...new Set(items.flatMap(({ read }) => read.names))],
    usage: totalUsage(
      events.filter(({ type }) => type === 'turn.completed').map(({ usage }) => readUsage(usage)),
    ),
  };
}
