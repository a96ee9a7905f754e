import { type Renaming, renameInReport } from '../../compare/renaming.js';
import { resolveArguments } from '../../compare/sides.js';
import type { Io } from '../../core/environment.js';
import { runGate } from '../../gate/gate.js';
import type { SidesIn } from '../../gate/local-run.js';
import { deliver, type TrialFlags, withGateOptions } from '../gate-run.js';

interface CompareFlags extends TrialFlags {
  suite?: string;
}

export async function compare(a: string, b: string, flags: CompareFlags, io: Io): Promise<number> {
  let renaming: Renaming | undefined;
  const sidesIn: SidesIn = async (repository) => {
    const resolved = await resolveArguments(repository, [a, b], flags.suite, io.cwd);
    renaming = resolved.renaming;
    return resolved.sides;
  };
  const command = ['compare', a, b, ...(flags.suite === undefined ? [] : ['--suite', flags.suite])];
  const report = await withGateOptions(sidesIn, flags, io, (options) =>
    runGate({ ...options, command, isComparison: true, all: true }),
  );
  return deliver(renaming ? renameInReport(report, renaming) : report, flags, io);
}
