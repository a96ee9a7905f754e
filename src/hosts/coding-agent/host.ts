import { posix } from 'node:path';
import { z } from 'zod';
import { TrialError } from '../../core/errors.js';
import { decodeText } from '../../core/text.js';
import { type Trace, type Usage, usageFrom } from '../../schema/trace.js';
import { anyText, map } from '../../suite/schema/values.js';
import { argumentsAfter, commandArguments, commandOf, isNameImplied } from '../built-in/slash-command.js';
import type { Host, HostTrial, Session, TrialRequest } from '../host.js';
import { SHOWN_WORKSPACE, type TrialFolder, withStableNames } from '../process/trial-folder.js';
import { printedJson, type TranscriptFormat, transcriptOf } from '../transcripts/read-transcript.js';
import { eventsIn } from '../transcripts/transcript.js';
import { filledInstructions } from '../variables.js';
import { CLAUDE_CODE } from './claude-code.js';
import { CODEX } from './codex.js';
import { type CodingAgent, type Invocation, refuseUnsupported, stopIfFinal } from './coding-agent.js';
import { Home } from './home.js';
import { Stash, withheldPaths } from './withheld-files.js';

/** A coding agent's steps name more than the workspace: its home, its scratch files and its session. */
function withStablePaths(trace: Trace, copy: TrialFolder, session: string | undefined): Trace {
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

function systemTextOf({ target, control, caseSpec }: TrialRequest): string {
  if (control || (target.type !== 'prompt' && target.type !== 'agent')) return '';
  return target.spec.ref.kind === 'render' ? target.instructions : filledInstructions(target, caseSpec.vars);
}

/** A file that the program would read where it lies stays there. Any other becomes the user's own. */
async function placeInstructions(agent: CodingAgent, trial: HostTrial, home: Home): Promise<void> {
  const { target, control, context } = trial;
  const copy = await trial.checkout();
  const isReadInPlace = target.label === posix.join(context.directory, agent.instructions.workspace);
  if (control || !isReadInPlace) await copy.emptyTarget(target);
  if (!control && !isReadInPlace) await home.write(agent.instructions.home, target.instructions);
}

/** The arguments of a turn that invokes the target by its name. Undefined for any other turn. */
function invokedWith(trial: HostTrial, input: string, index: number): string | undefined {
  const command = commandOf(trial);
  if (command) return commandArguments(trial, command, input, index);
  const skill = trial.target.skills?.own;
  if (!skill) return undefined;
  const isImplied = index === 0 && isNameImplied(trial.caseSpec, skill);
  return argumentsAfter(skill.name, input) ?? (isImplied ? input : undefined);
}

/** What the user would type for a turn. Where that invokes the target, the control gets the arguments alone. */
async function wordTurn(
  trial: HostTrial,
  invocation: Invocation,
  input: string,
  index: number,
): Promise<string> {
  const { target, control } = trial;
  const typed = invokedWith(trial, input, index);
  if (typed === undefined) return input;
  return control ? typed || target.name : invocation.wordInvocation(typed);
}

/** A resumed session reports its earlier turns again, unless that would leave this one less than `ownInput`. */
function turnUsage(reported: Usage, before: Usage, ownInput = 0): Usage {
  const added = usageFrom((key) => Math.max(0, (reported[key] ?? 0) - (before[key] ?? 0)));
  return added.inputTokens >= ownInput ? added : reported;
}

/** Installs the target in the program's home, beside a private copy of the side. */
async function openCodingAgent(
  agent: CodingAgent,
  format: TranscriptFormat,
  trial: HostTrial,
  args: readonly string[],
): Promise<Session> {
  const { target, caseSpec, settings, context } = trial;
  refuseUnsupported(agent, trial);
  const access = agent.environment(context);
  const withheld = await withheldPaths(target, context);
  const copy = await trial.checkout();
  const stash = new Stash(copy);
  trial.defer(() => stash.discard());
  await stash.take(withheld);
  const home = new Home(copy, trial, (path) => stash.locate(path));
  if (target.type === 'instructions') await placeInstructions(agent, trial, home);
  await copy.write(caseSpec.files);
  const system = systemTextOf(trial);
  const invocation = await agent.prepare({ request: trial, home, root: copy.root, system, args });
  // A variable that the policy lets through must not lead back to the user's own configuration.
  const env = { ...access, CLAUDE_CONFIG_DIR: home.pathOf('.claude'), CODEX_HOME: home.pathOf('.codex') };

  let id: string | undefined;
  return {
    async send(input, soFar) {
      if (soFar.turns.length > 0 && !id)
        throw new TrialError(`${agent.name} named no session to resume.`, false);
      const message = await wordTurn(trial, invocation, input, soFar.turns.length);
      const result = await copy.run([agent.program, ...invocation.argumentsFor(id)], {
        role: 'tool',
        label: agent.name,
        env,
        input: message,
        timeoutSeconds: settings.timeoutSeconds,
        spentSeconds: soFar.seconds,
      });
      const events = eventsIn(printedJson(decodeText(result.stdout)));
      stopIfFinal(agent, result, events);
      const { steps, output, skills, usage, requests, halt } = transcriptOf(result, format, agent.name);
      id = agent.sessionIn(events);
      return {
        turn: { input, steps, output },
        skills: [...invocation.invokedBy(message, events), ...(skills ?? [])],
        usage: usage && soFar.usage ? turnUsage(usage, soFar.usage, agent.ownInputIn?.(events)) : usage,
        requests,
        seconds: result.seconds,
        halt,
      };
    },
    async finish(trace) {
      if (caseSpec.verify !== undefined) await stash.giveBack();
      return withStablePaths(trace, copy, id);
    },
  };
}

const options = map({
  args: z.array(anyText).default([]).describe('More arguments for the program.'),
}).nullish();

/** Runs the real program. Its kind is also the format of its transcripts. */
function codingAgentHost(
  kind: TranscriptFormat,
  agent: CodingAgent,
): Host<{ args: string[] }, Record<string, typeof options>> {
  return {
    kind,
    traits: { runsCode: true, ownsTools: true, ownsModel: true, readsTarget: false },
    schema: { [kind]: options.describe(`Runs ${agent.name}.`) },
    hasDefaults: true,
    read: (written) => ({ args: written[kind]?.args ?? [] }),
    open: (trial, { args }) => openCodingAgent(agent, kind, trial, args),
  };
}

export const CLAUDE_CODE_HOST = codingAgentHost('claude-code', CLAUDE_CODE);
export const CODEX_HOST = codingAgentHost('codex', CODEX);
