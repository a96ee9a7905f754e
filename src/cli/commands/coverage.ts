import { resolve } from 'node:path';
import type { Io } from '../../core/environment.js';
import { plainJson } from '../../core/escape.js';
import { previewCoverage, runCoverage } from '../../gate/coverage.js';
import { createIgnoredFolder, type SidesIn } from '../../gate/local-run.js';
import { resolveLocalSides } from '../../git/local-sides.js';
import { renderCoverage, renderCoveragePreview } from '../../report/render/coverage.js';
import { writeCoverage } from '../../report/report-files.js';
import { coverageJson } from '../../schema/coverage.js';
import { type TrialFlags, withGateOptions } from '../gate-run.js';
import { usesColor } from '../io.js';

interface CoverageFlags extends TrialFlags {
  dryRun?: boolean;
}

const workingTree: SidesIn = (repository) => resolveLocalSides(repository, { base: 'none' });

/** It gives no verdict, so it exits with 0 whatever is guarded, and with 2 when anything but the budget cut it short. */
export async function coverage(targets: string[], flags: CoverageFlags, io: Io): Promise<number> {
  if (flags.dryRun) {
    const preview = await withGateOptions(workingTree, flags, io, (options) =>
      previewCoverage(options, targets),
    );
    io.stdout.write(flags.json ? `${plainJson(preview)}\n` : renderCoveragePreview(preview));
    return 0;
  }
  const found = await withGateOptions(workingTree, flags, io, (options) => runCoverage(options, targets));
  io.stdout.write(
    flags.json ? `${plainJson(coverageJson(found))}\n` : renderCoverage(found, { color: usesColor(io) }),
  );
  if (flags.out !== undefined) {
    const folder = resolve(io.cwd, flags.out);
    createIgnoredFolder(folder);
    await writeCoverage(folder, found);
  }
  return found.errors.length > 0 || (found.stop && found.stop.kind !== 'budget') ? 2 : 0;
}
