import { asText, isObject, type Json, objectsIn } from '../../../core/json.js';
import type { ModelSpec } from '../../../suite/config.js';
import type { ModelRequest } from '../../model.js';
import { type Address, ApiError, type ApiErrorKind } from '../../provider.js';
import { schemaOf } from './wire.js';

export interface HttpReply {
  status: number;
  /** The text itself when it is not JSON. */
  body: Json;
  /** From `retryAfterOf`. */
  wait?: number;
}

/** What an endpoint said instead of a completion, in one shape for every compatible server. */
interface ErrorBody {
  /** For a 200 that carries an error, the status that the error names, if any. */
  status: number;
  /** The error's code, type and status name. */
  codes: string[];
  param: string;
  message: string;
}

/** The cause and the fix are for the user. An error that may go away by itself needs neither. */
type Diagnosis = [kind: ApiErrorKind, cause?: string, fix?: string];

const NO_CREDIT_CODE =
  /^(insufficient_quota|credit_balance_exhausted|billing_\w+|\w+_(spend|usage)_limit_exceeded)$/;
const NO_CREDIT = /credit balance is too low|insufficient (balance|credits)/i;
const BAD_KEY = /api key (is )?(not valid|invalid|expired)|(invalid|incorrect|valid) (x-)?api[ _-]key/i;
const NO_MODEL_CODE =
  /^(model_(not_found|decommissioned|deprecated|retired)|DeploymentNotFound|unknown_model)$/;
const NO_MODEL =
  /\bmodels?\b.{0,120}(not found|not exist|decommissioned|retired|shut down|been deprecated|no longer (available|supported))|(unknown|invalid|no such|not a valid|access to) model|^model: |no endpoints found for/i;
const FILTERED = /content[_ ](filter|policy|management)|moderation|flagged/i;
const TOO_LONG = /context[_ ](length|size|window)|prompt is too long|request too large/i;
const REFUSED_PARAM =
  /unsupported|not support|unknown|unrecognized|not (permitted|allowed)|deprecated|invalid|must be/i;

/** The error for a reply that holds no completion. */
export function apiErrorOf(reply: HttpReply, request: ModelRequest, address: Address): ApiError {
  const body = errorBodyOf(reply);
  const [kind, cause, fix = ''] = diagnose(body, request.model, address);
  const summary = `HTTP ${reply.status}${reply.status < 300 ? ' without a completion' : ''}: ${body.message}`;
  const message = cause ? `${cause} (${summary}). ${fix}`.trim() : summary;
  return new ApiError(kind, message, {
    wait: reply.wait,
    capability: blamedCapability(kind, message, request),
  });
}

function errorBodyOf({ status, body }: HttpReply): ErrorBody {
  const error = errorIn(body);
  const fields = isObject(error) ? error : {};
  const carried = Number(asText(fields.code ?? ''));
  return {
    status: status < 300 && carried >= 400 && carried < 600 ? carried : status,
    codes: [fields.code, fields.type, fields.status].filter((code) => typeof code === 'string'),
    param: typeof fields.param === 'string' ? fields.param : '',
    message: describe(fields.message ?? fields.detail ?? error),
  };
}

function errorIn(body: Json): Json {
  if (Array.isArray(body)) return body[0] ? errorIn(body[0]) : '';
  if (!isObject(body)) return body;
  const inner = body.error ?? objectsIn(body.choices)[0]?.error;
  return inner && !(typeof inner === 'string' && body.message) ? errorIn(inner) : body;
}

/** A long body is described rather than cut, since a cut could split a secret before it is scrubbed. */
function describe(said: Json): string {
  const text = asText(said).trim();
  if (!text) return 'an empty body';
  if (text.startsWith('<')) {
    const title = /<title>([^<]{1,200})<\/title>/i.exec(text)?.[1]?.trim();
    return title ? `an HTML page titled "${title}"` : 'an HTML page';
  }
  return text.length > 4000 ? `a body of ${text.length} characters` : text.replace(/\s+/g, ' ');
}

