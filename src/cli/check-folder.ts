import { InputError } from '../core/errors.js';
import { childOf, folderOf, pathFrom } from '../git/repo-path.js';
import type { Revision, Sides } from '../git/revision.js';
import { findIdleCases, findSuites } from '../load/find-suites.js';
import { defaultConfig, loadConfig } from '../load/load-config.js';
import { CONFIG_NAMES, holdsCasesByName } from '../suite/file-names.js';

const LOOKS_HERE = 'stepgate looks only in the folder that it runs in';

async function nearestConfig(head: Revision, folder: string): Promise<string | undefined> {
  for (const path of CONFIG_NAMES.map((name) => childOf(folder, name))) {
    if ((await head.resolve(path)) !== undefined) return path;
  }
  return folder === '' ? undefined : nearestConfig(head, folderOf(folder));
}

const wayTo = (from: string, to: string): string => `\`cd ${pathFrom(from, to)}\``;

/** Without a config, a folder whose only cases need an entry would take them for cases that nobody gates. */
async function refuseIfListedElsewhere(head: Revision, folder: string): Promise<void> {
  const none = defaultConfig(folder);
  const idle = (await findIdleCases(head, none, folder)).filter(({ format }) => format.needsOnlyEntry);
  if (idle.length === 0 || (await findSuites(head, none, folder)).length > 0) return;
  for (const { path } of idle) {
    const nearest = await nearestConfig(head, folderOf(path));
    if (nearest === undefined) continue;
    const { config } = await loadConfig(head, folderOf(nearest));
    if (config.suites.some(({ cases }) => cases === path)) {
      throw new InputError(
        `${LOOKS_HERE}, and ${path} is gated by ${nearest}. Run ${wayTo(folder, folderOf(nearest))} first.`,
      );
    }
  }
}

/**
 * A run sees only the folder that it starts in. From one that holds neither a suite nor a change it
 * would pass whatever was broken elsewhere, so that is refused. A config further up gets a hint.
 */
export async function checkFolder({ head, changes }: Sides, folder: string): Promise<string | undefined> {
  const config = await nearestConfig(head, folder);
  const home = folderOf(config ?? '');
  if (config !== undefined && home === folder) return undefined;
  await refuseIfListedElsewhere(head, folder);
  if (folder === '') return undefined;
  const isChanged = changes.some(({ path, from }) => [path, from].some((at) => at?.startsWith(`${folder}/`)));
  if (
    !isChanged &&
    !(await head.list(folder)).some(holdsCasesByName) &&
    (await head.paths()).some(holdsCasesByName)
  ) {
    throw new InputError(
      `${LOOKS_HERE}, and ${folder} has no stepgate.yaml, no *.eval.yaml and no change. Run ${wayTo(folder, home)} first, or \`stepgate init\` to gate this folder.`,
    );
  }
  return (
    config &&
    `${config} was not read, because this ran in ${folder}. To use it, run ${wayTo(folder, home)} first.`
  );
}
