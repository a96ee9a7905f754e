import { CrashError, SideError, TrialError } from '../../core/errors.js';
import type { Json, JsonObject } from '../../core/json.js';
import { withOutput } from '../../hosts/process/child.js';
import type { Halt, Meters } from '../../schema/trace.js';

export type PythonError = NonNullable<Halt['error']>;

/** The driver's first line of input. Each later line is a user's message, which a DriverTurn answers. */
export interface DriverInput {
  /** Absolute, as are the attachments. */
  path: string;
  name: string;
  /** In Timbal's message format. */
  history: JsonObject[];
  attachments: string[];
  params: JsonObject;
  /** Call the agent with `messages` even when there is no history, and not with `prompt`. */
  asMessages: boolean;
}

export interface DriverSpan {
  id: string;
  parent: string | null;
  name: string;
  start: number;
  end: number;
  input: Json;
  /** `str()` of the arguments that hold a float, since JSON reads 5.0 as 5. */
  inputText: Record<string, string>;
  output: Json;
  stopReason: Json;
  error: PythonError | null;
  /** A span's meters include its children's. */
  meters: Meters;
}

export interface DriverTurn {
  output: Json;
  error: PythonError | null;
  seconds: number;
  /** In order of start, so the root is first. */
  spans: DriverSpan[];
}

/** What could not be loaded: the package, the agent's file, or the case's messages. */
export interface DriverFailure {
  stage: 'timbal' | 'agent' | 'case';
  error: PythonError;
  python: string;
}

/** Timbal's name for the span of a model call. */
export const MODEL_SPAN = 'llm';

const INSTALL_HINT =
  'Install it with "setup", as in: setup: python3 -m venv .venv && .venv/bin/pip install -r requirements.txt';

/** A traceback names each exception of a chain at the start of a line, behind bars in a group. */
const CLIENT_ERROR = /^[ |]*(?:openai|anthropic)\.(?:\w+\.)*(\w+Error)\b/m;
/** In a model call, these come from the agent's settings or the model's words. All else is the endpoint's. */
const OWN_ERROR = /^(?:(?:Value|Type|Validation|JSONDecode)Error|GuardrailBlocked)$/;
const MISSING_KEY = /^(?:APIKeyNotFoundError|CredentialNotAvailable|OpenAIError)$/;
const REFUSED_KEY = /^(?:Authentication|PermissionDenied)Error$/;
const BAD_REQUEST = /^(?:BadRequest|UnprocessableEntity|RequestTooLarge)Error$/;
const MISSING_PACKAGE = /^(?:ModuleNotFound|Import)Error$/;
const TRACEBACK_LINES = 12;

export const errorText = ({ type, message }: PythonError): string => `${type}: ${message}`;

export function loadError({ stage, error, python }: DriverFailure, label: string): Error {
  const cause = errorText(error);
  if (stage === 'timbal') {
    return new SideError(`${python} cannot import Timbal 1.3 or later (${cause}). ${INSTALL_HINT}`);
  }
  if (stage === 'case') return new TrialError(`${label} could not be given this case: ${cause}`, false);
  const remedy = MISSING_PACKAGE.test(error.type)
    ? `If a package is missing: ${INSTALL_HINT}`
    : 'Mend the file, or correct the path and name in the suite.';
  const tail = error.traceback.trimEnd().split('\n').slice(-TRACEBACK_LINES).join('\n');
  return new CrashError(withOutput(`${label} could not be loaded (${cause}). ${remedy}`, tail), false);
}

function machineryError(error: PythonError, inModelCall: boolean, label: string): Error | undefined {
  const cause = errorText(error);
  if (MISSING_PACKAGE.test(error.type)) {
    return new CrashError(`${label} lacks a package (${cause}). ${INSTALL_HINT}`, false);
  }
  const client = CLIENT_ERROR.exec(error.traceback)?.[1];
  if (MISSING_KEY.test(error.type) || REFUSED_KEY.test(client ?? '')) {
    const remedy =
      'Set OPENAI_API_KEY, or list the variable of another provider under "env" in stepgate.yaml.';
    return new TrialError(`${label} has no key that works (${cause}). ${remedy}`, false);
  }
  if (client === 'NotFoundError') {
    return new SideError(`${label} asked for a model or an API that the endpoint lacks (${cause}).`);
  }
  const isUnreached = error.type === 'FallbackExhausted' || (inModelCall && !OWN_ERROR.test(error.type));
  if (client === undefined && !isUnreached) return undefined;
  return new TrialError(`${label} got no answer from its model (${cause}).`, !BAD_REQUEST.test(client ?? ''));
}

/** Timbal records an endpoint's fault as it does the agent's own. This finds those that are no outcome. */
export function machineryFault({ spans, error }: DriverTurn, label: string): Error | undefined {
  // A cause lies in a later span than the errors that it leads to.
  for (const span of [...spans.toReversed(), { name: '', error }]) {
    const fault = span.error && machineryError(span.error, span.name === MODEL_SPAN, label);
    if (fault) return fault;
  }
  const isCutShort = spans.some(
    ({ name, error, stopReason, meters }) =>
      name === MODEL_SPAN &&
      !error &&
      stopReason === null &&
      !Object.keys(meters).some((key) => key.includes('_tokens')),
  );
  if (!isCutShort) return undefined;
  return new TrialError(`${label} got a reply from its model that ended before it was complete.`);
}
