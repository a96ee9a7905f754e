import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type Scalar,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { messageOf, type Problem } from '../core/errors.js';
import { isLongNumber, isObject, type Json, type JsonObject } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import { count } from '../core/wording.js';
import { type Place, PROTO_KEY, storedKey, WrittenFile } from './written-file.js';

const QUOTE_IT = 'Put text that holds ": " or starts with a symbol in quotes.';
const ADVICE: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. ${QUOTE_IT}`,
  BAD_SCALAR_START: QUOTE_IT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
  BAD_DQ_ESCAPE: 'Put text with backslashes in single quotes.',
};

/** Slips that the parser notices only on later lines, or in words that do not name them. */
const SLIPS: [RegExp, string][] = [
  [/^```/m, 'This line is a Markdown code fence. Remove it, and its partner.'],
  [/^ *\t+ *[^\s#"]/m, 'This line is indented with a tab. YAML takes only spaces.'],
  [/^[ -]*(?:\w+:)?\u00a0/m, 'This line has a no-break space where YAML needs a plain one. Type it again.'],
];

/** Syntax errors in plain words, one a line. */
function explainYamlErrors(errors: YAMLError[], text: string, lines: LineCounter): Map<number, string> {
  const messages = new Map<number, string>();
  if (errors.length === 0) return messages;
  for (const [pattern, message] of SLIPS) {
    const offset = text.search(pattern);
    if (offset >= 0) messages.set(lines.linePos(offset).line, message);
  }
  for (const { code, message, pos } of errors) {
    const { line } = lines.linePos(pos[0]);
    if (messages.has(line)) continue;
    if (code === 'MULTIPLE_DOCS')
      messages.set(line, 'A second YAML document starts here. Remove the "---" line.');
    else if (code === 'RESOURCE_EXHAUSTION')
      messages.set(line, `This nests more than ${LIMITS.nesting} levels deep. Flatten it.`);
    else messages.set(line, `This is not valid YAML: ${message}. ${ADVICE[code] ?? ''}`.trim());
  }
  return messages;
}

/** The closing one is missing where a comma in a list cut the text short. */
const IN_CURLY_QUOTES = /^(?:[“„”][^“”]*[“”]?|[‘’].*[‘’])$/s;

const MOST_ALIASED_VALUES = 2_000_000;

// The library's own check for duplicate keys, and its alias look-up, take quadratic time.
const PARSE_OPTIONS = { prettyErrors: false, uniqueKeys: false, schema: 'core' };

/** Parses YAML or JSON. After a syntax error the file holds what could be made out, and reports no more. */
export function readYaml(path: string, text: string, problems: Problem[]): WrittenFile {
  const report = (line: number, message: string): void =>
    void problems.push({ severity: 'error', path, line, message });
  const lines = new LineCounter();
  const builder = new Builder(lines, report);
  const place: Place = { line: 1 };
  try {
    const document = parseDocument(text, { ...PARSE_OPTIONS, lineCounter: lines });
    const unknownTags = document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
    const errors = [...document.errors, ...unknownTags];
    for (const [line, message] of explainYamlErrors(errors, text, lines)) report(line, message);
    if (errors.length > 0) builder.report = () => {};
    const value = builder.build(document.contents, place, 0);
    for (const [line, comment] of errors.length > 0 ? [] : builder.cutTexts) {
      const message = `"#${comment}" is a YAML comment, so the text ends before it. Put the whole text in quotes, or a space after "#".`;
      problems.push({ severity: 'warning', path, line, message });
    }
    return new WrittenFile(path, value, place, errors.length > 0 ? null : problems, builder.hasProtoKey);
  } catch (error) {
    report(builder.line, `This file cannot be read: ${messageOf(error)}.`);
    return new WrittenFile(path, null, place, null);
  }
}

/** Turns nodes into plain data, and fills a tree of places beside it. Each alias gets its own copy. */
class Builder {
  line = 1;
  hasProtoKey = false;
  /** By line, the comments that look like the rest of a text, as in `Refund order #7`. */
  readonly cutTexts = new Map<number, string>();
  private readonly anchors = new Map<string, Node>();
  private readonly targets = new Map<Node, Node | undefined>();
  private aliases = 0;
  private openAliases = 0;
  private aliasedValues = 0;

  constructor(
    private readonly lines: LineCounter,
    public report: (line: number, message: string) => void,
  ) {}

  build(node: unknown, place: Place, depth: number): Json {
    this.line = place.line;
    if (depth > LIMITS.nesting) throw new Error(`it nests more than ${LIMITS.nesting} levels deep`);
    if (this.openAliases > 0 && ++this.aliasedValues > MOST_ALIASED_VALUES) {
      throw new Error(`its aliases repeat more than ${count(MOST_ALIASED_VALUES, 'value')}`);
    }
    if (isAlias(node)) {
      if (++this.aliases > LIMITS.yamlAliases) {
        throw new Error(`it uses more than ${count(LIMITS.yamlAliases, 'alias', 'aliases')}`);
      }
      if (!this.targets.has(node)) this.targets.set(node, this.anchors.get(node.source));
      const target = this.targets.get(node);
      if (!target) {
        this.report(
          place.line,
          `No anchor "&${node.source}" comes before this alias. If it is text, put it in quotes.`,
        );
        place.unreadable = true;
      }
      this.openAliases++;
      const value = this.build(target, place, depth + 1);
      this.openAliases--;
      return value;
    }
    if (!isScalar(node) && !isMap(node) && !isSeq(node)) return null;
    if (node.anchor && this.openAliases === 0) this.anchors.set(node.anchor, node);
    if (isScalar(node)) return this.buildScalar(node, place);
    if (isMap(node)) return this.buildMap(node, place, depth);
    const items = node.items.map((item): Place => ({ line: this.lineOf(item, place) }));
    place.items = items;
    return items.map((item, index) => this.build(node.items[index], item, depth + 1));
  }

  private buildScalar(node: Scalar, place: Place): Json {
    const { type, value, comment } = node;
    if (type === 'BLOCK_LITERAL') place.blockLine = this.lineOf(node, place) + 1;
    if (type === 'PLAIN' && typeof value === 'string' && IN_CURLY_QUOTES.test(value))
      place.inCurlyQuotes = true;
    const cut = type === 'PLAIN' && typeof value === 'string' && comment && /^\d.*/.exec(comment);
    if (cut) this.cutTexts.set(this.lineOf(node, place), cut[0]);
    return scalarValue(node, place);
  }

  private buildMap(node: YAMLMap, place: Place, depth: number): JsonObject {
    const object: JsonObject = {};
    const keys = new Map<string, Place>();
    const merges: [Json, Place][] = [];
    place.keys = keys;
    for (const pair of node.items) {
      const child: Place = { line: this.lineOf(pair.key, place) };
      const keyPlace: Place = { line: child.line };
      const written = this.build(pair.key, keyPlace, depth + 1);
      const value = this.build(pair.value, child, depth + 1);
      if (typeof written === 'object' && written !== null) {
        this.report(child.line, 'A key must be text. Put text that starts with "{" or "[" in quotes.');
        place.unreadable = true;
        continue;
      }
      const name = keyPlace.text ?? String(written);
      const key = storedKey(name);
      this.hasProtoKey ||= key === PROTO_KEY;
      const first = keys.get(key);
      if (key === '<<' && isScalar(pair.key) && pair.key.type === 'PLAIN') merges.push([value, child]);
      else if (first)
        this.report(child.line, `The key "${name}" is already set on line ${first.line}. Keep one.`);
      else {
        object[key] = value;
        keys.set(key, child);
      }
    }
    for (const [value, at] of merges) {
      for (const [index, source] of (Array.isArray(value) ? value : [value]).entries()) {
        if (!isObject(source) && !at.unreadable)
          this.report(at.line, '"<<" takes a map or a list of maps to merge.');
        for (const [key, child] of (at.items?.[index] ?? at).keys ?? []) {
          if (keys.has(key)) continue;
          object[key] = (source as JsonObject)[key] ?? null;
          keys.set(key, child);
        }
      }
    }
    return object;
  }

  private lineOf(node: unknown, parent: Place): number {
    const offset = (node as Node | null)?.range?.[0];
    return offset === undefined ? parent.line : this.lines.linePos(offset).line;
  }
}

function scalarValue({ value, source = '' }: Scalar, place: Place): Json {
  if (value === null || typeof value === 'string') return value;
  if (typeof value !== 'number' && typeof value !== 'boolean') return source;
  place.text = source;
  return typeof value === 'number' && (isLongNumber(source) || !Number.isFinite(value)) ? source : value;
}
