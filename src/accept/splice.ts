// Edits YAML and JSON by source ranges. A parser's own printer would respace and requote the whole file.
import { isDeepStrictEqual } from 'node:util';
import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  parse,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { escapeJson } from '../core/escape.js';
import { isObject, type Json, parseJson } from '../core/json.js';
import { readYaml } from '../suite/read-yaml.js';
import type { At } from '../suite/written-file.js';
import { Refusal } from './refusal.js';
import { type Edit, editsBetween, hasParts } from './value-edits.js';

type Collection = YAMLMap | YAMLSeq;

const SHARED =
  'The value to change is shared through a YAML anchor or alias, so the edit could reach other cases. Edit it by hand.';

/** The text with this value at `at`. Only the parts that differ are written, and every comment stays. */
export function withValue(text: string, at: At, value: Json): string {
  const valueIn = (source: string): Json | undefined => readYaml('', source, []).valueAt(at);
  const edited = editsBetween(at, valueIn(text), value).reduce(
    (current, edit) => new Source(current).apply(edit),
    text,
  );
  if (isDeepStrictEqual(valueIn(edited), value)) return edited;
  throw new Refusal('The file is laid out in a way that cannot be edited in place. Edit it by hand.');
}

/** One parse of a text, good for one edit. */
class Source {
  private readonly root: Node | null;
  private readonly aliased = new Set<string>();
  private readonly isJson: boolean;
  private readonly eol: string;

  constructor(private readonly text: string) {
    const document = parseDocument(text, { schema: 'core', uniqueKeys: false, keepSourceTokens: true });
    visit(document, { Alias: (_key, { source }) => void this.aliased.add(source) });
    this.root = document.contents;
    this.isJson = parseJson(text) !== undefined;
    this.eol = /\r?\n/.exec(text)?.[0] ?? '\n';
  }

  apply(edit: Edit): string {
    const key = edit.at.at(-1);
    if (key === undefined) return this.setRoot('value' in edit ? edit.value : null);
    const parent = this.collectionAt(edit.at.slice(0, -1));
    if (edit.op === 'add') return this.add(parent, key, edit.value);
    const index = indexOf(parent, key);
    // Only a merge key can give a map a value that it does not hold.
    if (index < 0) throw new Refusal(SHARED);
    this.refuseShared(childOf(parent, index));
    return edit.op === 'set' ? this.set(parent, index, edit.value) : this.remove(parent, index);
  }

  private collectionAt(at: At): Collection {
    let node: unknown = this.root;
    for (let depth = 0; ; depth++) {
      if (!isCollection(node) || this.aliased.has(node.anchor ?? '')) throw new Refusal(SHARED);
      const key = at[depth];
      if (key === undefined) return node;
      node = childOf(node, indexOf(node, key));
    }
  }

  private refuseShared(node: unknown): void {
    if (!isNode(node)) return;
    visit(node, {
      Node: (_key, part) => {
        if (isAlias(part) || this.aliased.has(part.anchor ?? '')) throw new Refusal(SHARED);
      },
    });
  }

  private setRoot(value: Json): string {
    const { root, text, eol } = this;
    if (isCollection(root)) return this.splice(startOf(root), this.endOf(root), this.inline(value));
    return `${text}${/(^|\n)$/.test(text) ? '' : eol}${blockLines(value).join(eol)}${eol}`;
  }

  private set(parent: Collection, index: number, value: Json): string {
    const item = parent.items[index];
    const node = childOf(parent, index) as Node;
    const end = this.endOf(item);
    if (isPair(item) && (startOf(node) >= end || (isCollection(node) && !node.flow))) {
      // A block, or nothing, stands under the key, so the new value starts from the colon.
      const colon = this.text.indexOf(':', this.endOf(item.key)) + 1;
      if (parent.flow || !hasParts(value))
        return this.splice(colon, Math.max(colon, end), ` ${this.inline(value)}`);
      const start = this.lineEnd(colon);
      return this.splice(
        start,
        Math.max(start, end),
        this.below(this.columnOf(parent) + 2, blockLines(value)),
      );
    }
    const quotes = isScalar(node) && typeof value === 'string' ? node.type : undefined;
    return this.splice(startOf(node), end, this.inline(value, quotes));
  }

  private add(parent: Collection, key: string | number, value: Json): string {
    const index = isMap(parent) ? parent.items.length : Number(key);
    const before = parent.items[index - 1];
    if (parent.flow) {
      const item = `${isMap(parent) ? `${this.inline(String(key))}: ` : ''}${this.inline(value)}`;
      return this.addInFlow(parent, index, item);
    }
    const lines = blockLines(isMap(parent) ? { [key]: value } : [value]);
    const column = this.columnOf(parent);
    if (before) return this.insert(this.lineEnd(this.endOf(before)), this.below(column, lines));
    return this.insert(this.itemStart(parent, 0), this.below(column, [...lines, '']).trimStart());
  }

