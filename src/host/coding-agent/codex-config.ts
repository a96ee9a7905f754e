import type { Address } from '../../model/address.js';

type Toml = string | number | boolean | Toml[] | { [key: string]: Toml };

const HEADER_PREFIX = 'STEPGATE_HEADER_';

/** A JSON string is a TOML one, but for DEL and lone surrogates. */
function toToml(value: Toml): string {
  if (Array.isArray(value)) return `[${value.map(toToml).join(', ')}]`;
  if (typeof value === 'object') return `{ ${pairsOf(value).join(', ')} }`;
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(Buffer.from(value).toString()).replaceAll('\x7f', '\\u007f');
}

const pairsOf = (table: Record<string, Toml>): string[] =>
  Object.entries(table).map(([key, value]) => `${toToml(key)} = ${toToml(value)}`);

/** Credentials reach Codex in variables, which the commands that it runs do not get. */
export function headersOf({ headers }: Address): { name: string; variable: string; value: string }[] {
  return Object.entries(headers).flatMap(([name, value], index) =>
    value === null ? [] : [{ name, variable: `${HEADER_PREFIX}${index}`, value }],
  );
}

export function codexConfig(address: Address, system: string): string {
  const provider = {
    name: 'stepgate',
    base_url: address.shown,
    wire_api: 'responses',
    query_params: Object.fromEntries(address.url.searchParams),
    env_http_headers: Object.fromEntries(headersOf(address).map(({ name, variable }) => [name, variable])),
  };
  const config = {
    model_provider: 'stepgate',
    model_providers: { stepgate: provider },
    approval_policy: 'never',
    // Where Codex's sandbox cannot start, every command fails, and that would read as the agent's fault.
    sandbox_mode: 'danger-full-access',
    // A login shell would replace PATH.
    allow_login_shell: false,
    shell_environment_policy: { exclude: [`${HEADER_PREFIX}*`] },
    check_for_update_on_startup: false,
    analytics: { enabled: false },
    feedback: { enabled: false },
    features: {
      apps: false,
      plugins: false,
      daemon_auto_start: false,
      daemon_updates: false,
      api_key_model_discovery: false,
      // An endpoint that is down must be an error, not a wait until the timeout.
      unbounded_connection_retries: false,
      // Otherwise the model sees only names, and an edit to a description would pass unexamined.
      omit_skill_descriptions: false,
    },
    ...(system !== '' && { developer_instructions: system }),
  };
  return `${pairsOf(config).join('\n')}\n`;
}
