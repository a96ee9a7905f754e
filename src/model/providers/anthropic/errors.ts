import type { ModelRequest } from '../../model.js';
import { type Address, ApiError, type ApiErrorKind } from '../../provider.js';
import { hasSchema } from '../completion.js';
import {
  adviceToChange,
  type Diagnosis,
  diagnose,
  errorMessageOf,
  type HttpReply,
  isOutOfCredit,
  refusedParam,
  wrongSetting,
} from '../diagnosis.js';
import { type ErrorBody, errorBodyOf } from '../error-body.js';
import { cacheMarksOf } from './wire.js';

export interface MessagesReply extends HttpReply {
  /** The header `x-should-retry`. */
  shouldRetry: string | null;
}

/** The error for a reply that holds no message. */
export function apiErrorOf(reply: MessagesReply, request: ModelRequest, address: Address): ApiError {
  const { shown, vendor } = address;
  const body = errorBodyOf(reply.status, reply.body);
  const found = diagnose(body, request, address, {
    ofSettings: wrongSetting(request, settingToChange(body, request)),
    ofMissingApi: ['endpoint', `The endpoint ${shown} has no Messages API`, `Check ${vendor.urlSetting}.`],
  });
  const diagnosis = isOutOfCredit(body) ? found : asTold(found, reply, address);
  const [kind] = diagnosis;
  return new ApiError(kind, errorMessageOf(reply, body, diagnosis), {
    wait: reply.wait,
    capability: request.verbatim ? undefined : blamedCapability(kind, body, request),
  });
}

/** The endpoint knows better than its status whether another attempt can help. */
function asTold(found: Diagnosis, { shouldRetry }: MessagesReply, { shown }: Address): Diagnosis {
  const [kind] = found;
  if (shouldRetry === 'true' && kind !== 'rate-limit') return ['transient'];
  if (shouldRetry !== 'false') return found;
  if (kind === 'transient')
    return ['request', 'The endpoint failed, and says that another try will not help'];
  if (kind !== 'rate-limit') return found;
  const cause = `The endpoint ${shown} has reached a limit that a wait will not lift`;
  return ['endpoint', cause, "Run again later, or raise the key's limit."];
}

function settingToChange(body: ErrorBody, request: ModelRequest): string | undefined {
  const { status, message } = body;
  if (/--jinja/.test(message)) return 'Start llama-server with --jinja.';
  // A fault in the conversation may name a block, such as `thinking`, that is also a parameter.
  if (request.verbatim || /^messages\./.test(message)) return undefined;
  if (status === 400 && /^max_tokens: \d+ >/.test(message))
    return "Set a lower `max_tokens` in the model's `params`.";
  const refused = refusedParam(body, request);
  return refused && adviceToChange(refused);
}

/** The first part of the request that may have caused the error, and that it can go without. */
function blamedCapability(
  kind: ApiErrorKind,
  { message }: ErrorBody,
  request: ModelRequest,
): string | undefined {
  const refused = kind === 'request' || kind === 'settings';
  if (!refused && kind !== 'transient') return undefined;
  const namesSchema = hasSchema(request) && /output_config|output.format|schema|grammar/i.test(message);
  // A proxy or an old server may not say what it refused, so a mark is suspect until it has been taken once.
  const isSuspect = (mark: string): boolean =>
    message.includes('cache_control') || (!request.capabilities?.[mark] && !namesSchema && refused);
  // Marks go before the schema, since what is left out stays out, and they change no answer.
  const mark = Object.keys(cacheMarksOf(request)).find(isSuspect);
  return mark ?? (namesSchema || (refused && hasSchema(request)) ? 'schema' : undefined);
}
