import { CrashError } from '../../core/errors.js';
import { listOf } from '../../core/wording.js';
import { anyNameMatches } from '../../match/expectation.js';
import { type Halt, totalUsage } from '../../schema/trace.js';
import { CUT_OFF } from '../halts.js';
import type { HostTrial, Session, TurnResult } from '../host.js';
import { withOutput } from '../process/child.js';
import type { CommandResult } from '../process/shell.js';
import { filledHistory } from '../variables.js';
import { answerAmong } from './answer.js';
import { Halted } from './calls.js';
import { gatewayEnvironment } from './environment.js';
import { Relay, type RelayContext } from './relay.js';
import { type Server, startServer } from './server.js';

export interface GatewayOptions {
  command: string;
  /** Globs. */
  realTools: string[];
}

/** Linux starts no program that has a variable of 128 KiB. A longer message is on standard input alone. */
const LONGEST_VARIABLE_BYTES = 120_000;

/** Why the traffic does not show how the agent deals with the message, if it does not. That must never read as "no calls". */
function blindSpotOf(
  { usages, requests, said }: Relay,
  { unserved }: Server,
  exitCode: number,
): string | undefined {
  if (exitCode !== 0) {
    if (unserved.size > 0)
      return `exited with code ${exitCode} after it asked for ${listOf([...unserved])}, which the gateway does not serve.`;
    return usages.length > 0
      ? undefined
      : `exited with code ${exitCode} before it had a reply from a model. Its message is on standard input and in $STEPGATE_INPUT.`;
  }
  if (usages.length === 0) {
    return (
      'made no model call through the gateway. It must read its message from standard input or $STEPGATE_INPUT, wait ' +
      'for the reply, and let its SDK take OPENAI_BASE_URL or ANTHROPIC_BASE_URL from the environment. A base URL in ' +
      "its code or in a .env file, and another vendor's API, go round the gateway, and the agent's real tools may then have run."
    );
  }
  if (!requests.some(({ holdsInput }) => holdsInput)) {
    return "never sent the case's message to the model as a user message. Have it read that from standard input or $STEPGATE_INPUT, and send it as it is or within its own words.";
  }
  const acting = requests.filter(({ hasTools }) => hasTools);
  const lacksPast = acting.length > 0 && !acting.some(({ holdsInput }) => holdsInput);
  if (!lacksPast || said.history.length + said.turns.length === 0) return undefined;
  return 'reworded the message for the request that has its tools, so the earlier turns could not be placed there. Give it cases of one turn, or use "host: {command: …}".';
}

function turnOf(relay: Relay, { exitCode, stdout, stderr, seconds }: CommandResult, stop?: Halt): TurnResult {
  const answer = answerAmong(relay.candidates(), relay.said.input, stdout.toString());
  const crash: Halt = { kind: 'crash', message: withOutput(`It exited with code ${exitCode}.`, stderr) };
  return {
    turn: { input: relay.said.input, steps: relay.calls.steps, output: answer?.text ?? '' },
    usage: totalUsage(relay.usages),
    seconds: Math.max(0, seconds - relay.secondsLost),
    halt: stop ?? (answer?.cutOff ? CUT_OFF : exitCode === 0 ? undefined : crash),
  };
}

/** The command runs once a turn, in one private copy of its side. */
export async function openGateway(
  trial: HostTrial,
  { command, realTools }: GatewayOptions,
): Promise<Session> {
  const { caseSpec, settings, model } = trial;
  const label = `The agent "${command}"`;
  const copy = await trial.checkout();
  await copy.write(caseSpec.files);
  const context: RelayContext = {
    trial,
    isReal: (tool) => anyNameMatches(realTools, tool),
    exchanges: [],
    callIds: new Set(),
  };
  return {
    async send(input, { turns, seconds }) {
      const relay = new Relay(context, { history: filledHistory(caseSpec), turns, input });
      const server = await startServer({
        reply: (request) => relay.reply(request),
        fail(error) {
          if (relay.isOver) return;
          relay.end(error);
          void copy.endAll();
        },
      });
      const fitsVariable = Buffer.byteLength(input) <= LONGEST_VARIABLE_BYTES && !input.includes('\0');
      const result = await copy
        .run(command, {
          role: 'tool',
          label,
          env: {
            ...gatewayEnvironment(server.url, trial.context),
            ...(fitsVariable && { STEPGATE_INPUT: input }),
            ...(model && { STEPGATE_MODEL: model.name }),
          },
          input: `${input}\n`,
          timeoutSeconds: settings.timeoutSeconds,
          spentSeconds: seconds,
        })
        .finally(() => {
          relay.end();
          server.close();
        });
      if (relay.fault instanceof Halted) return turnOf(relay, result, relay.fault.halt);
      if (relay.fault) throw relay.fault;
      const blindSpot = blindSpotOf(relay, server, result.exitCode);
      // An agent that ended well would do the same again.
      if (blindSpot)
        throw new CrashError(withOutput(`${label} ${blindSpot}`, result.output), result.exitCode !== 0);
      return turnOf(relay, result);
    },
  };
}
