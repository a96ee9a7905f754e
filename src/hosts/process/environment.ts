import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../core/environment.js';
import type { Endpoint } from '../../model/model.js';

/** What the programs of one run are started with. */
export interface ProcessContext {
  endpoint: Endpoint;
  /** Where commands run, from the repository root. `''` is the root. */
  directory: string;
  /** This process's variables. A child sees only those that it needs and `allowedEnv`. */
  env: Environment;
  allowedEnv: readonly string[];
  signal: AbortSignal;
}

/** An `agent` also gets the model's endpoint, and `setup` the way to package registries. */
export type Role = 'setup' | 'agent' | 'tool';

const anyOf = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`, 'i');

const NEEDED = anyOf(
  'PATH|LANG|LANGUAGE|LC_\\w+|TZ|CI',
  'SSL_CERT_(?:FILE|DIR)|NODE_EXTRA_CA_CERTS|(?:REQUESTS|CURL)_CA_BUNDLE',
  'VIRTUAL_ENV|CONDA_PREFIX|(?:PYENV|RBENV)_VERSION|NVM_BIN|ASDF_DIR|RUSTUP_TOOLCHAIN',
  'JAVA_HOME|GOROOT|DOTNET_ROOT|(?:DY)?LD_LIBRARY_PATH',
  'SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT',
);
const FOR_SETUP = anyOf(
  '(?:HTTPS?|ALL|NO)_PROXY',
  'NPM_CONFIG_(?:REGISTRY|CAFILE|PROXY|HTTPS_PROXY|NOPROXY)|YARN_(?:REGISTRY|NPM_REGISTRY_SERVER)',
  'COREPACK_NPM_REGISTRY|PIP_(?:INDEX_URL|EXTRA_INDEX_URL|TRUSTED_HOST|CERT|CONFIG_FILE|FIND_LINKS|NO_INDEX)',
  'UV_(?:INDEX|INDEX_URL|DEFAULT_INDEX|EXTRA_INDEX_URL|NATIVE_TLS)|GOPROXY|GOSUMDB|GIT_SSL_CAINFO',
);
const TOKENS = anyOf('(?:GITHUB|GH)_(?:\\w+_)?(?:TOKEN|PAT)', 'INPUT_GITHUB.TOKEN', 'ACTIONS_\\w*TOKEN');
/** With these a child could read the action's inputs, or steer the job's later steps. */
const RUNNER_CONTROLS = anyOf('(?:ACTIONS|INPUT|STATE)_.*', 'GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)');

/** Version managers look below HOME unless told where they are, and the child's HOME is a scratch one. */
const TOOLCHAIN_ROOTS = {
  PYENV_ROOT: '.pyenv',
  RBENV_ROOT: '.rbenv',
  NVM_DIR: '.nvm',
  VOLTA_HOME: '.volta',
  ASDF_DATA_DIR: '.asdf',
  MISE_DATA_DIR: '.local/share/mise',
  RUSTUP_HOME: '.rustup',
};
/** A shorter value could be part of an unrelated one by chance. */
const SHORTEST_SECRET = 16;

export function holdsSecret(value: string, secret: string): boolean {
  return secret.length < SHORTEST_SECRET ? value === secret : value.includes(secret);
}

function toolchainRoots(env: Environment): [string, string | undefined][] {
  return Object.entries(TOOLCHAIN_ROOTS).map(([name, folder]) => {
    const usual = env.HOME && join(env.HOME, folder);
    return [name, env[name] ?? (usual && existsSync(usual) ? usual : undefined)];
  });
}

/** All that a child process may see, apart from its scratch folders. */
export function childEnvironment(
  { env, allowedEnv, endpoint }: ProcessContext,
  role: Role,
): Record<string, string> {
  const own = Object.entries(env);
  const tokens = own.flatMap(([name, value]) => (value && TOKENS.test(name) ? [value] : []));
  const holdsToken = (value: string): boolean => tokens.some((token) => holdsSecret(value, token));
  const isWanted = (name: string): boolean =>
    NEEDED.test(name) || allowedEnv.includes(name) || (role === 'setup' && FOR_SETUP.test(name));
  const model = { OPENAI_API_KEY: endpoint.apiKey, OPENAI_BASE_URL: endpoint.baseUrl };
  const offered = [
    ...toolchainRoots(env),
    ...own.filter(([name]) => isWanted(name) && !TOKENS.test(name) && !RUNNER_CONTROLS.test(name)),
    ...(role === 'agent' ? Object.entries(model) : []),
  ];
  return Object.fromEntries(
    offered.filter((entry): entry is [string, string] => entry[1] !== undefined && !holdsToken(entry[1])),
  );
}
