import { folderOf } from '../../git/repo-path.js';
import type { Revision } from '../../git/revision.js';
import type { Candidate, Recognition } from '../formats.js';
import { skillAtHome } from '../skill-evals/find-skill.js';

const ENDINGS = ['.md', '.prompt.md', '.txt', '.prompt.yml', '.prompt.yaml', '/SKILL.md'];

/** `support.md` for `support.eval.csv`, or else the skill that the file lies in. */
export async function inferTarget(revision: Revision, path: string): Promise<string | undefined> {
  const stem = /^(.+)\.eval\.\w+$/.exec(path)?.[1];
  for (const ending of stem ? ENDINGS : []) {
    if ((await revision.resolve(stem + ending)) !== undefined) return stem + ending;
  }
  return skillAtHome(revision, path);
}

export async function recogniseTable({ revision, path, isListed }: Candidate): Promise<Recognition> {
  if (isListed || (await inferTarget(revision, path))) return true;
  const entry = `{cases: ${JSON.stringify(`/${path}`)}, target: PROMPT_FILE}`;
  const hint = `These cases do not run, because "${folderOf(path) || '.'}" has no prompt of the same name. Add to stepgate.yaml: suites: [${entry}]`;
  return /\.eval\.\w+$/.test(path) && { hint };
}
