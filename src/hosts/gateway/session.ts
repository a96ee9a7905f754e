import { CrashError, type TrialError } from '../../core/errors.js';
import { anyNameMatches } from '../../match/expectation.js';
import { type Halt, totalUsage } from '../../schema/trace.js';
import { CUT_OFF } from '../halts.js';
import type { HostTrial, Session, TurnResult } from '../host.js';
import { withOutput } from '../process/child.js';
import type { CommandResult } from '../process/shell.js';
import { filledHistory } from '../prompt.js';
import { answerAmong } from './answer.js';
import type { Said } from './conversation.js';
import { gatewayEnvironment } from './environment.js';
import { Halted, Relay, type RelayContext } from './relay.js';
import { startServer } from './server.js';

export interface GatewayOptions {
  command: string;
  /** Globs. */
  realTools: string[];
}

/** Linux starts no program that has a variable of 128 KiB. A longer message is on standard input alone. */
const LONGEST_VARIABLE_BYTES = 120_000;

/** With no traffic, nothing is known of what the agent did. It must not read as an agent that called no tools. */
function noRequest(label: string, { exitCode, output }: CommandResult): TrialError {
  if (exitCode !== 0)
    return new CrashError(
      withOutput(`${label} exited with code ${exitCode} before it had a reply from a model.`, output),
    );
  const advice =
    'It must read its message from standard input or $STEPGATE_INPUT, wait for the reply, and let its SDK take ' +
    'OPENAI_BASE_URL or ANTHROPIC_BASE_URL from the environment. A base URL in its code or in a .env file, and ' +
    "another vendor's API, go round the gateway.";
  return new CrashError(
    withOutput(`${label} made no model call through the gateway. ${advice}`, output),
    false,
  );
}

function turnOf(
  relay: Relay,
  said: Said,
  label: string,
  result: CommandResult,
  stop: Halt | undefined,
): TurnResult {
  const { exitCode, stdout, stderr, seconds } = result;
  const answer = answerAmong(relay.end(), stdout.toString());
  if (relay.usages.length === 0) throw noRequest(label, result);
  if (!relay.sawInput && exitCode === 0) {
    throw new CrashError(
      `${label} never sent the case's message to the model as a user message. Have it read that from standard input or $STEPGATE_INPUT, and send it as it is or within its own words.`,
      false,
    );
  }
  const crash: Halt = { kind: 'crash', message: withOutput(`It exited with code ${exitCode}.`, stderr) };
  return {
    turn: { input: said.input, steps: relay.steps, output: answer?.text ?? '' },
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
  const context: RelayContext = { trial, isReal: (tool) => anyNameMatches(realTools, tool), exchanges: [] };
  return {
    async send(input, { turns, seconds }) {
      const said = { history: filledHistory(caseSpec), turns, input };
      const relay = new Relay(context, said);
      let fault: unknown;
      const server = await startServer({
        reply: (request) => relay.reply(request),
        fail(error) {
          if (relay.isOver) return;
          fault = error;
          relay.end();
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
      if (fault && !(fault instanceof Halted)) throw fault;
      return turnOf(relay, said, label, result, fault instanceof Halted ? fault.halt : undefined);
    },
  };
}
