import type { ModelSpec } from '../suite/config.js';
import { type Address, KEY_SETTING, URL_SETTING } from './address.js';
import type { Complaint } from './complaint.js';
import type { NoReply } from './connection.js';

export interface Fault {
  /**
   * Worth retrying: `passing`, `limited`, `unreachable` and `timeout`. Final: `request` for this request,
   * `settings` for the model as it is set up, `model` for its name, and `endpoint` for every request.
   */
  kind: 'passing' | 'limited' | 'unreachable' | 'timeout' | 'request' | 'settings' | 'model' | 'endpoint';
  message: string;
  /** The endpoint wants a key, and there is none. */
  lacksKey?: boolean;
}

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
const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EHOSTUNREACH|ENETUNREACH|EPROTO)$|CERT|SSL|TLS|SIGNATURE/;

export function faultOfSilence({ code, message }: NoReply): Fault {
  return { kind: UNREACHABLE.test(code) ? 'unreachable' : 'passing', message };
}

export function faultOf(complaint: Complaint, model: ModelSpec, address: Address): Fault {
  const { status, codes, message, summary } = complaint;
  const fault = (kind: Fault['kind'], cause: string, fix = ''): Fault => ({
    kind,
    message: `${cause} (${summary}). ${fix}`.trim(),
  });
  const at = `The endpoint ${address.shown}`;
  const said = `${codes.join(' ')} ${message}`;
  const mayBeFinal = status < 500 && status !== 429;

  if (status === 402 || codes.some((code) => NO_CREDIT_CODE.test(code)) || NO_CREDIT.test(message)) {
    return fault(
      'endpoint',
      `${at} has no quota left for this key`,
      'Add credit, raise the spending limit or use another key.',
    );
  }
  if (status === 401 || (mayBeFinal && BAD_KEY.test(said))) {
    const cause = address.hasKey ? `${at} refused the API key` : `${at} needs an API key`;
    return { ...fault('endpoint', cause, `Set a valid one in ${KEY_SETTING}.`), lacksKey: !address.hasKey };
  }
  if (mayBeFinal && FILTERED.test(said))
    return fault('request', "The endpoint's content filter refused the request");
  if (status === 413 || TOO_LONG.test(said)) {
    return fault(
      'request',
      `The request is too long for ${model.name}`,
      "Shorten the case, or raise the model's limit.",
    );
  }
  const change = status === 429 ? undefined : settingToChange(complaint, model);
  if (change) return fault('settings', `${model.name} cannot be used as it is set up`, change);
  if (codes.some((code) => NO_MODEL_CODE.test(code)) || (mayBeFinal && NO_MODEL.test(message))) {
    return fault(
      'model',
      `${at} does not serve the model ${model.name}`,
      'It may be misspelt, retired or closed to this key: name another in `model` or `judge`.',
    );
  }
  if (status === 429 || (status < 300 && /rate_limit|slow_down/.test(said)))
    return { kind: 'limited', message: summary };
  if (status < 300 || status >= 500 || status === 408 || status === 409)
    return { kind: 'passing', message: summary };
  if (status < 400) return fault('endpoint', `${at} redirects`, `Set ${URL_SETTING} to the final address.`);
  if (status === 403)
    return fault('endpoint', `${at} denied access`, `Check the permissions of ${KEY_SETTING}.`);
  if (status === 407)
    return fault(
      'endpoint',
      'The proxy refused the request',
      'Check the credentials in HTTPS_PROXY or HTTP_PROXY.',
    );
  if (status !== 404 && status !== 405) return fault('request', 'The endpoint refused the request');
  return model.api === 'responses'
    ? fault(
        'settings',
        `${at} has no Responses API`,
        `Set \`api: chat\` on the model, or check ${URL_SETTING}.`,
      )
    : fault('endpoint', `${at} has no Chat Completions API`, `Check ${URL_SETTING}: it usually ends in /v1.`);
}

function settingToChange({ status, param, message }: Complaint, model: ModelSpec): string | undefined {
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
