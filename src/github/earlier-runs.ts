import { InputError, messageOf } from '../core/errors.js';
import { listOf } from '../core/wording.js';
import { listCheckRuns, type RunMark, readMark } from './check-run.js';
import { type GitHubClient, isRateLimit, statusOf } from './client.js';

interface EarlierRunsOptions {
  /** Absent when there is no token. */
  connect?: () => Promise<GitHubClient>;
  name: string;
  writesCheckRuns: boolean;
}

/** Asks GitHub which states this gate has blocked, since those are no baseline. */
export class EarlierRuns {
  private readonly blockedTags: string[] = [];
  private unknownTag: string | undefined;
  private published: Promise<string[] | undefined> | undefined;

  constructor(private readonly options: EarlierRunsOptions) {}

  async blockedCommit(sha: string): Promise<boolean> {
    return (await this.marksOn(sha))?.at(-1)?.blocked ?? false;
  }

  /** `earlier` are the tags that could serve in its place. */
  async blockedTag(tag: string, sha: string, earlier: readonly string[]): Promise<boolean> {
    const marks = await this.marksOn(sha);
    // A push of the same commit had another baseline, so its result says nothing of the release.
    const mark = marks?.findLast((item) => item.tag === tag) ?? marks?.findLast((item) => item.tag !== '');
    const wouldBeMarked = marks !== undefined && this.options.writesCheckRuns;
    const isBlocked = mark ? mark.blocked : !wouldBeMarked && (await this.isUnpublished(tag, earlier));
    if (isBlocked) this.blockedTags.push(tag);
    return isBlocked;
  }

  /** What the report must say of the choice of baseline. */
  notes(): string[] {
    const notes: string[] = [];
    if (this.blockedTags.length > 0)
      notes.push(`The baseline passes over what was blocked or not published: ${listOf(this.blockedTags)}.`);
    if (this.unknownTag !== undefined) {
      notes.push(
        `The baseline is ${this.unknownTag}, but no check run or release shows whether the gate let it ` +
          'through. Give the job `checks: write` and leave the input `check` on, or set the input `base`.',
      );
    }
    return notes;
  }

  /** Releases need only `contents: read`, but tell nothing in a repository that makes none. */
  private async isUnpublished(tag: string, earlier: readonly string[]): Promise<boolean> {
    this.published ??= this.ask(async ({ octokit, repository }) => {
      const all = await octokit.paginate(octokit.rest.repos.listReleases, { ...repository, per_page: 100 });
      return all.filter(({ draft }) => !draft).map((release) => release.tag_name);
    });
    const published = new Set(await this.published);
    if (published.has(tag)) return false;
    if (earlier.some((name) => published.has(name))) return true;
    this.unknownTag = tag;
    return false;
  }

  /** Oldest first. */
  private marksOn(ref: string): Promise<RunMark[] | undefined> {
    return this.ask(async (client) => {
      const runs = await listCheckRuns(client, this.options.name, ref);
      return runs
        .filter(({ status }) => status === 'completed')
        .sort((a, b) => a.id - b.id)
        .map(readMark);
    });
  }

  /** Undefined when the job may not read it. */
  private async ask<T>(read: (client: GitHubClient) => Promise<T>): Promise<T | undefined> {
    try {
      return await this.options.connect?.().then(read);
    } catch (error) {
      if ([401, 403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error)) return undefined;
      throw new InputError(
        'Cannot ask GitHub whether the gate blocked the baseline. Re-run the job, or set the input `base`. ' +
          `GitHub said: ${messageOf(error)}`,
      );
    }
  }
}
