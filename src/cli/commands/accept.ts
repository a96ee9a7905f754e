import { type CaseDecision, draftAcceptance } from '../../accept/accept.js';
import type { Io } from '../../core/environment.js';
import { InputError, StopError } from '../../core/errors.js';
import { plainLine, plainText } from '../../core/escape.js';
import { count } from '../../core/wording.js';
import { runGate } from '../../gate/gate.js';
import type { SidesIn } from '../../gate/local-run.js';
import { resolveLocalSides } from '../../git/local-sides.js';
import type { Repository } from '../../git/repository.js';
import { openContext } from '../../plan/context.js';
import type { Report } from '../../schema/report.js';
import type { GatePolicy } from '../../suite/config.js';
import { checkFolder } from '../check-folder.js';
import { deliver, type TrialFlags, withGateOptions } from '../gate-run.js';
import { scrubberOf } from '../io.js';

interface AcceptFlags extends TrialFlags {
  base?: string;
  head?: string;
  all?: boolean;
  knownFailing?: string;
}

function summaryOf(decisions: readonly CaseDecision[], report: Report, gate: GatePolicy): string {
  const accepted = decisions.filter(({ isAccepted }) => isAccepted).length;
  const left = decisions.length - accepted;
  if (decisions.length === 0) {
    return `Nothing to accept: no case blocks, and the verdict is ${report.verdict}. ${report.reasons[0]}`;
  }
  if (accepted === 0) return 'Nothing was written.';
  const strict =
    (gate.changedExpectations === 'fail' && 'changed_expectations: fail') ||
    (gate.failOn === 'flag' && 'fail_on: flag');
  return [
    `Accepted ${count(accepted, 'case')}${left > 0 ? `, and left ${left}` : ''}. Read the diff, and commit it with your change.`,
    strict ? `Under "${strict}", the gate may still block it.` : 'The gate will flag it for a reviewer.',
  ].join(' ');
}

/** 0 when no case is left that blocks, 1 when one is, and 2 when the gate could not tell. */
export async function accept(flags: AcceptFlags, io: Io): Promise<number> {
  let opened: Repository | undefined;
  const sidesIn: SidesIn = async (repository) => {
    opened = repository;
    const sides = await resolveLocalSides(repository, { base: flags.base });
    await checkFolder(sides, repository.prefix);
    const named = flags.head === undefined ? undefined : await repository.revision(flags.head);
    if (!named || (await named.treeId()) === (await sides.head.treeId())) return sides;
    throw new InputError(
      `accept edits the working tree, which differs from ${flags.head}. Check that out, or leave out --head.`,
    );
  };
  const outcome = await withGateOptions(sidesIn, flags, io, async (options) => {
    const sides = await options.sides();
    const report = await runGate({ ...options, all: flags.all, provesAll: true });
    if (!opened || report.stop || report.verdict === 'ERROR') return { report };
    const { policy } = (await openContext(options, sides)).settings;
    const scrubber = scrubberOf(io, policy);
    const tree = { root: opened.root, head: sides.head, now: await opened.workingTree() };
    const { draft, decisions } = await draftAcceptance({
      report,
      tree,
      scrubber,
      knownFailing: flags.knownFailing,
    });
    const shown = await scrubber.scrub({
      diff: draft.diff(),
      decisions,
      summary: summaryOf(decisions, report, policy.gate),
    });
    if (io.signal.aborted) throw new StopError('interrupted', 'Interrupted. Nothing was written.');
    draft.write();
    return { report, shown };
  });

  const { report, shown } = outcome;
  if (!shown) {
    await deliver(report, {}, io);
    io.stderr.write('stepgate: Nothing was accepted, because the run could not be evaluated.\n');
    return 2;
  }
  const { diff, decisions, summary } = shown;
  const lines = decisions.map(
    ({ suite, name, isAccepted, message }) =>
      `${isAccepted ? 'Accepted' : 'Not accepted'}: ${name} (${suite}). ${message}`,
  );
  const hasBroadDrop = report.broadDrops.some(({ proved }) => proved);
  if (hasBroadDrop)
    lines.push('Not accepted: a broad drop across many cases, which no edit to one case records.');
  io.stdout.write(`${diff && `${plainText(diff)}\n`}${[...lines, summary].map(plainLine).join('\n')}\n`);
  const isBlocked =
    decisions.length === 0 ? report.verdict === 'FAIL' : decisions.some(({ isAccepted }) => !isAccepted);
  return isBlocked || hasBroadDrop ? 1 : 0;
}
