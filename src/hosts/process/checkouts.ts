import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { chmod, mkdir, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { anySignal } from '../../core/async.js';
import { InputError, messageOf, SideError, StopError, TrialError } from '../../core/errors.js';
import type { Revision } from '../../git/revision.js';
import { perRevision } from '../../target/layout.js';
import type { Target } from '../../target/target.js';
import { withOutput } from './child.js';
import type { ProcessContext } from './environment.js';
import { FOLDERS, Shell } from './shell.js';
import { copySnapshot, readSnapshot, type Snapshot } from './snapshot.js';
import { TrialFolder } from './trial-folder.js';

const SETUP_MINUTES = 30;

function foldersOf(files: readonly string[]): Set<string> {
  const folders = new Set<string>(Object.values(FOLDERS));
  for (const file of files) {
    let folder = dirname(join(FOLDERS.files, file));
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
async function prepareSide(shell: Shell, revision: Revision, setup: string): Promise<Snapshot> {
  const { root, home, temp } = shell;
  for (const folder of [root, home, temp]) await mkdir(folder, { recursive: true });
  await revision.checkout(root);
  await mkdir(shell.cwd, { recursive: true });
  if (setup !== '') {
    await runSetup(shell, setup);
    await rm(temp, { recursive: true, force: true });
    await mkdir(temp);
  }
  return readSnapshot(shell.folder, foldersOf(await revision.paths()));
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

/** The set-up checkouts of one run, and every process and folder that is made from them. */
export class Checkouts {
  private folder: string | undefined;
  private readonly trials = new Set<Promise<unknown>>();
  private readonly closing = new AbortController();
  /** Its signal also aborts on closing, which ends every child. */
  private readonly context: ProcessContext;
  private serial = 0;

  /** `announce` is awaited before each `setup` command. */
  constructor(
    context: ProcessContext,
    private readonly announce?: (command: string, revision: Revision) => Promise<void>,
  ) {
    this.context = { ...context, signal: anySignal(context.signal, this.closing.signal) };
    process.on('exit', this.abandon);
  }

  /** Lends `work` a private copy of the target's side, should it ask for one. Afterwards nothing of it is left. */
  async withCopy<T>(target: Target, work: (makeCopy: () => Promise<TrialFolder>) => Promise<T>): Promise<T> {
    this.context.signal.throwIfAborted();
    const trial = this.lend(target, work);
    this.trials.add(trial);
    return trial.finally(() => this.trials.delete(trial));
  }

  async close(): Promise<void> {
    this.stop();
    await Promise.allSettled(this.trials);
    if (this.folder) await remove(this.folder);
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
      const snapshot = await this.snapshotOf(original, spec.setup ?? '');
      const copy = new TrialFolder(this.context, this.newFolder('t'), snapshot);
      copies.push(copy);
      await copySnapshot(snapshot, copy.folder);
      await copy.replace(overlays);
      return copy;
    };
    try {
      return await work(makeCopy);
    } catch (error) {
      if (this.folder) this.context.signal.throwIfAborted();
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      // A full disk or too many open files is no bug and no failed case.
      throw new TrialError(`The trial's files could not be prepared: ${error.message}`);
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

  private readonly snapshotOf = perRevision(async (revision, setup) => {
    const shell = new Shell(this.context, this.newFolder('s'));
    if (setup !== '') await this.announce?.(setup, revision);
    return prepareSide(shell, revision, setup);
  });

  private stop(): void {
    this.closing.abort(new StopError('interrupted', 'The run has ended.'));
  }

  /** Children lead their own process groups, so a sudden exit would otherwise leave them running. */
  private readonly abandon = (): void => {
    this.stop();
    if (this.folder) rmSync(this.folder, REMOVAL);
  };
}
