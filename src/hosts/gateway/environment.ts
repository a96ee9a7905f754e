import { holdsSecret, type ProcessContext } from '../process/environment.js';

const DUMMY_KEY = 'stepgate-gateway';

/** These would send traces or usage to their makers, whatever the base URL. */
const NO_TELEMETRY = {
  OPENAI_AGENTS_DISABLE_TRACING: '1',
  LANGSMITH_TRACING: 'false',
  LANGSMITH_TRACING_V2: 'false',
  LANGCHAIN_TRACING: 'false',
  LANGCHAIN_TRACING_V2: 'false',
  LOGFIRE_SEND_TO_LOGFIRE: 'false',
  CREWAI_DISABLE_TELEMETRY: 'true',
  LITELLM_LOCAL_MODEL_COST_MAP: 'True',
  OTEL_SDK_DISABLED: 'true',
  DO_NOT_TRACK: '1',
};

/** Leads every SDK that reads its base URL from the environment to the gateway at `url`. */
export function gatewayEnvironment(
  url: string,
  { env, endpoint, allowedEnv }: ProcessContext,
): Record<string, string> {
  const keys = [endpoint.apiKey, env.ANTHROPIC_API_KEY].flatMap((key) => key?.trim() || []);
  // The config may pass a key on under another name.
  const withoutKeys = allowedEnv.flatMap((name) => {
    const value = env[name] ?? '';
    const key = keys.find((real) => holdsSecret(value, real));
    return key ? [[name, value.replaceAll(key, DUMMY_KEY)]] : [];
  });
  const noProxy = ['127.0.0.1', env.no_proxy || env.NO_PROXY].filter(Boolean).join(',');
  return {
    ...Object.fromEntries(withoutKeys),
    ...NO_TELEMETRY,
    OPENAI_API_KEY: DUMMY_KEY,
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_BASE: `${url}/v1`,
    ANTHROPIC_API_KEY: DUMMY_KEY,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_BASE: url,
    ANTHROPIC_API_URL: url,
    NO_PROXY: noProxy,
    no_proxy: noProxy,
  };
}