function diagnose(body: ErrorBody, model: ModelSpec, { shown, hasKey, vendor }: Address): Diagnosis {
  const { status, codes, message } = body;
  const at = `The endpoint ${shown}`;
  const said = `${codes.join(' ')} ${message}`;
  const mayBeFinal = status < 500 && status !== 429;

  if (status === 402 || codes.some((code) => NO_CREDIT_CODE.test(code)) || NO_CREDIT.test(message)) {
    const fix = 'Add credit, raise the spending limit or use another key.';
    return ['endpoint', `${at} has no quota left for this key`, fix];
  }
  if (status === 401 || (mayBeFinal && BAD_KEY.test(said))) {
    const fix = `Set a valid one in ${vendor.keySetting}.`;
    return hasKey
      ? ['endpoint', `${at} refused the API key`, fix]
      : ['no-key', `${at} needs an API key`, fix];
  }
  if (mayBeFinal && FILTERED.test(said))
    return ['request', "The endpoint's content filter refused the request"];
  if (status === 413 || TOO_LONG.test(said)) {
    const fix = "Shorten the case, or raise the model's limit.";
    return ['request', `The request is too long for ${model.name}`, fix];
  }
  const change = status === 429 ? undefined : settingToChange(body, model);
  if (change) return ['settings', `${model.name} cannot be used as it is set up`, change];
  if (codes.some((code) => NO_MODEL_CODE.test(code)) || (mayBeFinal && NO_MODEL.test(message))) {
    const fix = 'It may be misspelt, retired or closed to this key: name another in `model` or `judge`.';
    return ['model', `${at} does not serve the model ${model.name}`, fix];
  }
  if (status === 429 || (status < 300 && /rate_limit|slow_down/.test(said))) return ['rate-limit'];
  if (status < 300 || status >= 500 || status === 408 || status === 409) return ['transient'];
  if (status < 400) return ['endpoint', `${at} redirects`, `Set ${vendor.urlSetting} to the final address.`];
  if (status === 403)
    return ['endpoint', `${at} denied access`, `Check the permissions of ${vendor.keySetting}.`];
  if (status === 407) {
    const fix = 'Check the credentials in HTTPS_PROXY or HTTP_PROXY.';
    return ['endpoint', 'The proxy refused the request', fix];
  }
  if (status !== 404 && status !== 405) return ['request', 'The endpoint refused the request'];
  if (model.api === 'responses') {
    const fix = `Set \`api: chat\` on the model, or check ${vendor.urlSetting}.`;
    return ['settings', `${at} has no Responses API`, fix];
  }
  const fix = `Check ${vendor.urlSetting}: it usually ends in /v1.`;
  return ['endpoint', `${at} has no Chat Completions API`, fix];
}

function settingToChange({ status, param, message }: ErrorBody, model: ModelSpec): string | undefined {
  if (/--jinja/.test(message)) return 'Start llama-server with --jinja.';
  if (status < 400 || status >= 500) return undefined;
  if (/--enable-auto-tool-choice/.test(message))
    return 'Start vLLM with --enable-auto-tool-choice and --tool-call-parser.';
  if (/not support tools|support tool use/i.test(message)) return 'Set `model` to one that can call tools.';
  if (model.api === 'chat') {
    const aboutEffort = param === 'reasoning_effort' || message.includes('reasoning_effort');
    if (aboutEffort && model.params.reasoning_effort !== 'none' && /tools/i.test(message)) {
      return 'Set `api: responses` on the model, or `reasoning_effort: none` in its `params`.';
    }
    if (/v1\/responses|responses api|not a chat model/i.test(message))
      return 'Set `api: responses` on the model.';
    if (aboutEffort && !('reasoning_effort' in model.params)) {
      return "Set `reasoning_effort` in the model's `params`, or `api: responses` on the model.";
    }
  }
  const named = new Set(REFUSED_PARAM.test(message) ? message.split(/[^\w]+/) : []);
  const names = Object.keys(model.params);
  const refused = names.find((name) => name === param.split('.')[0]) ?? names.find((name) => named.has(name));
  if (!refused) return undefined;
  const renamed = model.api === 'chat' ? 'max_completion_tokens' : 'max_output_tokens';
  if (
    refused !== renamed &&
    /^max_\w*tokens$/.test(refused) &&
    (model.api !== 'chat' || message.includes(renamed))
  ) {
    return `Rename \`${refused}\` to \`${renamed}\` in the model's \`params\`.`;
  }
  return `Change or remove \`${refused}\` in the model's \`params\`.`;
}

/** Endpoints word their refusal of a schema in many ways, so any refused request is tried once without. */
function blamedCapability(kind: ApiErrorKind, message: string, request: ModelRequest): string | undefined {
  const refused = kind === 'request' || kind === 'settings';
  const encrypts = request.model.api === 'responses' && request.capabilities?.encryptedReasoning !== false;
  if (refused && encrypts && /encrypted|\binclude\b/i.test(message)) return 'encryptedReasoning';
  const named = kind === 'transient' && /response_format|json.schema|grammar/i.test(message);
  return (refused || named) && schemaOf(request) ? 'schema' : undefined;
}
