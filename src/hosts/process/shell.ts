import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../core/environment.js';
import { TrialError } from '../../core/errors.js';
import { count } from '../../core/wording.js';
import type { Endpoint } from '../../model/model.js';
import { RAISE_TIMEOUT } from '../../model/timeouts.js';
import { Child, type Command, OUTPUT_LIMIT, withOutput } from './child.js';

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
type Role = 'setup' | 'agent' | 'tool';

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
export const SHORTEST_TOKEN = 16;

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
  const holdsToken = (value: string): boolean =>
    tokens.some((token) => (token.length < SHORTEST_TOKEN ? value === token : value.includes(token)));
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

interface StartOptions {
  role: Role;
  /** Variables of the host's own, such as a port. */
  env?: Record<string, string>;
}

interface RunOptions extends StartOptions {
  /** How errors name it, as in `The agent "python agent.py"`. */
  label: string;
  input?: string;
  timeoutSeconds: number;
  /** The part of the timeout that earlier commands used. */
  spentSeconds?: number;
  /** What to do about a timeout, if not to raise `timeout_seconds`. */
  remedy?: string;
}

export interface CommandResult {
  exitCode: number;
  stdout: Buffer;
  /** The last lines of standard error. */
  stderr: string;
  /** The last lines of both streams. */
  output: string;
  seconds: number;
}

/** The folders of a side or a trial: the repository's files, HOME and TMPDIR. */
export const PARTS = { files: 'repo', home: 'home', temp: 'tmp' } as const;

export function timedOut(label: string, seconds: number, remedy = RAISE_TIMEOUT): string {
  return `${label} timed out after ${count(seconds, 'second')}. ${remedy}`;
}

/** Runs commands in one scratch folder. */
export class Shell {
  /** The repository's root. */
  readonly root: string;
  /** Where commands run. */
  readonly cwd: string;
  readonly home: string;
  readonly temp: string;
  private readonly children = new Set<Child>();

  constructor(
    private readonly context: ProcessContext,
    readonly folder: string,
  ) {
    this.root = join(folder, PARTS.files);
    this.cwd = join(this.root, context.directory);
    this.home = join(folder, PARTS.home);
    this.temp = join(folder, PARTS.temp);
  }

  /** For a server. It runs until it is ended, or the run is. */
  start(command: Command, { role, env }: StartOptions): Child {
    const { signal } = this.context;
    signal.throwIfAborted();
    const { home, temp } = this;
    const scratch = { HOME: home, USERPROFILE: home, TMPDIR: temp, TMP: temp, TEMP: temp };
    const child = new Child(command, this.cwd, {
      ...childEnvironment(this.context, role),
      ...scratch,
      ...env,
    });
    const end = (): void => child.end();
    signal.addEventListener('abort', end);
    this.children.add(child);
    void child.ended.then(() => {
      signal.removeEventListener('abort', end);
      this.children.delete(child);
    });
    return child;
  }

  /** Any exit code is an outcome. A timeout and too much output are TrialErrors. */
  async run(command: Command, options: RunOptions): Promise<CommandResult> {
    const started = performance.now();
    const child = this.start(command, options);
    const chunks: Buffer[] = [];
    child.stdout.on('data', (chunk: Buffer) => child.hasOverflowed || chunks.push(chunk));
    child.stdin.end(options.input ?? '');
    const exitCode = await this.waitFor(child, child.ended, options);
    const seconds = (performance.now() - started) / 1000;
    const [stderr, output] = [child.stderr.text(), child.output.text()];
    return { exitCode, stdout: Buffer.concat(chunks), stderr, output, seconds };
  }

  /** Ends the child when it takes too long over `work`, which must settle once the child has ended. */
  async waitFor<T>(child: Child, work: Promise<T>, options: Omit<RunOptions, 'role'>): Promise<T> {
    const { label, timeoutSeconds, spentSeconds = 0, remedy } = options;
    let isLate = false;
    const expire = (): void => {
      isLate = child.isRunning;
      child.end();
    };
    const timer = setTimeout(expire, Math.max(0, timeoutSeconds - spentSeconds) * 1000);
    const result = await work.finally(() => clearTimeout(timer));
    this.context.signal.throwIfAborted();
    if (child.hasOverflowed) {
      throw new TrialError(`${label} printed more than ${OUTPUT_LIMIT}. Make it print less.`, false);
    }
    if (isLate)
      throw new TrialError(withOutput(timedOut(label, timeoutSeconds, remedy), child.stderr.text()));
    return result;
  }

  async endAll(): Promise<void> {
    for (const child of this.children) child.end();
    await Promise.all([...this.children].map((child) => child.ended));
  }
}
