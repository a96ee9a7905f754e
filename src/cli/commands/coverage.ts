import type { Io } from '../../core/environment.js';
import { plainJson, plainLine } from '../../core/escape.js';
import { previewCoverage, runCoverage, type SaveDrafts } from '../../gate/coverage.js';
import type { SidesIn } from '../../gate/local-run.js';
import { resolveLocalSides } from '../../git/local-sides.js';
import { openRepository } from '../../git/repository.js';
import { create, freePath } from '../../init/new-files.js';
import { SUITE_ENDING } from '../../init/suite-site.js';
import { renderCoverage, renderCoveragePreview } from '../../report/render/coverage.js';
import { writeCoverage } from '../../report/report-files.js';
import { coverageJson } from '../../schema/coverage.js';
import { checkFolder } from '../check-folder.js';
import { type TrialFlags, withGateOptions } from '../gate-run.js';
import { outFolder, usesColor } from '../io.js';

interface CoverageFlags extends TrialFlags {
  draft?: boolean;
  dryRun?: boolean;
}

/** The hint comes first, since the config that it is about holds the budget. */
function workingTree(io: Io): SidesIn {
  return async (repository) => {
    const sides = await resolveLocalSides(repository, { base: 'none' });
    const hint = await checkFolder(sides, repository.prefix);
    if (hint) io.stderr.write(`Hint: ${plainLine(hint)}\n`);
    return sides;
  };
}

async function draftSaver({ cwd, env }: Io): Promise<SaveDrafts> {
  const repository = await openRepository(cwd, env);
  await repository.close();
  return (stem, text) => {
    const path = freePath(repository.root, stem, SUITE_ENDING);
    const why = create(repository.root, { path, text });
    return why
      ? { fault: `${path}: ${why}. Mend that, and run this again to go on from the cache.` }
      : { path };
  };
}

/** It gives no verdict, so it exits with 0 whatever is guarded, and with 2 when anything but the budget cut it short. */
export async function coverage(targets: string[], flags: CoverageFlags, io: Io): Promise<number> {
  if (flags.dryRun) {
    const preview = await withGateOptions(workingTree(io), flags, io, (options) =>
      previewCoverage(options, targets, flags.draft),
    );
    io.stdout.write(flags.json ? `${plainJson(preview)}\n` : renderCoveragePreview(preview));
    return 0;
  }
  const save = flags.draft ? await draftSaver(io) : undefined;
  const found = await withGateOptions(workingTree(io), flags, io, (options) =>
    runCoverage(options, targets, save),
  );
  io.stdout.write(
    flags.json ? `${plainJson(coverageJson(found))}\n` : renderCoverage(found, { color: usesColor(io) }),
  );
  if (flags.out !== undefined) await writeCoverage(outFolder(io, flags.out), found);
  return found.errors.length > 0 || (found.stop && found.stop.kind !== 'budget') ? 2 : 0;
}
