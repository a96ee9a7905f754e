// A config spreads over many files and `$ref`s. This gathers it into one tree whose every value knows its own line.
import { isObject, type Json } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { count } from '../../core/wording.js';
import type { Loader } from '../../suite/loader.js';
import { readYaml } from '../../suite/read-yaml.js';
import { type At, rootPath, type WrittenFile, writtenKey } from '../../suite/written-file.js';

/** A value, and where it was written. `value` is undefined for a key that is absent or empty. */
export class Written {
  readonly value: Json | undefined;

  constructor(
    readonly file: WrittenFile,
    readonly at: At,
    private readonly children: Written[] | Map<string, Written> | undefined = undefined,
  ) {
    if (Array.isArray(children)) this.value = children.map(({ value = null }) => value);
    else if (children)
      this.value = Object.fromEntries([...children].map(([key, { value = null }]) => [key, value]));
    else this.value = file.valueAt(at) ?? undefined;
  }

  get isSet(): boolean {
    return this.value !== undefined;
  }

  get text(): string | undefined {
    return typeof this.value === 'object' ? undefined : this.value?.toString();
  }

  get line(): number {
    return this.file.lineAt(this.at);
  }

  get(key: string | number): Written {
    const { children } = this;
    const child = Array.isArray(children) ? children[Number(key)] : children?.get(String(key));
    return child ?? new Written(this.file, [...this.at, key]);
  }

  /** A value that is no list is its only item. */
  items(): Written[] {
    if (Array.isArray(this.children)) return this.children;
    return this.isSet ? [this] : [];
  }

  entries(): [string, Written][] {
    return this.children instanceof Map ? [...this.children] : [];
  }

  error(message: string): undefined {
    return this.file.error(this.at, message);
  }

  warn(message: string): void {
    this.file.warn(this.at, message);
  }

  /** Reports each of these keys that is set, with the reason why it cannot be honoured. */
  refuse(reasons: Record<string, string>): void {
    for (const [key, reason] of Object.entries(reasons))
      if (this.get(key).isSet) this.get(key).error(`"${key}" cannot be honoured: ${reason}`);
  }
}

const MOST_VALUES = 1_000_000;
/** Below these a `$ref` may be a JSON Schema's own. */
const SCHEMA_KEYS = ['value', 'config'];

/** The file's values, with each `$ref` replaced by what it points to. */
export function withReferences(loader: Loader, root: WrittenFile): Promise<Written> {
  const files = new Map([[root.path, root]]);
  let values = 0;

  async function fileNamed(from: WrittenFile, at: At, name: string): Promise<WrittenFile | undefined> {
    const path = name === '' ? from.path : rootPath(from, at, name.replace(/^file:\/\//, ''));
    if (path === undefined) return undefined;
    const text = files.has(path) ? undefined : await loader.text(from, at, path);
    if (text !== undefined) files.set(path, readYaml(path, text, loader.problems));
    return files.get(path);
  }

  async function follow(file: WrittenFile, at: At, ref: string, depth: number): Promise<Written | undefined> {
    const [name = '', pointer = ''] = ref.split('#');
    const other = await fileNamed(file, at, name);
    const to = other && wayTo(other, pointer);
    if (other && to && (to.length > 0 || name !== '')) return build(other, to, depth + 1);
    if (!other || (name === '' && at.some((key) => SCHEMA_KEYS.includes(String(key))))) return undefined;
    return file.error(at, `"$ref" names "${ref}", which is not there. Correct it.`);
  }

  async function build(file: WrittenFile, at: At, depth: number): Promise<Written> {
    const value = file.valueAt(at);
    if (typeof value !== 'object' || value === null || values > MOST_VALUES) return new Written(file, at);
    if (++values > MOST_VALUES || depth > LIMITS.nesting) {
      values = Number.POSITIVE_INFINITY;
      file.error(at, `A "$ref" here leads back to itself, or to over ${count(MOST_VALUES, 'value')}.`);
      return new Written(file, at);
    }
    if (Array.isArray(value)) {
      const items: Written[] = [];
      for (const index of value.keys()) items.push(await build(file, [...at, index], depth + 1));
      return new Written(file, at, items);
    }
    const named = typeof value.$ref === 'string' ? await follow(file, at, value.$ref, depth) : undefined;
    const keys = Object.keys(value).filter((key) => !named || key !== '$ref');
    if (named && keys.length === 0) return named;
    const children = new Map(named?.entries());
    for (const key of keys.map(writtenKey)) children.set(key, await build(file, [...at, key], depth + 1));
    return new Written(file, at, children);
  }

  return build(root, [], 0);
}

/** Follows a JSON pointer. */
function wayTo(file: WrittenFile, pointer: string): At | undefined {
  const at: (string | number)[] = [];
  for (const step of pointer.split('/').slice(1)) {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~');
    at.push(isObject(file.valueAt(at)) ? key : Number(key));
  }
  return file.valueAt(at) === undefined ? undefined : at;
}
