import { InputError } from '../core/errors.js';
import { type Git, isObjectId } from './git-command.js';
import type { History } from './history.js';

/** An HTTP header that git sends to one server and no other. */
export interface Credential {
  serverUrl: string;
  header: string;
}

/** `origin` could not be reached, or did not have what was asked. */
export class RemoteError extends InputError {}

const FETCH = [
  'fetch',
  '--quiet',
  '--no-tags',
  '--no-write-fetch-head',
  '--no-recurse-submodules',
  '--no-auto-gc',
  '--no-prune',
  '--refmap=',
];
const DEEPER = ['--deepen=32', '--deepen=512', '--unshallow'];
/** Git would wait for ever on a stalled connection. */
const GIVE_UP_WHEN_STALLED = { 'http.lowSpeedLimit': '1', 'http.lowSpeedTime': '120' };

/** Brings objects in from `origin` by SHA. It writes no ref, and never makes a full clone shallow. */
export class Remote {
  private chosenSettings: Promise<Record<string, string>> | undefined;

  constructor(
    private readonly git: Git,
    private readonly history: History,
    private readonly credential?: Credential,
  ) {}

  /** Refs that match the patterns, each with its commit. */
  async refs(...patterns: string[]): Promise<Map<string, string>> {
    const refs = new Map<string, string>();
    // An annotated tag is listed twice: itself, then its commit with "^{}".
    for (const line of (await this.run(['ls-remote', '--', 'origin', ...patterns])).split('\n')) {
      const [sha = '', name] = line.split('\t');
      if (name && isObjectId(sha)) refs.set(name.replace(/\^\{\}$/, ''), sha);
    }
    return refs;
  }

  /** Fetches those that are missing. */
  async obtain(...shas: string[]): Promise<void> {
    const found = await Promise.all(shas.map((sha) => this.history.findCommit(sha)));
    const missing = shas.filter((_, index) => !found[index]);
    if (missing.length === 0) return;
    await this.fetch(missing, (await this.history.isShallow()) ? ['--depth=1'] : []);
  }

  /** Undefined when the whole history shows none. */
  async mergeBase(a: string, b: string): Promise<string | undefined> {
    await this.obtain(a, b);
    return this.deepenUntil([a, b], async (isWhole) => {
      const found = await this.history.mergeBase(a, b);
      // A cut history can show an old common ancestor and hide a newer one.
      return found && (isWhole || (await this.history.isCompleteDownTo(found, [a, b]))) ? found : undefined;
    });
  }

  /** Fetches more history behind the tips until there is an answer or no more to fetch. */
  async deepenUntil(
    tips: string[],
    answer: (isWhole: boolean) => Promise<string | undefined>,
  ): Promise<string | undefined> {
    for (const deeper of DEEPER) {
      if (!(await this.history.isShallow())) break;
      const found = await answer(false);
      if (found) return found;
      await this.fetch(tips, [deeper]);
    }
    return answer(true);
  }

  /** What git needs to reach `origin`. */
  settings(): Promise<Record<string, string>> {
    this.chosenSettings ??= this.chooseSettings();
    return this.chosenSettings;
  }

  private async fetch(shas: string[], depth: string[]): Promise<void> {
    const wrong = shas.find((sha) => !isObjectId(sha));
    if (wrong !== undefined) throw new InputError(`Cannot fetch "${wrong}": expected a full commit SHA.`);
    await this.run([...FETCH, ...depth, '--', 'origin', ...new Set(shas)]);
  }

  private async run(args: string[]): Promise<string> {
    const { ok, stdout, stderr } = await this.git.attempt(args, { config: await this.settings() });
    if (ok) return stdout;
    const said = stderr.replace(/\/\/[^/\s]*@/g, '//').replace(/\s+/g, ' ');
    throw new RemoteError(`git ${args[0]} said: ${said}`);
  }

  /** A second Authorization header is refused, so a credential that the clone already has wins. */
  private async chooseSettings(): Promise<Record<string, string>> {
    if (!this.credential) return GIVE_UP_WHEN_STALLED;
    const url = (await this.git.attempt(['ls-remote', '--get-url', 'origin'])).stdout.trim();
    if (!/^https?:\/\//.test(url) || /^https?:\/\/[^/]*:[^/]*@/.test(url)) return GIVE_UP_WHEN_STALLED;
    const headers = await this.git.attempt(['config', '--get-urlmatch', 'http.extraheader', url]);
    if (/^authorization:/im.test(headers.stdout)) return GIVE_UP_WHEN_STALLED;
    const server = this.credential.serverUrl.replace(/\/+$/, '');
    return { ...GIVE_UP_WHEN_STALLED, [`http.${server}/.extraheader`]: this.credential.header };
  }
}
