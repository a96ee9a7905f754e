import { BridgeError, type Settings } from './settings';

export interface Run {
  id: number;
  run_attempt: number;
  display_title: string;
  status: string;
  conclusion: string | null;
  head_branch: string;
  head_sha: string;
  html_url: string;
}

interface Artifact {
  id: number;
  expired: boolean;
  size_in_bytes: number;
}

const PAGE_SIZE = 100;
const MOST_PAGES = 5;
const MOST_ARCHIVE_BYTES = 32 * 2 ** 20;
// Forge ends a function after 25 seconds, with no word of why.
const DEADLINE_MS = 20_000;

const ACCESS = 'The token needs read and write access to Actions in this repository.';
const ADVICE: Record<number, string> = {
  401: 'Renew STEPGATE_GITHUB_TOKEN.',
  403: `${ACCESS} If it has that, wait for the rate limit to end.`,
  404: `Check STEPGATE_REPOSITORY, and that the workflow is on the default branch. ${ACCESS}`,
  422: 'The ref must be a branch or tag that holds the workflow.',
};

/** The calls of one invocation, under one deadline. */
export class GitHub {
  private readonly signal = AbortSignal.timeout(DEADLINE_MS);

  constructor(private readonly settings: Settings) {}

  /** Never retried: a second dispatch would be a second bill. */
  async dispatch(ref: string, requestId: string): Promise<void> {
    await this.ask(`workflows/${this.settings.workflow}/dispatches`, {
      ref,
      inputs: { 'request-id': requestId },
    });
  }

  /** The workflow puts the request id in its `run-name`. */
  async findRun(requestId: string): Promise<Run | undefined> {
    const list = `workflows/${this.settings.workflow}/runs?event=workflow_dispatch&per_page=${PAGE_SIZE}`;
    let oldest: Run | undefined;
    for (let page = 1; page <= MOST_PAGES; page++) {
      const response = await this.ask(`${list}&page=${page}`);
      const { workflow_runs: runs } = (await response.json()) as { workflow_runs: Run[] };
      // The list is newest first. A later run can only have copied the id.
      oldest = runs.filter((run) => run.display_title === `stepgate ${requestId}`).at(-1);
      if (oldest || runs.length < PAGE_SIZE) break;
    }
    return oldest;
  }

  /** The zipped report of the run's latest attempt, if it left one. */
  async downloadReport(run: Run): Promise<Uint8Array | undefined> {
    const listed = await this.ask(`runs/${run.id}/artifacts?name=stepgate-report-${run.run_attempt}`);
    const { artifacts } = (await listed.json()) as { artifacts: Artifact[] };
    const artifact = artifacts.find(({ expired }) => !expired);
    if (!artifact) return undefined;
    if (artifact.size_in_bytes > MOST_ARCHIVE_BYTES) {
      throw new BridgeError('The report is too large to read here. Open the run.');
    }
    const location = (await this.ask(`artifacts/${artifact.id}/zip`)).headers.get('location');
    // The address is signed, and its host is not given the token.
    const archive = location ? await fetch(location, { signal: this.signal }) : undefined;
    if (!archive?.ok) throw new BridgeError('The report could not be downloaded. Ask again.');
    return new Uint8Array(await archive.arrayBuffer());
  }

  private async ask(path: string, body?: object): Promise<Response> {
    const response = await fetch(`${this.settings.repositoryUrl}/actions/${path}`, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        accept: 'application/vnd.github+json',
        authorization: `Bearer ${this.settings.token}`,
        'content-type': 'application/json',
        'user-agent': 'stepgate-rovo',
        'x-github-api-version': '2022-11-28',
      },
      redirect: 'manual',
      signal: this.signal,
    });
    if (response.ok || (response.status === 302 && path.endsWith('/zip'))) return response;
    const { message = '' } = (await response.json().catch(() => ({}))) as { message?: string };
    const advice = ADVICE[response.status] ?? (response.status < 400 ? ADVICE[404] : 'Ask again later.');
    throw new BridgeError(`GitHub answered ${response.status} (${message.slice(0, 300)}). ${advice}`);
  }
}
