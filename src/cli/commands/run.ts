import type { Io } from '../../core/environment.js';
import { plainJson, plainLine } from '../../core/escape.js';
import { previewGate } from '../../gate/dry-run.js';
import { runGate } from '../../gate/gate.js';
import { type SidesIn, selectionOf } from '../../gate/local-run.js';
import type { Git } from '../../git/git-command.js';
import { remoteDefaultOfCheckout, resolveLocalSides } from '../../git/local-sides.js';
import type { Sides } from '../../git/revision.js';
import type { GateOptions } from '../../plan/options.js';
import { parseShard } from '../../plan/shard.js';
import { type Preview, renderPreview } from '../../report/render/dry-run.js';
import type { Scrubbed } from '../../scrub/scrubbed.js';
import { checkFolder } from '../check-folder.js';
import { deliver, type TrialFlags, withGateOptions } from '../gate-run.js';

/** On the default branch, commits are in the baseline or in the change, by whether they were pushed. Either may surprise. */
async function baselineHint({ base, head, changes }: Sides, git: Git): Promise<string | undefined> {
  if (!base) return undefined;
  if (changes.length === 0)
    return 'Nothing differs from the baseline. Add --base HEAD~1 to judge the last commit, or --all to run every suite.';
  const remote = head.isWorkingTree && base.sha !== head.sha ? await remoteDefaultOfCheckout(git) : undefined;
  return (
    remote &&
    `The commits that are not yet on ${remote} count as part of the change. Add --base HEAD to judge only what is not committed.`
  );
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
    if (!flags.all && flags.base === undefined && !selectionOf(flags))
      hints.push(await baselineHint(sides, repository.git));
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
