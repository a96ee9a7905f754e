import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { chmod, mkdir, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { InputError, messageOf, SideError, StopError, TrialError } from '../../core/errors.js';
import type { Revision } from '../../git/revision.js';
import type { Target } from '../../target/target.js';
import { withOutput } from './child.js';
import { childEnvironment, type Launcher, PARTS, type ProcessContext, type Role, Shell } from './shell.js';
import { copyTemplate, readTemplate, type Template } from './template.js';
import { TrialFolder } from './trial-folder.js';

const SETUP_MINUTES = 30;

function foldersOf(files: readonly string[]): Set<string> {
  const folders = new Set<string>(Object.values(PARTS));
  for (const file of files) {
    let folder = dirname(join(PARTS.files, file));
    for (; !folders.has(folder); folder = dirname(folder)) folders.add(folder);
  }
  return folders;
}

async function runSetup(shell: Shell, command: string): Promise<void> {
  const label = `The setup command "${command}"`;
  const { exitCode, output } = await shell
    .run(command, { role: 'setup', label, timeoutSeconds: SETUP_MINUTES * 60, remedy: 'Make it do less.' })
    .catch((error: unknown) => {
      throw error instanceof TrialError ? new SideError(error.message) : error;
    });
  if (exitCode !== 0) throw new SideError(withOutput(`${label} exited with code ${exitCode}.`, output));
}

/** Checks a revision out in the shell's folder and sets it up. No trial runs there: each gets a copy. */
async function prepareSide(shell: Shell, revision: Revision, setup?: string): Promise<Template> {
  const { root, home, temp } = shell;
  for (const folder of [root, home, temp]) await mkdir(folder, { recursive: true });
  await revision.checkout(root);
  await mkdir(shell.cwd, { recursive: true });
  if (setup !== undefined) {
    await runSetup(shell, setup);
    await rm(temp, { recursive: true, force: true });
    await mkdir(temp);
  }
  return readTemplate(shell.folder, foldersOf(await revision.paths()));
}

const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

function makeRunFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'stepgate-')));
  } catch (error) {
    throw new InputError(
      `There is nowhere to check the sides out (${messageOf(error)}). Set TMPDIR to a folder that can be written to.`,
    );
  }
}

async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await unlock(join(folder, entry.name));
  }
}

/** Some tools, Go among them, leave read-only folders. What still cannot be removed costs no verdict. */
async function remove(folder: string): Promise<void> {
  await rm(folder, REMOVAL)
    .catch(() => unlock(folder).then(() => rm(folder, REMOVAL)))
    .catch(() => {});
}

/** A full disk or too many open files is no bug and no failed case. */
function asTrialError(error: unknown): never {
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  throw new TrialError(`The trial's files could not be prepared: ${error.message}`);
}

/** The set-up checkouts of one run, and every process and folder that is made from them. */
export class Checkouts {
  private folder: string | undefined;
  private readonly sides = new Map<Revision, Map<string | undefined, Promise<Template>>>();
  private readonly trials = new Set<Promise<unknown>>();
  private readonly closing = new AbortController();
  private readonly launcher: Launcher;
  private serial = 0;

  constructor(private readonly context: ProcessContext) {
    const environments: Partial<Record<Role, Record<string, string>>> = {};
    this.launcher = {
      directory: context.directory,
      signal: this.closing.signal,
      running: new Set(),
      environment(role) {
        environments[role] ??= childEnvironment(context, role);
        return environments[role];
      },
    };
    if (context.signal.aborted) this.stop();
    context.signal.addEventListener('abort', this.stop);
    process.on('exit', this.abandon);
  }

  /** Lends `work` a private copy of the target's side, should it ask for one. Afterwards nothing of it is left. */
  async withCopy<T>(target: Target, work: (makeCopy: () => Promise<TrialFolder>) => Promise<T>): Promise<T> {
    this.closing.signal.throwIfAborted();
    const trial = this.lend(target, work);
    this.trials.add(trial);
    return trial.finally(() => this.trials.delete(trial));
  }

  async close(): Promise<void> {
    this.stop();
    await Promise.allSettled(this.trials);
    if (this.folder) await remove(this.folder);
    this.context.signal.removeEventListener('abort', this.stop);
    process.off('exit', this.abandon);
  }

  private async lend<T>(
    { revision, spec }: Target,
    work: (makeCopy: () => Promise<TrialFolder>) => Promise<T>,
  ): Promise<T> {
    const copies: TrialFolder[] = [];
    const makeCopy = async (): Promise<TrialFolder> => {
      const overlays: [string, Buffer | null][] = [];
      let original = revision;
      for (; original.overlay; original = original.overlay.parent)
        overlays.unshift(...original.overlay.files);
      const template = await this.sideOf(original, spec.setup);
      const copy = new TrialFolder(this.launcher, this.newFolder('t'), template);
      copies.push(copy);
      await copyTemplate(template, copy.folder);
      await copy.replace(overlays);
      return copy;
    };
    try {
      return await work(makeCopy);
    } catch (error) {
      if (this.folder) this.closing.signal.throwIfAborted();
      return asTrialError(error);
    } finally {
      for (const copy of copies) {
        await copy.endAll();
        await remove(copy.folder);
      }
    }
  }

  private newFolder(prefix: string): string {
    this.folder ??= makeRunFolder();
    return join(this.folder, `${prefix}${this.serial++}`);
  }

  private sideOf(revision: Revision, setup: string | undefined): Promise<Template> {
    const bySetup = this.sides.get(revision) ?? new Map<string | undefined, Promise<Template>>();
    const side =
      bySetup.get(setup) ?? prepareSide(new Shell(this.launcher, this.newFolder('s')), revision, setup);
    this.sides.set(revision, bySetup.set(setup, side));
    return side;
  }

  private readonly stop = (): void => {
    this.closing.abort(this.context.signal.reason ?? new StopError('interrupted', 'The run has ended.'));
    for (const child of this.launcher.running) child.end();
  };

  /** Children lead their own process groups, so a sudden exit would otherwise leave them running. */
  private readonly abandon = (): void => {
    this.stop();
    if (this.folder) rmSync(this.folder, REMOVAL);
  };
}
