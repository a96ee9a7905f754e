import type { Json } from '../../core/json.js';
import type { ModelRequest } from '../model.js';
import type { Address, ApiErrorKind } from '../provider.js';
import type { ErrorBody } from './error-body.js';

export interface HttpReply {
  status: number;
  /** The text itself when it is not JSON. */
  body: Json;
  /** From `retryAfterOf`. */
  wait?: number;
}

/** The cause and the fix are for the user. An error that may go away by itself needs neither. */
export type Diagnosis = [kind: ApiErrorKind, cause?: string, fix?: string];

/** What only one API's provider can tell. */
export interface ApiAdvice {
  /** Set when the model's settings are the cause. */
  ofSettings: Diagnosis | undefined;
  /** For an endpoint that lacks the API's path. */
  ofMissingApi: Diagnosis;
}

const NO_CREDIT_CODE =
  /^(insufficient_quota|credit_balance_exhausted|billing_\w+|\w+_(spend|usage)_limit_(exceeded|reached))$/;
const NO_CREDIT =
  /credit balance is too low|insufficient (balance|credits)|reached your .{0,30}usage limits/i;
const BAD_KEY = /api key (is )?(not valid|invalid|expired)|(invalid|incorrect|valid) (x-)?api[ _-]key/i;
const NO_MODEL_CODE =
  /^(model_(not_found|decommissioned|deprecated|retired)|DeploymentNotFound|unknown_model)$/;
const NO_MODEL =
  /\bmodels?\b.{0,120}(not found|not exist|decommissioned|retired|shut down|been deprecated|no longer (available|supported))|(unknown|invalid|no such|not a valid|access to) model|^model: |no endpoints found for/i;
const FILTERED = /content[_ ](filter|policy|management)|moderation|flagged/i;
const TOO_LONG = /context[_ ](length|size|window)|prompt is too long|request too large/i;
const REFUSED_PARAM =
  /unsupported|not support|unknown|unrecognized|not (permitted|allowed)|deprecated|invalid|must be/i;

export function errorMessageOf(
  { status }: HttpReply,
  { shown }: ErrorBody,
  [, cause, fix = '']: Diagnosis,
): string {
  const summary = `HTTP ${status}${status < 300 ? ' without a completion' : ''}: ${shown}`;
  return cause ? `${cause} (${summary}). ${fix}`.trim() : summary;
}

export function isOutOfCredit({ status, codes, message }: ErrorBody): boolean {
  return status === 402 || codes.some((code) => NO_CREDIT_CODE.test(code)) || NO_CREDIT.test(message);
}

/** Why a reply holds no completion. Servers borrow each other's words, so this reads those of every vendor. */
export function diagnose(
  body: ErrorBody,
  request: ModelRequest,
  { shown, hasKey, vendor }: Address,
  advice: ApiAdvice,
): Diagnosis {
  const { model, verbatim } = request;
  const { status, codes, message } = body;
  const at = `The endpoint ${shown}`;
  const said = `${codes.join(' ')} ${message}`;
  const mayBeFinal = status < 500 && status !== 429;

  // OpenRouter holds credit for the requests in flight, and frees it as they end.
  if (codes.includes('in_flight_budget_exhausted')) return ['rate-limit'];
  if (isOutOfCredit(body)) {
    const fix = 'Add credit, raise the spending limit or use another key.';
    return ['endpoint', `${at} has no quota left for this key`, fix];
  }
  if (status === 401 || (mayBeFinal && BAD_KEY.test(said))) {
    const fix = `Set a valid one in ${vendor.keySetting}.`;
    return hasKey
      ? ['endpoint', `${at} refused the API key`, fix]
      : ['no-key', `${at} needs an API key`, fix];
  }
  if (codes.includes('invalid_prompt')) return ['flagged', 'The endpoint refused the prompt'];
  if (mayBeFinal && FILTERED.test(said))
    return ['request', "The endpoint's content filter refused the request"];
  if (status === 413 || TOO_LONG.test(said)) {
    const fix = "Shorten the case, or raise the model's limit.";
    return ['request', `The request is too long for ${model.name}`, fix];
  }
  if (advice.ofSettings && status !== 429) return advice.ofSettings;
  if (codes.some((code) => NO_MODEL_CODE.test(code)) || (mayBeFinal && NO_MODEL.test(message))) {
    const place = verbatim ? 'the agent, or in `model`' : '`model` or `judge`';
    const fix = `It may be misspelt, retired or closed to this key: name another in ${place}.`;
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
  return status === 404 || status === 405
    ? advice.ofMissingApi
    : ['request', 'The endpoint refused the request'];
}

export function wrongSetting({ model }: ModelRequest, change: string | undefined): Diagnosis | undefined {
  return change ? ['settings', `${model.name} cannot be used as it is set up`, change] : undefined;
}

/** The key of the model's `params` that the endpoint refused. They are no part of a `verbatim` request. */
export function refusedParam(
  { status, param, message }: ErrorBody,
  { model, verbatim }: ModelRequest,
): string | undefined {
  if (verbatim || status < 400 || status >= 500) return undefined;
  const named = new Set(REFUSED_PARAM.test(message) ? message.split(/[^\w]+/) : []);
  const names = Object.keys(model.params);
  return (
    names.find((name) => name === param.split('.')[0] || name === param.replace('.', '_')) ??
    names.find((name) => named.has(name))
  );
}

export function adviceToChange(param: string): string {
  const elsewhere = /^(temperature|top_p)$/.test(param) ? ", or in a prompt file's `modelParameters`" : '';
  return `Change or remove \`${param}\` in the model's \`params\`${elsewhere}.`;
}
