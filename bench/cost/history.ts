// The commits of a repository of skills, read as pull requests. The repository itself is only read.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { getOrAdd } from '../../src/core/collections.js';
import { isObject, type JsonObject, objectsIn, parseJson, stringAt } from '../../src/core/json.js';
import { INPUT_KEYS } from '../../src/formats/skill-evals/skill-case.js';
import { holdsCasesByName, SKILL_FILE } from '../../src/suite/file-names.js';
import { isSteady, type Knowledge, openingOf, PLANTED_LINE } from './noisy-model.js';

const OWN_EVALS = 'evals/evals.json';
const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
const IDENTITY = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com'];

/** With what the scripted model has to know to play it. */
export interface PullRequest extends Knowledge {
  base: string;
  head: string;
}

interface EvalFile {
  path: string;
  cases: JsonObject[];
}

function git(cwd: string, args: readonly string[], input?: string): string {
  const options = { cwd, input, env: GIT_ENV, maxBuffer: Infinity };
  return execFileSync('git', [...IDENTITY, ...args], {
    ...options,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trimEnd();
}

function readCases(text: string): JsonObject[] {
  const file = parseJson(text.trimStart());
  return objectsIn(isObject(file) ? (file.evals ?? file.cases ?? [file]) : file);
}

function assertionsOf({ assertions, expected_behavior }: JsonObject): string[] {
  const written = [assertions ?? expected_behavior ?? []].flat();
  return written.map((item) => stringAt(isObject(item) ? (item.text ?? item.description) : item));
}

function skillsMeant({ should_trigger, expected_skill }: JsonObject, path: string): string[] {
  if (should_trigger === false || expected_skill === null) return [];
  const folder =
    path
      .split('/')
      .slice(0, -1)
      .findLast((name) => name !== 'evals') ?? '';
  const named = stringAt(expected_skill) || folder;
  // Some files name their own skill without the prefix that its folder has.
  return folder.endsWith(named) ? [named, folder] : [named];
}

export class History {
  /** A clone with no files checked out, which takes the planted commits. */
  readonly clone: string;
  private readonly casesByBlob = new Map<string, JsonObject[]>();

  constructor(
    private readonly source: string,
    scratch: string,
  ) {
    this.clone = join(scratch, 'clone');
    git(scratch, ['clone', '--quiet', '--shared', '--no-checkout', source, this.clone]);
  }

  /** The last commits of the main line that touch a skill, newest first. */
  commits(until: string, last: number): string[] {
    const range = ['--first-parent', '--min-parents=1', `--max-count=${last}`, '--end-of-options', until];
    const listed = git(this.source, ['rev-list', ...range, '--', `*${SKILL_FILE}`, '*skills/*']);
    return listed.split('\n').filter((line) => line !== '');
  }

  pullRequest(head: string): PullRequest {
    const base = `${head}^`;
    const skillsFor = new Map<string, string[]>();
    for (const { path, cases } of [...this.evalFiles(base), ...this.evalFiles(head)]) {
      for (const item of cases) {
        const request = INPUT_KEYS.map((key) => stringAt(item[key])).find((text) => text !== '');
        if (request) getOrAdd(skillsFor, openingOf(request), () => []).push(...skillsMeant(item, path));
      }
    }
    return { base, head, skillsFor };
  }

  /**
   * The pull request with one more line in a skill that it edits, which breaks a steady assertion.
   * Undefined unless it edits a skill that has such an assertion, and leaves that skill's cases alone.
   */
  withRegression(pullRequest: PullRequest): PullRequest | undefined {
    const { base, head } = pullRequest;
    const changed = (...filter: string[]): string[] =>
      git(this.clone, ['diff', '-z', '--name-only', '--no-renames', ...filter, base, head]).split('\0');
    const [touched, edited] = [changed(), changed('--diff-filter=M')];
    for (const { path, cases } of this.evalFiles(head)) {
      if (!path.endsWith(OWN_EVALS) || touched.includes(path)) continue;
      const skill = path.slice(0, -OWN_EVALS.length) + SKILL_FILE;
      const victim = cases.flatMap(assertionsOf).find((assertion) => assertion && isSteady(assertion));
      if (victim && edited.includes(skill)) return { ...pullRequest, head: this.plant(head, skill), victim };
    }
    return undefined;
  }

  private plant(parent: string, skill: string): string {
    const text = `${git(this.clone, ['cat-file', 'blob', `${parent}:${skill}`])}\n\n${PLANTED_LINE}\n`;
    const blob = git(this.clone, ['hash-object', '-w', '--stdin'], text);
    git(this.clone, ['read-tree', parent]);
    git(this.clone, ['update-index', '--cacheinfo', '100644', blob, skill]);
    // A mirror may lack its largest files.
    const tree = git(this.clone, ['write-tree', '--missing-ok']);
    return git(this.clone, ['commit-tree', '-p', parent, '-m', 'Plant a regression', tree]);
  }

  private evalFiles(revision: string): EvalFile[] {
    const entries = git(this.clone, ['ls-tree', '-r', '-z', revision]).matchAll(/ blob (\w+)\t([^\0]+)/g);
    return [...entries].flatMap(([, blob = '', path = '']) => {
      if (!path.endsWith('.json') || !holdsCasesByName(path)) return [];
      // Unlike `cat-file blob`, this prints nothing but a header for a file that a mirror lacks.
      const read = (): JsonObject[] =>
        readCases(git(this.clone, ['cat-file', '--batch'], `${blob}\n`).replace(/^.*/, ''));
      return [{ path, cases: getOrAdd(this.casesByBlob, blob, read) }];
    });
  }
}
