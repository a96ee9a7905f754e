import { posix } from 'node:path';
import { stepsOf, type Trace, totalUsage } from '../schema/trace.js';
import { openWithinBudget } from './agent-budget.js';
import type { Host, HostContext, HostTrial, Session, TrialRequest } from './host.js';
import type { TrialFolder } from './process/trial-folder.js';
import { withRenderedPrompt } from './rendered-prompt.js';
import { checkStepCount } from './transcripts/read-transcript.js';
import { simulatedUser } from './user/simulated-user.js';
import { scriptedUser, type User } from './user/user.js';

/** The trace, on any host, of a skill or agent that should answer to `/name` and has no wrapper. */
function missingEntry({ target, settings }: TrialRequest): Trace | undefined {
  if (settings.surface !== 'slash' || target.command || !(target.skills || target.agent)) return undefined;
  const message = `Typing /${target.name} does nothing, because there is no commands/${target.name}.md. Add that wrapper, or change "surface".`;
  const usage = { inputTokens: 0, outputTokens: 0 };
  return { turns: [], skills: [], usage, seconds: 0, halt: { kind: 'no-entry', message } };
}

/** The turn loop of every host. It ends when the user has no more to say, or the agent halts or is stopped. */
async function converse(session: Session, user: User, { target }: HostTrial): Promise<Trace> {
  const { ownsTools } = target.spec.host.traits;
  let trace: Trace = { turns: [], skills: null, usage: { inputTokens: 0, outputTokens: 0 }, seconds: 0 };
  while (!trace.halt && !trace.stoppedAtTrigger) {
    const input = await user.next(trace.turns);
    if (input === undefined) break;
    const { turn, skills, usage, seconds, halt, stoppedAtTrigger } = await session.send(input, trace);
    trace = {
      turns: [...trace.turns, turn],
      skills: skills ? [...new Set([...(trace.skills ?? []), ...skills])] : trace.skills,
      usage: totalUsage([trace.usage, usage]),
      seconds: trace.seconds + seconds,
      ...(halt && { halt }),
      ...(stoppedAtTrigger && { stoppedAtTrigger }),
    };
    if (ownsTools) checkStepCount(stepsOf(trace).length);
  }
  return (await session.finish?.(trace)) ?? trace;
}

/** Runs `verify` for a trial whose workspace was in memory, by laying those files over a copy of the side. */
async function verifyInCopy(copy: TrialFolder, request: TrialRequest, trace: Trace): Promise<Trace> {
  // An absolute path is one that the model wrote outside the workspace.
  const written = Object.entries(trace.files ?? {}).filter(([path]) => !posix.isAbsolute(path));
  await copy.write(request.caseSpec.files);
  await copy.write(Object.fromEntries(written));
  return { ...trace, ...(await copy.verify(request, trace)) };
}

/** Runs one trial, ungraded. Rejects with a TrialError, a SideError or a StopError. */
export async function runTrial(host: Host, given: TrialRequest, context: HostContext): Promise<Trace> {
  const missing = missingEntry(given);
  if (missing) return missing;
  const request = await withRenderedPrompt(given, context.checkouts);
  const { target, control, caseSpec } = request;

  return context.checkouts.withCopy(target, async (makeCopy) => {
    let copying: Promise<TrialFolder> | undefined;
    const cleanUps: (() => Promise<void>)[] = [];
    const trial: HostTrial = {
      ...request,
      context,
      defer: (cleanUp) => void cleanUps.unshift(cleanUp),
      checkout() {
        copying ??= makeCopy().then(async (copy) => {
          if (control && host.traits.readsTarget) await copy.emptyTarget(target);
          return copy;
        });
        return copying;
      },
    };
    const user = caseSpec.user ? simulatedUser(trial, caseSpec.user) : scriptedUser(caseSpec);
    let trace: Trace;
    try {
      trace = await converse(await openWithinBudget(host, trial), user, trial);
    } finally {
      for (const cleanUp of cleanUps) await cleanUp();
    }
    if (copying) return (await copying).conclude(request, trace);
    return caseSpec.verify === undefined ? trace : verifyInCopy(await makeCopy(), request, trace);
  });
}
