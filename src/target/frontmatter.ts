import { type Document, parseDocument } from 'yaml';
import { messageOf } from '../core/errors.js';
import { isObject, type Json, type JsonObject } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import type { TargetSpec } from '../suite/suite.js';
import { lineAt, targetError } from './target-text.js';

/** A parsed document as data that can be hashed, or why it is none. */
export function dataOf(document: Document): { data: unknown } | { fault: string } {
  try {
    const data: unknown = document.toJS({ maxAliasCount: LIMITS.yamlAliases });
    return holdsItself(data, []) ? { fault: 'an alias stands inside its own anchor' } : { data };
  } catch (cause) {
    return { fault: messageOf(cause) };
  }
}

function holdsItself(value: unknown, holders: readonly unknown[]): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (holders.includes(value)) return true;
  const inside = [...holders, value];
  return Object.values(value).some((item) => holdsItself(item, inside));
}

export interface Frontmatter {
  fields: JsonObject;
  /** The text after the closing `---`. */
  body: string;
  /** The line of a top-level key in the file, or the first line when it is absent. */
  lineOf(key: string): number;
}

const OPENING = /^\s*?^---[ \t]*\n/m;
const CLOSING = /^---[ \t]*$\n?/m;
const CLOSERS: Record<string, string> = { '"': '"', "'": "'", '[': ']', '{': '}' };

const parse = (yaml: string): Document.Parsed =>
  parseDocument(yaml, { uniqueKeys: false, prettyErrors: false, logLevel: 'error' });

function openingOf(text: string): string | undefined {
  const opening = text.trimStart().startsWith('---') ? OPENING.exec(text) : null;
  return opening?.index === 0 ? opening[0] : undefined;
}

export function hasFrontmatter(text: string): boolean {
  const opening = openingOf(text);
  return opening !== undefined && CLOSING.test(text.slice(opening.length));
}

/** Neither a block scalar, nor a quote or bracket that was never closed. */
function canBeQuoted(value: string): boolean {
  const closer = CLOSERS[value.charAt(0)];
  return closer ? value.includes(closer, 1) : !/^([|>]|$)/.test(value);
}

/** Quotes the values of an entry that YAML rejects, such as prose with a colon. Keeps the line count. */
function quoteProse(entry: string): string {
  if (parse(entry).errors.length === 0) return entry;
  const [, key, value = ''] = /^(description|when_to_use):\s+(.*)$/s.exec(entry) ?? [];
  if (key && canBeQuoted(value)) {
    const folded = value.split('\n').map((line) => line.trim());
    return `${key}: ${JSON.stringify(folded.join(' ').trim())}${'\n'.repeat(lineAt(entry, entry.length) - 1)}`;
  }
  return entry.replace(/^( *[\w-]+:)[ \t]+(.+)$/gm, (line, start: string, rest: string) =>
    canBeQuoted(rest) && parse(line).errors.length > 0 ? `${start} ${JSON.stringify(rest.trim())}` : line,
  );
}

function readFields(path: string, yaml: string, linesBefore: number): JsonObject {
  const unreadable = (reason: string, line: number): Error =>
    targetError(
      path,
      `The frontmatter is not readable YAML: ${reason}. Check its quotes, brackets and indentation.`,
      linesBefore + line,
    );
  let source = yaml;
  let document = parse(source);
  if (document.errors.length > 0) {
    source = yaml
      .split(/^(?=[\w-]+:)/m)
      .map(quoteProse)
      .join('');
    document = parse(source);
  }
  const [error] = document.errors;
  const slip = error ? source.search(/^[ -]*(?:[\w-]+:)?\u00a0/m) : -1;
  if (slip >= 0) {
    const message = 'This line has a no-break space where YAML needs a plain one. Type it again.';
    throw targetError(path, message, linesBefore + lineAt(source, slip));
  }
  if (error) throw unreadable(error.message, lineAt(source.trimEnd(), error.pos[0]));
  const read = dataOf(document);
  if ('fault' in read) throw unreadable(read.fault, 1);
  const fields = read.data ?? {};
  if (!isObject(fields)) throw unreadable('expected lines of "key: value"', 1);
  return fields;
}

/** For a file that may go without frontmatter. */
export function readOptionalFrontmatter(path: string, text: string): Frontmatter {
  return readFrontmatter(path, text) ?? { fields: {}, body: text, lineOf: () => 1 };
}

/** Reads as leniently as agent hosts do. Undefined when the text opens with no frontmatter. */
export function readFrontmatter(path: string, text: string): Frontmatter | undefined {
  const opening = openingOf(text);
  if (opening === undefined) return undefined;
  const linesBefore = lineAt(text, opening.length) - 1;
  const rest = text.slice(opening.length);
  const closing = CLOSING.exec(rest);
  if (!closing)
    throw targetError(path, 'The frontmatter never ends. Close it with a line of "---".', linesBefore);
  const yaml = rest.slice(0, closing.index);
  return {
    fields: readFields(path, yaml, linesBefore),
    body: rest.slice(closing.index + closing[0].length),
    lineOf: (key) => linesBefore + 1 + yaml.split('\n').findLastIndex((line) => line.startsWith(`${key}:`)),
  };
}

export function textOf(value: Json | undefined): string {
  return value === undefined || typeof value === 'object' ? '' : String(value).trim();
}

/** A list, or names between commas or spaces. A rule in brackets, as in `Bash(git add:*)`, is dropped. */
export function namesIn(value: Json | undefined): string[] {
  const items = Array.isArray(value) ? value : [value];
  return items.flatMap(
    (item) =>
      textOf(item)
        .replace(/\([^)]*\)/g, '')
        .match(/[^\s,]+/g) ?? [],
  );
}

/** Frontmatter that a real host acts on without asking, so that no case shows it. */
export interface Permissions {
  path: string;
  /** Each with its rule, as in `Bash(git add:*)`. */
  allowed: string[];
  disallowed: string[];
  hooks: Json | undefined;
}

export function permissionsIn(path: string, fields: JsonObject): Permissions {
  const rulesIn = (value: Json | undefined): string[] =>
    [value].flat().flatMap((item) => textOf(item).match(/[^\s,(]+(?:\([^)]*\))?/g) ?? []);
  return {
    path,
    allowed: rulesIn(fields['allowed-tools']),
    disallowed: rulesIn(fields['disallowed-tools']),
    hooks: fields.hooks,
  };
}

/** A real host acts on further keys, such as `allowed-tools`, which the built-in one never reads. */
export function settingsSeenBy({ host }: TargetSpec, fields: JsonObject): unknown {
  const { metadata: _metadata, license: _license, ...settings } = fields;
  return host.traits.ownsTools ? settings : null;
}
