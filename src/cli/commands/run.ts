import type { SidesIn } from '../../gate/local/local-run.js';
import { parseShard } from '../../gate/shards/shard.js';
import { resolveLocalSides } from '../../git/local-sides.js';
import { plainJson, plainLine } from '../../report/escape.js';
import { checkFolder, sameSidesHint } from '../bearings.js';
import type { TrialFlags } from '../flags.js';
import { gateAndDeliver, withGateOptions } from '../gate-run.js';
import type { Io } from '../io.js';

export interface RunFlags extends TrialFlags {
  base?: string;
  head?: string;
  all?: boolean;
  shard?: string;
  dryRun?: boolean;
}

async function gateOrPreview(sidesIn: SidesIn, flags: RunFlags, io: Io): Promise<number> {
  const selection = {
    all: flags.all,
    shard: flags.shard === undefined ? undefined : parseShard(flags.shard),
  };
  if (!flags.dryRun) return gateAndDeliver(sidesIn, flags, io, selection);

  const { previewGate } = await import('../../gate/preview.js');
  const { renderPreview } = await import('../../report/preview.js');
  const preview = await withGateOptions(sidesIn, flags, io, (options) =>
    previewGate({ ...options, ...selection }),
  );
  io.stdout.write(flags.json ? `${plainJson(preview)}\n` : renderPreview(preview));
  return preview.isOverBudget ? 2 : 0;
}

export async function run(flags: RunFlags, io: Io): Promise<number> {
  const hints: (string | undefined)[] = [];
  const sidesIn: SidesIn = async (repository) => {
    const sides = await resolveLocalSides(repository, flags);
    hints.push(await checkFolder(sides, repository.prefix));
    if (!flags.all && flags.base === undefined) hints.push(sameSidesHint(sides));
    return sides;
  };
  const exitCode = await gateOrPreview(sidesIn, flags, io);
  for (const hint of hints) if (hint && !flags.json) io.stderr.write(`Hint: ${plainLine(hint)}\n`);
  return exitCode;
}
