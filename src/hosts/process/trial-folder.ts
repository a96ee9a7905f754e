import { lstat, mkdir, readdir, realpath, rm, stat, symlink, utimes, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { TrialError } from '../../core/errors.js';
import { resolvePath } from '../../git/repo-path.js';
import type { Trace } from '../../schema/trace.js';
import type { CaseSettings, CaseSpec } from '../../suite/suite.js';
import type { Target } from '../../target/target.js';
import type { ProcessContext } from './environment.js';
import { Shell } from './shell.js';
import type { Snapshot, Stamp } from './snapshot.js';
import { readWrittenFiles } from './written-files.js';

/** What traces call the workspace, whose real path differs in every trial. */
export const SHOWN_WORKSPACE = '/workspace';

/** Plain data with each real name replaced, in order, so that it never shows as a changed step. */
export function withStableNames<T>(data: T, names: readonly (readonly [real: string, shown: string])[]): T {
  const text = names.reduce(
    (rest, [real, shown]) => rest.replaceAll(JSON.stringify(real).slice(1, -1), shown),
    JSON.stringify(data),
  );
  return JSON.parse(text) as T;
}

export const orMissing = <T>(pending: Promise<T>): Promise<T | undefined> => pending.catch(() => undefined);

export function isInside(folder: string, path: string): boolean {
  return `${path}${sep}`.startsWith(`${folder}${sep}`);
}

/** A real folder inside `root` for this path. A link into the shared side becomes a folder of links. */
async function privateFolder(path: string, root: string, side: string): Promise<string> {
  const real = await orMissing(realpath(path));
  const folder = real !== undefined && (await stat(real)).isDirectory() ? real : undefined;
  if (folder && isInside(root, folder)) return folder;
  await rm(path, { force: true });
  await mkdir(path);
  if (folder && isInside(side, folder)) {
    for (const name of await readdir(folder)) await symlink(join(folder, name), join(path, name));
  }
  return path;
}

/**
 * Writes a file below `root`, or removes it when the content is null, and never through a link that
 * leads outside. `path` has forward slashes and no `..`. Gives where the file really is.
 */
export async function placeFile(
  root: string,
  side: string,
  path: string,
  content: Buffer | string | null,
): Promise<{ file: string; stamp: Stamp }> {
  const names = path.split('/');
  let folder = root;
  for (const name of names.slice(0, -1)) folder = await privateFolder(join(folder, name), root, side);
  const file = join(folder, names.at(-1) ?? '');
  const before = await orMissing(lstat(file));
  await rm(file, { force: true, recursive: true });
  // Later than any copied file, so that a cache keyed on times, such as Python's, sees the change.
  const stamp = { size: Buffer.byteLength(content ?? ''), seconds: Math.floor(Date.now() / 1000) + 1 };
  if (content !== null) {
    await writeFile(file, content, { flag: 'wx', mode: before?.isFile() ? before.mode : 0o666 });
    await utimes(file, stamp.seconds, stamp.seconds);
  }
  return { file, stamp };
}

/** Of the file that `verify` finds in $STEPGATE_TRACE. */
const TRACE_FILE_VERSION = 1;

type CaseRequest = { caseSpec: CaseSpec; settings: CaseSettings };

/** One trial's private copy of a side. Its `cwd` is the case's workspace. */
export class TrialFolder extends Shell {
  private readonly placed = new Map<string, Stamp>();

  constructor(
    context: ProcessContext,
    folder: string,
    private readonly snapshot: Snapshot,
  ) {
    super(context, folder);
  }

  /** Writes files by their path from the repository root, or removes them where null. */
  async replace(files: Iterable<readonly [string, Buffer | string | null]>): Promise<void> {
    for (const [path, content] of files) {
      const inside = resolvePath('', path.replaceAll(sep, '/'));
      if (!inside) throw new TrialError(`"${path}" is not a file inside the workspace.`, false);
      const { file, stamp } = await placeFile(this.root, this.snapshot.source, inside, content);
      this.placed.set(file, stamp);
    }
  }

  /** Writes files by their path from the workspace. They do not count as the agent's. */
  write(files: Readonly<Record<string, string>>): Promise<void> {
    const prefix = relative(this.root, this.cwd) || '.';
    return this.replace(Object.entries(files).map(([path, text]) => [`${prefix}/${path}`, text]));
  }

  /** For the control. A symlink stays, and the file that it leads to is emptied. */
  async emptyTarget({ spec: { ref }, revision }: Target): Promise<void> {
    const paths = ref.kind === 'files' ? ref.paths : [];
    const real = await Promise.all(paths.map((path) => revision.resolve(path)));
    await this.replace(real.flatMap((path) => (path === undefined ? [] : [[path, ''] as const])));
  }

  /** Runs the case's `verify` command, if it has one, with the trace in a file beside the repository. */
  async verify({ caseSpec, settings }: CaseRequest, trace: Trace): Promise<Pick<Trace, 'verify'>> {
    if (caseSpec.verify === undefined) return {};
    const json = `${JSON.stringify({ version: TRACE_FILE_VERSION, ...trace })}\n`;
    const { file } = await placeFile(this.folder, this.snapshot.source, 'trace.json', json);
    const { exitCode, output } = await this.run(caseSpec.verify, {
      role: 'tool',
      env: { STEPGATE_TRACE: file },
      label: `The verify command "${caseSpec.verify}"`,
      timeoutSeconds: settings.timeoutSeconds,
    });
    const shown = withStableNames(this.withShownPaths(output), [[file, '$STEPGATE_TRACE']]);
    return { verify: { exitCode, output: shown } };
  }

  /** Completes the trace of an agent that worked here, with the files that it wrote and with `verify`. */
  async conclude(request: CaseRequest, trace: Trace): Promise<Trace> {
    await this.endAll();
    const stampOf = (file: string): Stamp | undefined =>
      this.placed.get(file) ??
      (isInside(this.folder, file) ? this.snapshot.files.get(file.slice(this.folder.length + 1)) : undefined);
    const files = await readWrittenFiles(this.cwd, stampOf);
    const shown = this.withShownPaths({ ...trace, ...(files && { files: { ...trace.files, ...files } }) });
    return { ...shown, ...(await this.verify(request, shown)) };
  }

  private withShownPaths<T>(data: T): T {
    return withStableNames(data, [[this.cwd, SHOWN_WORKSPACE]]);
  }
}
