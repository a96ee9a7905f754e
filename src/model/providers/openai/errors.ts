import type { Json } from '../../../core/json.js';
import type { ModelSpec } from '../../../suite/config.js';
import type { ModelRequest } from '../../model.js';
import { type Address, ApiError, type ApiErrorKind } from '../../provider.js';
import { adviceToLeaveChat, blamedCapability, usesResponses } from './capabilities.js';
import { type ErrorBody, errorBodyOf } from './error-body.js';

export interface HttpReply {
  status: number;
  /** The text itself when it is not JSON. */
  body: Json;
  /** From `retryAfterOf`. */
  wait?: number;
}

/** The cause and the fix are for the user. An error that may go away by itself needs neither. */
type Diagnosis = [kind: ApiErrorKind, cause?: string, fix?: string];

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

/** The error for a reply that holds no completion. */
export function apiErrorOf(reply: HttpReply, request: ModelRequest, address: Address): ApiError {
  const body = errorBodyOf(reply.status, reply.body);
  const [kind, cause, fix = ''] = diagnose(body, request, address);
  const summary = `HTTP ${reply.status}${reply.status < 300 ? ' without a completion' : ''}: ${body.shown}`;
  const message = cause ? `${cause} (${summary}). ${fix}`.trim() : summary;
  return new ApiError(kind, message, {
    wait: reply.wait,
    capability: blamedCapability(kind, body, request, address.url),
  });
}

function diagnose(body: ErrorBody, request: ModelRequest, { shown, hasKey, vendor }: Address): Diagnosis {
  const { model } = request;
  const { status, codes, message } = body;
  const at = `The endpoint ${shown}`;
  const said = `${codes.join(' ')} ${message}`;
  const mayBeFinal = status < 500 && status !== 429;

  // OpenRouter holds credit for the requests in flight, and frees it as they end.
  if (codes.includes('in_flight_budget_exhausted')) return ['rate-limit'];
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
  if (codes.includes('invalid_prompt')) return ['flagged', 'The endpoint refused the prompt'];
  if (mayBeFinal && FILTERED.test(said))
    return ['request', "The endpoint's content filter refused the request"];
  if (status === 413 || TOO_LONG.test(said)) {
    const fix = "Shorten the case, or raise the model's limit.";
    return ['request', `The request is too long for ${model.name}`, fix];
  }
  if (model.api === 'chat' && usesResponses(request) && [404, 405, 501].includes(status)) {
    const cause = `${model.name} refuses this request on Chat Completions, and ${shown} has no Responses API for it`;
    return [
      'settings',
      cause,
      "Set `reasoning_effort: none` in the model's `params`, or name another model.",
    ];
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

function settingToChange(body: ErrorBody, model: ModelSpec): string | undefined {
  const { status, param, message } = body;
  if (/--jinja/.test(message)) return 'Start llama-server with --jinja.';
  if (status < 400 || status >= 500) return undefined;
  if (/--enable-auto-tool-choice/.test(message))
    return 'Start vLLM with --enable-auto-tool-choice and --tool-call-parser.';
  if (/not support tools|support tool use/i.test(message)) return 'Set `model` to one that can call tools.';
  const advice = model.api === 'chat' && adviceToLeaveChat(body, model);
  if (advice) return advice;
  const named = new Set(REFUSED_PARAM.test(message) ? message.split(/[^\w]+/) : []);
  const names = Object.keys(model.params);
  const refused =
    names.find((name) => name === param.split('.')[0] || name === param.replace('.', '_')) ??
    names.find((name) => named.has(name));
  if (!refused) return undefined;
  const renamed = model.api === 'chat' ? 'max_completion_tokens' : 'max_output_tokens';
  if (
    refused !== renamed &&
    /^max_\w*tokens$/.test(refused) &&
    (model.api !== 'chat' || message.includes(renamed))
  ) {
    return `Rename \`${refused}\` to \`${renamed}\` in the model's \`params\`.`;
  }
  const elsewhere = /^(temperature|top_p)$/.test(refused) ? ", or in a prompt file's `modelParameters`" : '';
  return `Change or remove \`${refused}\` in the model's \`params\`${elsewhere}.`;
}
