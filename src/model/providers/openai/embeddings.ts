import { sum } from '../../../core/collections.js';
import { type Json, objectAt, objectsIn } from '../../../core/json.js';
import type { ModelRequest } from '../../model.js';
import { type Address, ApiError, type Provider } from '../../provider.js';
import { usageOf } from '../completion.js';
import { type Diagnosis, diagnose, errorMessageOf, type HttpReply } from '../diagnosis.js';
import { errorBodyOf } from '../error-body.js';
import { exchange, OPENAI } from './openai.js';

export const OPENAI_EMBEDDINGS_PROVIDER: Provider = {
  api: 'embeddings',
  vendor: OPENAI,
  embeds: true,
  async send(request, connection, signal) {
    const { model, messages } = request;
    const body = { ...model.params, model: model.name, input: messages.map(({ content }) => content) };
    const reply = await exchange(connection, '/embeddings', body, signal);
    const { data, usage } = objectAt(reply.body);
    const vectors = vectorsIn(data);
    const isWhole =
      vectors.length === messages.length && new Set(vectors.map(({ length }) => length)).size === 1;
    if (!isWhole) throw apiErrorOf(reply, request, connection);
    return {
      message: { role: 'assistant', content: '', toolCalls: [] },
      dotProducts: vectors.map((a) => vectors.map((b) => sum(a.map((value, at) => value * (b[at] ?? 0))))),
      cutOff: false,
      usage: usageOf(usage),
    };
  },
};

const isVector = (value: Json | undefined): value is number[] =>
  Array.isArray(value) && value.length > 0 && value.every(Number.isFinite);

/** In the order of the texts. */
function vectorsIn(data: Json | undefined): number[][] {
  return objectsIn(data)
    .toSorted((a, b) => Number(a.index ?? 0) - Number(b.index ?? 0))
    .map(({ embedding }) => embedding)
    .filter(isVector);
}

function apiErrorOf(reply: HttpReply, request: ModelRequest, address: Address): ApiError {
  const body = errorBodyOf(reply.status, reply.body);
  const notServed: Diagnosis = [
    'settings',
    `The endpoint ${address.shown} gives no embeddings by ${request.model.name}`,
    'Give the assertion a "provider" that it serves, as in "openai:embedding:MODEL", or use "llm-rubric".',
  ];
  // llama.cpp answers 501 when it was started without embeddings.
  const ofSettings = body.status === 501 ? notServed : undefined;
  const found = diagnose(body, request, address, { ofSettings, ofMissingApi: notServed });
  const diagnosis = found[0] === 'model' ? notServed : found;
  return new ApiError(diagnosis[0], errorMessageOf(reply, body, diagnosis), { wait: reply.wait });
}
