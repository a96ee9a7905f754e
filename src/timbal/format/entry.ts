import { isObject, type Json } from '../../core/json.js';
import { regexProblem } from '../../match/regex.js';
import { suggest } from '../../suite/likely-name.js';
import type { CaseSpec } from '../../suite/suite.js';
import { type At, type WrittenFile, writtenKey } from '../../suite/written-file.js';
import { dictRepr, fromPythonRegex, pythonRepr } from '../checks/python.js';
import type { SpanCheck, TurnCheck } from '../checks/rules.js';

/** A value of a Timbal file, which knows its line and how Python would print it. It may be absent. */
export class Entry {
  readonly value: Json | undefined;

  constructor(
    readonly file: WrittenFile,
    readonly at: At,
    /** The file's regular expressions, to be compiled once it is read. */
    private readonly patterns: Entry[],
  ) {
    this.value = file.valueAt(at);
  }

  get key(): string {
    return String(this.at.at(-1));
  }

  get line(): number {
    return this.file.lineAt(this.at);
  }

  get isSet(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get isMap(): boolean {
    return isObject(this.value);
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  get json(): Json {
    return this.file.restoreKeys(this.value ?? null);
  }

  get(key: string | number): Entry {
    return new Entry(this.file, [...this.at, key], this.patterns);
  }

  has(key: string): boolean {
    return this.isMap && this.get(key).value !== undefined;
  }

  /** A map's values, in written order. */
  fields(): Entry[] {
    return [...(this.file.placeAt(this.at)?.keys?.keys() ?? [])].map((key) => this.get(writtenKey(key)));
  }

  /** A list's items, or else the value as a list of one or none. */
  items(): Entry[] {
    if (!Array.isArray(this.value)) return this.isSet ? [this] : [];
    return this.value.map((_item, index) => this.get(index));
  }

  /** The fields, after reporting a value that is no map. */
  map(example: string): Entry[] {
    if (this.isSet && !this.isMap) this.expected(`a map, as in ${example}`);
    return this.fields();
  }

  str(): string {
    return typeof this.value === 'string' ? this.value : this.repr();
  }

  /** Each of `items`, as `str` gives it. */
  strs(): string[] {
    return this.items().map((item) => item.str());
  }

  repr(): string {
    if (this.isMap) return dictRepr(this.fields().map((field) => [field.key, field.repr()]));
    const items = this.isList ? this.items().map((item) => item.repr()) : undefined;
    if (items) return `[${items.join(', ')}]`;
    const spelling = typeof this.value === 'number' ? this.file.placeAt(this.at)?.text : undefined;
    return spelling ?? pythonRepr(this.value ?? null);
  }

  text(): string | undefined {
    return this.isSet && !this.isMap && !this.isList ? this.str() : this.expected('text');
  }

  /** A regular expression, which `checkPatterns` then compiles. */
  pattern(): string | undefined {
    const text = this.text();
    if (text !== undefined) this.patterns.push(this);
    return text;
  }

  async checkPatterns(): Promise<void> {
    for (const entry of this.patterns) {
      const rewritten = fromPythonRegex(entry.str());
      const problem = await regexProblem(rewritten);
      if (problem) entry.error(problem.replace(`'${rewritten}'`, () => `'${entry.str()}'`));
    }
  }

  number(): number | undefined {
    const { value } = this;
    const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    return typeof number === 'number' && Number.isFinite(number) ? number : this.expected('a number');
  }

  count(): number | undefined {
    const { value } = this;
    return typeof value === 'number' && Number.isInteger(value) && value >= 0
      ? value
      : this.expected('a whole number');
  }

  expected(what: string): undefined {
    const name = this.at.findLast((step) => typeof step === 'string');
    const found = this.isMap ? 'a map' : this.isList ? 'a list' : this.isSet ? this.repr() : 'nothing';
    return this.error(`${name === undefined ? 'Expected' : `"${name}" takes`} ${what}, but found ${found}.`);
  }

  /** Reports this field's key. */
  unknown(kind: string, known: readonly string[]): undefined {
    return this.error(`"${this.key}" is not ${kind}, so it would check nothing. ${suggest(this.key, known)}`);
  }

  error(message: string): undefined {
    return this.file.error(this.at, message);
  }

  warn(message: string): void {
    this.file.warn(this.at, message);
  }
}

/** The part of a case that a test decides. */
export interface TestSpec extends Omit<CaseSpec, 'vars' | 'mocks' | 'ignoreTools'> {
  checks: (SpanCheck | TurnCheck)[];
}
