import { distinctProblems, messageOf, type Problem } from '../core/errors.js';
import { isObject } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import { decodeText, isBinary, isCodePage } from '../core/text.js';
import { MissingObjectError } from '../git/object-reader.js';
import type { FileSource } from '../git/revision.js';
import { regexProblem } from '../match/regex.js';
import { foldRepeats } from './fold-repeats.js';
import { readYaml } from './read-yaml.js';
import { FILE_VERSION } from './schema/values.js';
import { type At, allBelow, WrittenFile } from './written-file.js';

type Content = { text: string; warning?: Problem } | { fault: string };

/** Reads the files that make up one suite or config, and gathers what is wrong with them. */
export class Loader {
  readonly problems: Problem[] = [];
  /** Paths and globs that the suite is about, as far as they could be made out. */
  readonly concerns = new Set<string>();
  /** The target's files are among the concerns. */
  knowsTarget = false;
  private readonly contents = new Map<string, Content>();

  constructor(readonly revision: FileSource) {}

  filesRead(): string[] {
    return [...this.contents.keys()];
  }

  /** Each problem once, in reading order. */
  sortedProblems(): Problem[] {
    const sorted = distinctProblems(this.problems).sort(
      (a, b) => a.path.localeCompare(b.path, 'en') || (a.line ?? 0) - (b.line ?? 0),
    );
    return foldRepeats(sorted);
  }

  /** Reports what is wrong with a file as a whole. */
  fileError(path: string, message: string): undefined {
    this.problems.push({ severity: 'error', path, message });
  }

  async content(path: string): Promise<Content> {
    const content = this.contents.get(path) ?? (await readContent(this.revision, path));
    this.contents.set(path, content);
    this.concerns.add(path);
    if ('text' in content && content.warning) this.problems.push(content.warning);
    return content;
  }

  /** The text of the file that `file` names at `at`. */
  async text(file: WrittenFile, at: At, path: string | undefined): Promise<string | undefined> {
    if (path === undefined) return undefined;
    const content = await this.content(path);
    return 'text' in content ? content.text : file.error(at, `"${path}" ${content.fault}`);
  }

  /** The files below a folder, which then concerns the suite as a whole, or else the path itself. */
  async filesAt(path: string): Promise<string[]> {
    const below = await this.revision.list(path);
    if (below.length === 0) return [path];
    this.concerns.add(allBelow(path));
    return below;
  }

  /** One of our own formats: without its `x-` keys, and silent after saying that its version is too new. */
  ownFile(path: string, text: string): WrittenFile {
    const file = readYaml(path, text, this.problems);
    file.value ??= {};
    if (!isObject(file.value)) return file;
    for (const key of Object.keys(file.value)) if (key.startsWith('x-')) delete file.value[key];
    const version = typeof file.value.version === 'object' ? Number.NaN : Number(file.value.version);
    if (version === FILE_VERSION) file.value.version = version;
    if (!(version > FILE_VERSION)) return file;
    file.error(
      ['version'],
      `This file is version ${version}, and this stepgate reads version ${FILE_VERSION}. Upgrade stepgate.`,
    );
    return new WrittenFile(path, file.value, file.place, null);
  }

  /** Whether the pattern can be used. */
  async checkRegex(file: WrittenFile, at: At, pattern: string): Promise<boolean> {
    const problem = await regexProblem(pattern);
    if (problem) file.error(at, problem);
    return !problem;
  }
}

function codePageWarning(path: string, text: string): Problem {
  const index = text.search(/\P{ASCII}/u);
  const [sample] = /\P{ASCII}{1,12}/u.exec(text) ?? [];
  const message = `This file is not UTF-8, so it is read as Windows-1252, which gives "${sample}" here. Any other encoding is garbled by that, so save it as UTF-8 (in Excel, "CSV UTF-8").`;
  return { severity: 'warning', path, line: text.slice(0, index).split('\n').length, message };
}

export async function readContent(revision: FileSource, path: string): Promise<Content> {
  try {
    const bytes = await revision.read(path);
    if (!bytes)
      return { fault: 'is not a file in the repository. Check the path, and that git does not ignore it.' };
    if (bytes.length > LIMITS.fileBytes)
      return { fault: `is over ${LIMITS.fileBytes / 2 ** 20} MiB. Split it.` };
    if (isBinary(bytes)) return { fault: 'is a binary file. Only text can be used here.' };
    const text = decodeText(bytes);
    return isCodePage(bytes) ? { text, warning: codePageWarning(path, text) } : { text };
  } catch (error) {
    if (error instanceof MissingObjectError) throw error;
    return { fault: `cannot be read: ${messageOf(error)}` };
  }
}
