import type { Environment } from '../core/environment.js';
import { InputError } from '../core/errors.js';
import { basicCredential } from '../github/event-sides.js';
import type { Endpoint } from '../model/model.js';
import type { Shard } from '../plan/options.js';
import { readShard, SHARD_FORM } from '../plan/shard.js';

export interface Inputs {
  endpoint: Endpoint;
  model?: string;
  githubToken?: string;
  base?: string;
  all: boolean;
  concurrency?: number;
  cache: boolean;
  warm: boolean;
  comment: boolean;
  check: boolean;
  status: boolean;
  allowForkCode: boolean;
  workingDirectory: string;
  name: string;
  shard?: Shard;
  /** Folders of shards' reports. With any, the action merges them and runs nothing. */
  merge: string[];
}

const MAX_NAME_LENGTH = 100;

function isHttpUrl(text: string): boolean {
  return URL.canParse(text) && /^https?:$/.test(new URL(text).protocol);
}

/** An empty input counts as absent, since that is what an unset secret or variable expands to. */
export function readInputs(env: Environment): Inputs {
  const problems: string[] = [];
  const variable = (name: string): string | undefined => env[name]?.trim() || undefined;
  const text = (input: string): string | undefined => variable(`INPUT_${input.toUpperCase()}`);
  const checked = (input: string, isValid: (value: string) => boolean, form: string): string | undefined => {
    const value = text(input);
    if (value !== undefined && !isValid(value)) {
      problems.push(`The input \`${input}\` is ${JSON.stringify(value)}. It must be ${form}.`);
    }
    return value;
  };
  const flag = (input: string, fallback: boolean): boolean => {
    const value = checked(input, (found) => /^(true|false)$/i.test(found), 'true or false');
    return value === undefined ? fallback : value.toLowerCase() === 'true';
  };

  const baseUrl = text('base-url') ?? variable('OPENAI_BASE_URL');
  if (baseUrl !== undefined && !isHttpUrl(baseUrl)) {
    // Not quoted: it may hold a password, or be a key in the wrong place.
    const source = text('base-url') ? 'The input `base-url`' : 'OPENAI_BASE_URL';
    problems.push(`${source} is not an http or https URL. Write it like https://api.openai.com/v1.`);
  }
  const concurrency = checked(
    'concurrency',
    (value) => /^[1-9]\d{0,3}$/.test(value),
    'a whole number from 1 to 9999',
  );
  const name = checked(
    'name',
    (value) => value.length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(value),
    `one line of at most ${MAX_NAME_LENGTH} characters`,
  );
  const shard = checked('shard', (value) => readShard(value) !== undefined, SHARD_FORM);
  const merge = (text('merge') ?? '')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  if (shard && merge.length > 0)
    problems.push('The inputs `shard` and `merge` belong to different jobs. Give one.');
  // A shard's verdict is only a part of the run's, so it is the merge that tells GitHub.
  const publishes = (input: string, fallback: boolean): boolean => flag(input, fallback) && !shard;
  const inputs: Inputs = {
    endpoint: { apiKey: text('api-key') ?? variable('OPENAI_API_KEY'), baseUrl },
    model: text('model'),
    githubToken: text('github-token'),
    base: text('base'),
    all: flag('all', false),
    concurrency: concurrency === undefined ? undefined : Number(concurrency),
    cache: flag('cache', true),
    warm: flag('warm', true),
    comment: publishes('comment', true),
    check: publishes('check', true),
    // A `workflow_run` job cannot be a required check, and its status can.
    status: publishes('status', env.GITHUB_EVENT_NAME === 'workflow_run'),
    allowForkCode: flag('allow-fork-code', false),
    workingDirectory: text('working-directory') ?? '.',
    name: name ?? 'stepgate',
    shard: shard === undefined ? undefined : readShard(shard),
    merge,
  };
  if (problems.length > 0) throw new InputError(problems.join('\n'));
  return inputs;
}

/** The run's environment. The model client and Claude Code both look there for Anthropic's key. */
export function withAnthropicKey(env: Environment): Environment {
  const key = env['INPUT_ANTHROPIC-API-KEY']?.trim();
  return key ? { ...env, ANTHROPIC_API_KEY: key } : env;
}

/** Read straight from the environment, so that they are known even when an input is bad. */
export function heldSecrets(env: Environment): string[] {
  const token = env['INPUT_GITHUB-TOKEN']?.trim();
  const held = [
    env['INPUT_API-KEY'],
    env.OPENAI_API_KEY,
    env['INPUT_ANTHROPIC-API-KEY'],
    env.ANTHROPIC_API_KEY,
    env.ACTIONS_RUNTIME_TOKEN,
    token,
    token && basicCredential(token),
  ];
  return held.flatMap((secret) => secret?.trim() || []);
}
