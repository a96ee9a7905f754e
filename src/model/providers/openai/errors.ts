import type { ModelRequest } from '../../model.js';
import { type Address, ApiError } from '../../provider.js';
import {
  adviceToChange,
  type Diagnosis,
  diagnose,
  errorMessageOf,
  type HttpReply,
  refusedParam,
  wrongSetting,
} from '../diagnosis.js';
import { type ErrorBody, errorBodyOf } from '../error-body.js';
import { adviceToLeaveChat, blamedCapability, usesResponses } from './capabilities.js';

/** The error for a reply that holds no completion. */
export function apiErrorOf(reply: HttpReply, request: ModelRequest, address: Address): ApiError {
  const body = errorBodyOf(reply.status, reply.body);
  const diagnosis = diagnose(body, request, address, {
    ofSettings:
      servedByNeither(body, request, address) ?? wrongSetting(request, settingToChange(body, request)),
    ofMissingApi: missingApi(request, address),
  });
  const [kind] = diagnosis;
  return new ApiError(kind, errorMessageOf(reply, body, diagnosis), {
    wait: reply.wait,
    capability: blamedCapability(kind, body, request, address.url),
  });
}

function servedByNeither(
  { status }: ErrorBody,
  request: ModelRequest,
  { shown }: Address,
): Diagnosis | undefined {
  const { api, name } = request.model;
  if (api !== 'chat' || !usesResponses(request) || ![404, 405, 501].includes(status)) return undefined;
  const cause = `${name} refuses this request on Chat Completions, and ${shown} has no Responses API for it`;
  return ['settings', cause, "Set `reasoning_effort: none` in the model's `params`, or name another model."];
}

function missingApi({ model, verbatim }: ModelRequest, { shown, vendor }: Address): Diagnosis {
  if (model.api === 'responses') {
    const change = verbatim ? 'Have the agent use Chat Completions' : 'Set `api: chat` on the model';
    return [
      'settings',
      `The endpoint ${shown} has no Responses API`,
      `${change}, or check ${vendor.urlSetting}.`,
    ];
  }
  const fix = `Check ${vendor.urlSetting}: it usually ends in /v1.`;
  return ['endpoint', `The endpoint ${shown} has no Chat Completions API`, fix];
}

function settingToChange(body: ErrorBody, request: ModelRequest): string | undefined {
  const { model, verbatim } = request;
  const { status, message } = body;
  if (/--jinja/.test(message)) return 'Start llama-server with --jinja.';
  if (status < 400 || status >= 500) return undefined;
  if (/--enable-auto-tool-choice/.test(message))
    return 'Start vLLM with --enable-auto-tool-choice and --tool-call-parser.';
  if (/not support tools|support tool use/i.test(message)) return 'Set `model` to one that can call tools.';
  const advice = !verbatim && model.api === 'chat' && adviceToLeaveChat(body, model);
  if (advice) return advice;
  const refused = refusedParam(body, request);
  if (!refused) return undefined;
  const renamed = model.api === 'chat' ? 'max_completion_tokens' : 'max_output_tokens';
  if (
    refused !== renamed &&
    /^max_\w*tokens$/.test(refused) &&
    (model.api !== 'chat' || message.includes(renamed))
  ) {
    return `Rename \`${refused}\` to \`${renamed}\` in the model's \`params\`.`;
  }
  return adviceToChange(refused);
}
