import { InputError } from '../core/errors.js';
import { childOf, folderOf } from '../git/repo-path.js';
import type { Revision, Sides } from '../git/revision.js';
import { findSuites } from '../load/find-suites.js';
import { loadConfig } from '../load/load-config.js';
import { CONFIG_NAMES, holdsCasesByName } from '../suite/file-names.js';
import { targetAt } from '../target/find-targets.js';
import { isUnder } from '../target/layout.js';

async function nearestConfig(head: Revision, folder: string): Promise<string | undefined> {
  for (const path of CONFIG_NAMES.map((name) => childOf(folder, name))) {
    if ((await head.resolve(path)) !== undefined) return path;
  }
  return folder === '' ? undefined : nearestConfig(head, folderOf(folder));
}

function wayUp(from: string, to: string): string {
  const depth = (folder: string): number => (folder === '' ? 0 : folder.split('/').length);
  return `\`cd ${'../'.repeat(depth(from) - depth(to)).slice(0, -1)}\``;
}

async function hasSuites(head: Revision, folder: string): Promise<boolean> {
  const { config } = await loadConfig(head, folder);
  return (await findSuites(head, config, folder)).length > 0;
}

/** A target with no suite gets a smoke set, and a deleted suite its last run. */
async function hasChangeToJudge({ head, changes }: Sides, folder: string): Promise<boolean> {
  const paths = changes
    .flatMap(({ path, from }) => [path, from ?? []].flat())
    .filter((path) => isUnder(folder, path));
  for (const path of paths) {
    const isLostSuite = holdsCasesByName(path) && (await head.resolve(path)) === undefined;
    if (isLostSuite || (await targetAt(head, path))) return true;
  }
  return false;
}

/**
 * A run sees only the folder that it starts in. From one where it has nothing to judge it would pass
 * whatever the suites further up would fail, so that is refused. Otherwise their config gets a hint.
 */
export async function checkFolder(sides: Sides, folder: string): Promise<string | undefined> {
  if (folder === '') return undefined;
  const { head } = sides;
  const config = await nearestConfig(head, folder);
  const home = folderOf(config ?? '');
  if (home === folder) return undefined;
  const isIdle = !(await hasSuites(head, folder)) && !(await hasChangeToJudge(sides, folder));
  if (isIdle && (await hasSuites(head, home))) {
    throw new InputError(
      `stepgate looks only in the folder that it runs in, and ${folder} has no stepgate.yaml and no suite of its own. Run ${wayUp(folder, home)} first, or \`stepgate init\` to gate this folder.`,
    );
  }
  return (
    config &&
    `${config} was not read, because this ran in ${folder}. To use it, run ${wayUp(folder, home)} first.`
  );
}
