import type { Endpoint } from '../../model/model.js';
import type { GateOptions } from '../options.js';

export function endpointIn(env: GateOptions['env'], given: Endpoint = {}): Endpoint {
  return {
    apiKey: (given.apiKey ?? env.OPENAI_API_KEY)?.trim() || undefined,
    baseUrl: (given.baseUrl ?? env.OPENAI_BASE_URL)?.trim() || undefined,
  };
}
