import { TrialError } from '../../core/errors.js';
import type { Json, JsonObject } from '../../core/json.js';
import type { Model } from '../../model/model.js';
import type { Message } from '../../schema/trace.js';
import type { ModelSpec } from '../../suite/config.js';
import { RETRY_PROMPT } from './prompts.js';
import { ownObjects, UnreadableReply } from './read-reply.js';

/** How often a judge is asked for a reply that can be read. */
export const ATTEMPTS = 3;

interface Consultation<Read> {
  /** Starts a sentence: "The judge". */
  who: string;
  spec: ModelSpec | undefined;
  system: string;
  user: string;
  schema: { name: string; schema: JsonObject };
  /** What the request quotes. A score found in it is not the judge's. */
  evidence: Json;
  read(objects: JsonObject[]): Read;
}

/** An object that strict structured output accepts. */
export function closedObject(properties: JsonObject): JsonObject {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

/** Asks until the reply can be read. Its errors are not retryable, since a new trial would not mend the judge. */
export async function consult<Read>(model: Model, consultation: Consultation<Read>): Promise<Read> {
  const { who, spec, system, user, evidence, read } = consultation;
  if (!spec) {
    throw new TrialError(
      'This case has a judged check, but no model is named to judge it. ' +
        'Set `judge:` in the suite or in stepgate.yaml.',
      false,
    );
  }
  let reminder = '';
  let schema: Consultation<Read>['schema'] | undefined = consultation.schema;
  for (let attempt = 1; ; attempt++) {
    const messages: Message[] = [
      { role: 'system', content: system },
      { role: 'user', content: user + reminder },
    ];
    const { message, cutOff } = await model.complete({ model: spec, messages, schema });
    try {
      if (cutOff) throw new UnreadableReply('it was cut off at the token limit');
      return read(ownObjects(message.content, evidence));
    } catch (error) {
      if (!(error instanceof UnreadableReply)) throw error;
      reminder = `\n\n${RETRY_PROMPT} ${error.message}.`;
      // Some servers lose a reply that a schema constrains.
      if (message.content.trim() === '') schema = undefined;
      if (attempt < ATTEMPTS) continue;
      const advice = cutOff ? 'Raise its token limit under `params`' : 'Name a more capable model for it';
      throw new TrialError(
        `${who} (${spec.name}) gave no usable reply in ${ATTEMPTS} tries: ${error.message}. ${advice}. ` +
          `Its last reply was: ${message.content.trim() || '(empty)'}`,
        false,
      );
    }
  }
}
