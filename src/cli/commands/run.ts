import type { Io } from '../../core/environment.js';
import { InputError } from '../../core/errors.js';
import { plainJson, plainLine } from '../../core/escape.js';
import { previewGate } from '../../gate/dry-run.js';
import { runGate } from '../../gate/gate.js';
import { type SidesIn, selectionOf } from '../../gate/local-run.js';
import { resolveLocalSides } from '../../git/local-sides.js';
import { childOf, folderOf } from '../../git/repo-path.js';
import type { Revision, Sides } from '../../git/revision.js';
import type { GateOptions } from '../../plan/options.js';
import { parseShard } from '../../plan/shard.js';
import { type Preview, renderPreview } from '../../report/render/dry-run.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { CONFIG_NAMES, holdsCasesByName } from '../../suite/file-names.js';
import { deliver, type TrialFlags, withGateOptions } from '../gate-run.js';

async function nearestConfig(head: Revision, folder: string): Promise<string | undefined> {
  for (const path of CONFIG_NAMES.map((name) => childOf(folder, name))) {
    if ((await head.resolve(path)) !== undefined) return path;
  }
  return folder === '' ? undefined : nearestConfig(head, folderOf(folder));
}

function wayUp(from: string, to: string): string {
  const depth = (folder: string): number => (folder === '' ? 0 : folder.split('/').length);
  return `\`cd ${'../'.repeat(depth(from) - depth(to)).slice(0, -1)}\``;
}

/**
 * A run sees only the folder that it starts in. From one that holds neither a suite nor a change it
 * would pass whatever was broken elsewhere, so that is refused. A config further up gets a hint.
 */
export async function checkFolder({ head, changes }: Sides, folder: string): Promise<string | undefined> {
  if (folder === '') return undefined;
  const config = await nearestConfig(head, folder);
  const home = folderOf(config ?? '');
  if (home === folder) return undefined;
  const isChanged = changes.some(({ path, from }) => [path, from].some((at) => at?.startsWith(`${folder}/`)));
  if (
    !isChanged &&
    !(await head.list(folder)).some(holdsCasesByName) &&
    (await head.paths()).some(holdsCasesByName)
  ) {
    throw new InputError(
      `stepgate looks only in the folder that it runs in, and ${folder} has no stepgate.yaml, no *.eval.yaml and no change. Run ${wayUp(folder, home)} first, or \`stepgate init\` to gate this folder.`,
    );
  }
  return (
    config &&
    `${config} was not read, because this ran in ${folder}. To use it, run ${wayUp(folder, home)} first.`
  );
}

/** For an edit that was committed to the default branch, and so is already in the baseline. */
function sameSidesHint({ base, changes }: Sides): string | undefined {
  if (!base || changes.length > 0) return undefined;
  return 'Nothing differs from the baseline. Add --base HEAD~1 to judge the last commit, or --all to run every suite.';
}

interface RunFlags extends TrialFlags {
  base?: string;
  head?: string;
  all?: boolean;
  shard?: string;
  dryRun?: boolean;
}

function printPreview(preview: Scrubbed<Preview>, { json, base }: RunFlags, io: Io): number {
  io.stdout.write(json ? `${plainJson(preview)}\n` : renderPreview(preview, base));
  return preview.isOverBudget ? 2 : 0;
}

export async function run(flags: RunFlags, io: Io): Promise<number> {
  const hints: (string | undefined)[] = [];
  const sidesIn: SidesIn = async (repository) => {
    const sides = await resolveLocalSides(repository, flags);
    hints.push(await checkFolder(sides, repository.prefix));
    if (!flags.all && flags.base === undefined && !selectionOf(flags)) hints.push(sameSidesHint(sides));
    return sides;
  };
  const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
  const perform = <T>(use: (options: GateOptions) => Promise<T>): Promise<T> =>
    withGateOptions(sidesIn, flags, io, (options) => use({ ...options, all: flags.all, shard }));
  const exitCode = flags.dryRun
    ? printPreview(await perform(previewGate), flags, io)
    : await deliver(await perform(runGate), flags, io);
  for (const hint of hints) if (hint && !flags.json) io.stderr.write(`Hint: ${plainLine(hint)}\n`);
  return exitCode;
}
