import { InputError } from '../core/errors.js';
import { type Git, isObjectId } from './git-command.js';

/** Questions about the commits that this clone holds. Only `findCommit` and `requireCommit` take refs. */
export class History {
  constructor(private readonly git: Git) {}

  async findCommit(ref: string): Promise<string | undefined> {
    if (ref === '' || ref.startsWith('-') || ref.includes('\0')) return undefined;
    const { ok, stdout } = await this.git.attempt(['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]);
    return ok && isObjectId(stdout.trim()) ? stdout.trim() : undefined;
  }

  async requireCommit(ref: string): Promise<string> {
    const sha = await this.findCommit(ref);
    if (sha) return sha;
    const [remote, isShallow] = await Promise.all([this.findCommit(`origin/${ref}`), this.isShallow()]);
    const fetch = isShallow ? 'this clone is shallow, so `git fetch --unshallow` may' : '`git fetch` may';
    const advice = remote ? `Did you mean "origin/${ref}"?` : `Check the name; ${fetch} bring it in.`;
    throw new InputError(
      `${JSON.stringify(ref)} is not a branch, tag or commit of this repository. ${advice}`,
    );
  }

  /** Read from the commit itself, because at the edge of a shallow clone git reports none. */
  async parents(sha: string): Promise<string[]> {
    const { stdout } = await this.git.attempt(['cat-file', 'commit', sha]);
    const lines = stdout.split('\n\n', 1).flatMap((header) => header.split('\n'));
    return lines.filter((line) => line.startsWith('parent ')).map((line) => line.slice('parent '.length));
  }

  async mergeBase(a: string, b: string): Promise<string | undefined> {
    // As with the merge commit that a pull request's job checks out.
    if (a === b || (await this.parents(b)).includes(a)) return a;
    const { ok, stdout } = await this.git.attempt(['merge-base', a, b]);
    return ok ? stdout.trim() : undefined;
  }

  /** Whether every line of history from the tips is here until it joins the ancestor's. */
  async isCompleteDownTo(ancestor: string, tips: readonly string[]): Promise<boolean> {
    const ends = await this.git.records(['rev-list', '--max-parents=0', ...tips, `^${ancestor}`, '--'], '\n');
    return ends.length === 0;
  }

  async isShallow(): Promise<boolean> {
    return (await this.git.records(['rev-parse', '--is-shallow-repository'], '\n'))[0] === 'true';
  }
}