  private addInFlow(parent: Collection, index: number, item: string): string {
    if (parent.items.length === 0) return this.insert(startOf(parent) + 1, item);
    const neighbour = this.itemStart(parent, Math.max(0, index - 1));
    const lead = this.text.slice(this.lineStart(neighbour), neighbour);
    const gap = lead.trim() === '' ? this.eol + lead : ' ';
    if (index === 0) return this.insert(neighbour, `${item},${gap}`);
    const end = this.endOf(parent.items[index - 1]);
    const rest = this.text.slice(end, this.lineEnd(end));
    if (gap === ' ' || !/^[\s,]*#/.test(rest)) return this.insert(end, `,${gap}${item}`);
    // The comment stays on the line of the item that it is about.
    const hasComma = /^\s*,/.test(rest);
    return hasComma
      ? this.insert(this.lineEnd(end), `${gap}${item},`)
      : `${this.text.slice(0, end)},${rest}${gap}${item}${this.text.slice(this.lineEnd(end))}`;
  }

  private remove(parent: Collection, index: number): string {
    const start = this.itemStart(parent, index);
    const end = this.endOf(parent.items[index]);
    const lineStart = this.lineStart(start);
    const hasOwnLines =
      this.text.slice(lineStart, start).trim() === '' &&
      /^[\s,]*(#.*)?$/.test(this.text.slice(end, this.lineEnd(end)));
    const isLast = index === parent.items.length - 1;
    if (hasOwnLines && !(this.isJson && isLast)) {
      const next = this.text.indexOf('\n', end);
      return this.splice(lineStart, next < 0 ? this.text.length : next + 1, '');
    }
    return isLast
      ? this.splice(this.endOf(parent.items[index - 1]), end, '')
      : this.splice(start, this.itemStart(parent, index + 1), '');
  }

  private insert(offset: number, text: string): string {
    return this.splice(offset, offset, text);
  }

  /** Comments in the replaced range move to lines of their own, above it. */
  private splice(start: number, end: number, replacement: string): string {
    const { text, eol } = this;
    const lineStart = this.lineStart(start);
    const indent = /^[ \t]*/.exec(text.slice(lineStart))?.[0];
    const comments = start === end ? [] : commentsIn(text, start, end);
    const above = comments.map((comment) => `${indent}${comment}${eol}`).join('');
    return `${text.slice(0, lineStart)}${above}${text.slice(lineStart, start)}${replacement}${text.slice(end)}`;
  }

  private below(column: number, lines: string[]): string {
    return lines.map((line) => `${this.eol}${' '.repeat(column)}${line}`).join('');
  }

  private inline(value: Json, quotes?: string): string {
    if (this.isJson || quotes === 'QUOTE_DOUBLE') return escapeJson(JSON.stringify(value));
    const fitsSingleQuotes = quotes === 'QUOTE_SINGLE' && !/\p{C}/u.test(String(value));
    return fitsSingleQuotes ? `'${String(value).replaceAll("'", "''")}'` : flowText(value);
  }

  /** Where an item's key or dash stands. */
  private itemStart(parent: Collection, index: number): number {
    const item = parent.items[index];
    if (parent.srcToken?.type !== 'block-seq') return startOf(isPair(item) ? item.key : item);
    const dashes = parent.srcToken.items.flatMap(({ start }) =>
      start.filter(({ type }) => type === 'seq-item-ind'),
    );
    return dashes[index]?.offset ?? startOf(item);
  }

  /** Just past the last character of a value. The parser's range for a block takes in what follows it. */
  private endOf(part: unknown): number {
    if (isPair(part)) return this.endOf(part.value ?? part.key);
    if (isCollection(part) && !part.flow) return this.endOf(part.items.at(-1));
    const end = (part as Node).range?.[1] ?? 0;
    return this.text.slice(0, end).trimEnd().length;
  }

  private columnOf(parent: Collection): number {
    const start = this.itemStart(parent, 0);
    return start - this.lineStart(start);
  }

  private lineStart(offset: number): number {
    return this.text.slice(0, offset).lastIndexOf('\n') + 1;
  }

  private lineEnd(offset: number): number {
    return offset + this.text.slice(offset).search(/\r?\n|$/);
  }
}

const startOf = (node: unknown): number => (node as Node).range?.[0] ?? 0;

function indexOf(parent: Collection, key: string | number): number {
  if (isSeq(parent)) return Number(key);
  return parent.items.findIndex((pair) => isScalar(pair.key) && pair.key.source === key);
}

function childOf(parent: Collection, index: number): unknown {
  const item = parent.items[index];
  return isPair(item) ? item.value : item;
}

/** The lexer's marks for a document, the end of a flow and a scalar, which take up no text. */
const MARKS = ['\x02', '\x18', '\x1f'];

function commentsIn(text: string, start: number, end: number): string[] {
  const comments: string[] = [];
  let offset = 0;
  for (const token of new Lexer().lex(text)) {
    if (token.startsWith('#') && offset >= start && offset < end) comments.push(token.trimEnd());
    if (!MARKS.includes(token)) offset += token.length;
  }
  return comments;
}

/** On one line, and valid wherever a YAML value may stand. */
function flowText(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(flowText).join(', ')}]`;
  if (isObject(value)) {
    const pairs = Object.entries(value).map(([key, item]) => `${flowText(key)}: ${flowText(item)}`);
    return `{${pairs.join(', ')}}`;
  }
  const isPlain =
    typeof value === 'string' && /^[\p{L}_][\p{L}\p{N} _./-]*$/u.test(value) && parse(value) === value;
  return isPlain ? value : escapeJson(JSON.stringify(value));
}

function blockLines(value: Json): string[] {
  if (!hasParts(value)) return [flowText(value)];
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      blockLines(item).map((line, index) => `${index === 0 ? '-' : ' '} ${line}`),
    );
  }
  return Object.entries(value as object).flatMap(([key, item]) =>
    hasParts(item)
      ? [`${flowText(key)}:`, ...blockLines(item).map((line) => `  ${line}`)]
      : [`${flowText(key)}: ${flowText(item)}`],
  );
}
