import { posix } from 'node:path';
import { TrialError } from '../../core/errors.js';
import { decodeText } from '../../core/text.js';
import { type Trace, totalUsage, type Usage } from '../../schema/trace.js';
import type { HostSpec } from '../../suite/suite.js';
import type { HostContext, TrialRequest } from '../host.js';
import type { Checkouts } from '../process/checkouts.js';
import { transcriptOf } from '../process/printed-transcript.js';
import { SHOWN_WORKSPACE, type TrialFolder, withStableNames } from '../process/trial-folder.js';
import { checkStepCount, printedJson } from '../transcripts/read-transcript.js';
import { eventsIn } from '../transcripts/transcript.js';
import { filledInstructions, fillVariables } from '../variables.js';
import { CLAUDE_CODE } from './claude-code.js';
import { CODEX } from './codex.js';
import { type CodingAgent, refuseUnsupported, type Session, stopIfFinal } from './coding-agent.js';
import { Home } from './home.js';
import { Stash, withheldPaths } from './withheld-files.js';

/** A coding agent's steps name more than the workspace: its home, its scratch files and its session. */
export function withStablePaths(trace: Trace, copy: TrialFolder, session: string | undefined): Trace {
  return withStableNames(trace, [
    [copy.cwd, SHOWN_WORKSPACE],
    [copy.root, '/repository'],
    [copy.home, '~'],
    [copy.temp, '/tmp'],
    [copy.folder, '/trial'],
    // Claude Code names its folders for a project in this way.
    [copy.cwd.replace(/[^a-zA-Z0-9]/g, '-'), '-workspace'],
    ...(session ? [[session, 'session'] as const] : []),
  ]);
}

type Host = Extract<HostSpec, { kind: 'claude-code' | 'codex' }>;

interface AgentTrial {
  context: HostContext;
  request: TrialRequest;
  agent: CodingAgent;
  copy: TrialFolder;
}

const AGENTS = { 'claude-code': CLAUDE_CODE, codex: CODEX };

function systemTextOf({ target, control, caseSpec }: TrialRequest): string {
  if (control || (target.type !== 'prompt' && target.type !== 'agent')) return '';
  return target.spec.ref.kind === 'render' ? target.instructions : filledInstructions(target, caseSpec.vars);
}

/** A file that the program would read where it lies stays there. Any other becomes the user's own. */
async function placeInstructions({ context, request, agent, copy }: AgentTrial, home: Home): Promise<void> {
  const { target, control } = request;
  const isReadInPlace = target.label === posix.join(context.directory, agent.instructions.workspace);
  if (control || !isReadInPlace) await copy.emptyTarget(target);
  if (!control && !isReadInPlace) await home.write(agent.instructions.home, target.instructions);
}

const since = (before: Usage, total: Usage): Usage => ({
  inputTokens: Math.max(0, total.inputTokens - before.inputTokens),
  outputTokens: Math.max(0, total.outputTokens - before.outputTokens),
});

async function converse(
  { context, request, agent, copy }: AgentTrial,
  session: Session,
  { format, env }: { format: Host['kind']; env: Record<string, string> },
): Promise<Trace> {
  const { caseSpec, settings, model } = request;
  const trace: Trace = { turns: [], skills: [], usage: { inputTokens: 0, outputTokens: 0 }, seconds: 0 };
  let id: string | undefined;
  for (const [index, turn] of caseSpec.turns.entries()) {
    if (index > 0 && !id) throw new TrialError(`${agent.name} named no session to resume.`, false);
    const input = fillVariables(turn.input, caseSpec.vars);
    const message = await session.wordTurn(input, index);
    const outcome = await copy.run([agent.program, ...session.argumentsFor(id)], {
      role: 'tool',
      label: agent.name,
      env,
      input: message,
      timeoutSeconds: settings.timeoutSeconds,
      spentSeconds: trace.seconds,
    });
    const events = eventsIn(printedJson(decodeText(outcome.stdout)));
    stopIfFinal(agent, outcome, events);
    const { steps, output, skills, usage, halt } = transcriptOf(outcome, format, agent.name);
    const spent = usage && trace.usage && agent.hasRunningUsage ? since(trace.usage, usage) : usage;
    if (spent) context.client.charge(spent, model);

    id = agent.sessionIn(events);
    trace.turns.push({ input, steps, output });
    trace.skills = [
      ...new Set([trace.skills ?? [], session.invokedBy(message, events), skills ?? []].flat()),
    ];
    trace.usage = totalUsage([trace.usage, spent]);
    trace.seconds += outcome.seconds;
    checkStepCount(trace.turns.reduce((sum, done) => sum + done.steps.length, 0));
    if (halt) return withStablePaths({ ...trace, halt }, copy, id);
  }
  return withStablePaths(trace, copy, id);
}

/** Runs the real Claude Code or Codex in a private copy of the side, with the target installed in its home. */
export async function runCodingAgent(
  context: HostContext,
  checkouts: Checkouts,
  request: TrialRequest,
  host: Host,
): Promise<Trace> {
  const agent = AGENTS[host.kind];
  refuseUnsupported(agent, request);
  const { env, prepare } = agent.access(context);
  const system = systemTextOf(request);
  const withheld = await withheldPaths(request.target, context.directory);

  return checkouts.withCopy(request.target, async (copy) => {
    const trial = { context, request, agent, copy };
    const stash = new Stash(copy);
    try {
      await stash.take(withheld);
      const home = new Home(copy, request, (path) => stash.locate(path));
      if (request.target.type === 'instructions') await placeInstructions(trial, home);
      await copy.write(request.caseSpec.files);
      const session = await prepare({ request, home, root: copy.root, system, args: host.args });
      // A variable that the policy lets through must not lead back to the user's own configuration.
      const homes = { CLAUDE_CONFIG_DIR: home.pathOf('.claude'), CODEX_HOME: home.pathOf('.codex') };
      const trace = await converse(trial, session, { format: host.kind, env: { ...env, ...homes } });
      if (request.caseSpec.verify !== undefined) await stash.giveBack();
      return await copy.conclude(request, trace);
    } finally {
      await stash.discard();
    }
  });
}
