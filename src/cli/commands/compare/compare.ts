import { resolve } from 'node:path';
import { InputError } from '../../../core/errors.js';
import { runGate } from '../../../gate/gate.js';
import type { Repository } from '../../../git/repository.js';
import type { Sides } from '../../../git/revision.js';
import type { TrialFlags } from '../../flags.js';
import { deliver, withGateOptions } from '../../gate-run.js';
import type { Io } from '../../io.js';
import { findCandidate } from './candidates.js';
import { type Renaming, renameInReport, sidesOfFiles } from './sides-of-files.js';

export interface CompareFlags extends TrialFlags {
  suite?: string;
}

async function resolveArguments(
  repository: Repository,
  names: [string, string],
  { suite }: CompareFlags,
  { cwd }: Io,
): Promise<{ sides: Sides; renaming?: Renaming }> {
  const [a, b] = await Promise.all(
    names.map(async (name) => {
      const file = await findCandidate(name, cwd, repository.root);
      const commit = await repository.history.findCommit(name);
      if (!file && !commit) throw new InputError(`"${name}" is not a file, a skill folder or a revision.`);
      return { name, file, commit };
    }),
  );
  if (a?.file && b?.file) {
    if (a.commit && b.commit && suite === undefined) {
      throw new InputError(
        `"${a.name}" and "${b.name}" name both paths and revisions. ` +
          `Write ./${a.name} for the path, or ${a.name}~0 for the revision.`,
      );
    }
    return sidesOfFiles(repository, a.file, b.file, suite && resolve(cwd, suite));
  }
  if (!a?.commit || !b?.commit) {
    const [path, revision] = a?.file ? names : names.toReversed();
    throw new InputError(`"${path}" is a path and "${revision}" is a revision. Give two of a kind.`);
  }
  if (suite !== undefined) {
    throw new InputError(
      '--suite goes with two files. Two revisions run every suite; narrow them with --case.',
    );
  }
  return {
    sides: await repository.sides(await repository.revision(a.commit), await repository.revision(b.commit)),
  };
}

export async function compare(a: string, b: string, flags: CompareFlags, io: Io): Promise<number> {
  let renaming: Renaming | undefined;
  const sidesIn = async (repository: Repository): Promise<Sides> => {
    const resolved = await resolveArguments(repository, [a, b], flags, io);
    renaming = resolved.renaming;
    return resolved.sides;
  };
  const command = ['compare', a, b, ...(flags.suite === undefined ? [] : ['--suite', flags.suite])];
  const report = await withGateOptions(sidesIn, flags, io, (options) =>
    runGate({ ...options, command, all: true }),
  );
  return deliver(renaming ? renameInReport(report, renaming) : report, flags, io);
}
