import type { Environment } from '../core/environment.js';
import { scrubberFor } from '../gate/run-scrubber.js';
import { basicCredential } from '../github/event-sides.js';

/** Read straight from the environment, so that they are known even when an input is bad. */
export function heldSecrets(env: Environment): string[] {
  const token = env['INPUT_GITHUB-TOKEN']?.trim();
  const held = [
    env['INPUT_API-KEY'],
    env.OPENAI_API_KEY,
    env.ACTIONS_RUNTIME_TOKEN,
    token,
    token && basicCredential(token),
  ];
  return held.flatMap((secret) => secret?.trim() || []);
}

/** For what the action says outside the gate, whose report is scrubbed already. */
export async function scrubText(env: Environment, text: string): Promise<string> {
  try {
    return await scrubberFor({ endpoint: {}, secrets: heldSecrets(env), env }).scrub(text);
  } catch {
    return 'A message could not be scrubbed of secrets, so it is withheld.';
  }
}
