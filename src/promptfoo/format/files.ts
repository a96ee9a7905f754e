import type { Problem } from '../../core/errors.js';
import { isObject, type Json, parseJson } from '../../core/json.js';
import { globMatcher } from '../../core/patterns.js';
import { folderOf, resolvePath } from '../../git/repo-path.js';
import type { Loader } from '../../suite/loader.js';
import { readYaml } from '../../suite/read-yaml.js';
import { allBelow } from '../../suite/written-file.js';
import { type Written, withReferences } from './written.js';

export const FILE = 'file://';
export const YAML_FILE = /\.ya?ml$/i;
export const CODE =
  /^(exec|python|package|golang|ruby):|\.([cm]?[jt]s|py|rb|go|sh|bash|ps1|bat|exe)(:[\w.]+)?$/i;
const REMOTE = /^(?!file:)[a-z][\w+-]+:\/\//i;
const GLOB = /[*?]|\{.*,.*\}/;

export function isFileName(value: Json | undefined): value is `file://${string}` {
  return typeof value === 'string' && value.startsWith(FILE);
}

/** Reads the files that a config names. Their paths start at its folder. */
export class Files {
  /** Each path that was read, as often as it was. */
  readonly log: string[] = [];
  readonly folder: string;

  constructor(
    readonly loader: Loader,
    readonly configPath: string,
  ) {
    this.folder = folderOf(configPath);
  }

  /** The files that a path or glob names, from the root. None after reporting a problem. */
  async paths(from: Written, name: string, folder: string = this.folder): Promise<string[]> {
    const refuse = (why: string): string[] => from.error(`"${name}" ${why}`) ?? [];
    if (REMOTE.test(name))
      return refuse('is not in the repository, and nothing is fetched. Save it as a file.');
    if (CODE.test(name)) return refuse('is code, which stepgate does not run. Save what it gives as a file.');
    const written = name.replace(/^file:\/\//, '').replaceAll('\\', '/');
    const path = /^(\/|[a-z]:\/)/i.test(written) ? undefined : resolvePath(folder, written);
    if (path === undefined)
      return refuse("is outside the repository. Start the path at the config's folder.");
    if (!GLOB.test(written)) return [path];
    this.loader.concerns.add(allBelow(folderOf(path.slice(0, path.search(GLOB)))));
    const found = (await this.loader.revision.paths()).filter(globMatcher([path]));
    return found.length > 0 ? found : refuse('matches no file in the repository. Check the pattern.');
  }

  text(from: Written, path: string): Promise<string | undefined> {
    this.log.push(path);
    return this.loader.text(from.file, from.at, path);
  }

  /** A YAML or JSON file. */
  async data(from: Written, path: string): Promise<Written | undefined> {
    const text = await this.text(from, path);
    const file = text === undefined ? undefined : readYaml(path, text, this.loader.problems);
    return file?.isReadable ? withReferences(this.loader, file) : undefined;
  }

  /** The items of a list, where a `file://` stands for the items in that file. */
  async items(list: Written): Promise<Written[]> {
    const items: Written[] = [];
    for (const item of list.items()) {
      if (!isFileName(item.value)) items.push(item);
      else
        for (const path of await this.paths(item, item.value))
          items.push(...((await this.data(item, path))?.items() ?? []));
    }
    return items;
  }

  /** The value, with the content of each file that it names at any depth. A name of code stays. */
  async filled(from: Written): Promise<Json> {
    const { value = null } = from;
    if (Array.isArray(value)) return Promise.all(value.map((_item, index) => this.filled(from.get(index))));
    if (isObject(value)) {
      const entries = from.entries().map(async ([key, item]) => [key, await this.filled(item)]);
      return Object.fromEntries(await Promise.all(entries));
    }
    if (!isFileName(value) || CODE.test(value)) return value;
    const [path, second] = await this.paths(from, value);
    if (second) from.error(`"${value}" matches several files. Name one.`);
    if (path === undefined) return value;
    if (YAML_FILE.test(path)) return (await this.data(from, path))?.value ?? value;
    const text = (await this.text(from, path)) ?? value;
    if (!/\.json$/i.test(path)) return text;
    return parseJson(text) ?? from.error(`"${path}" is not valid JSON. Correct it.`) ?? value;
  }

  /** What a variable that names a file holds. */
  async variable(from: Written, path: string): Promise<string> {
    const text = (await this.text(from, path)) ?? '';
    return variableText(path, text, this.loader.problems);
  }
}

export function variableText(path: string, text: string, problems: Problem[]): string {
  return YAML_FILE.test(path) ? JSON.stringify(readYaml(path, text, problems).value) : text.trim();
}
