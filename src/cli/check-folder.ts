import { InputError } from '../core/errors.js';
import { childOf, folderOf } from '../git/repo-path.js';
import type { Revision, Sides } from '../git/revision.js';
import { CONFIG_NAMES, holdsCasesByName } from '../suite/file-names.js';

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

/**
 * A run sees only the folder that it starts in. From one that holds neither a suite nor a change it
 * would pass whatever was broken elsewhere, so that is refused. A config further up gets a hint.
 */
export async function checkFolder({ head, changes }: Sides, folder: string): Promise<string | undefined> {
  if (folder === '') return undefined;
  const config = await nearestConfig(head, folder);
  const home = folderOf(config ?? '');
  if (home === folder) return undefined;
  const isChanged = changes.some(({ path, from }) => [path, from].some((at) => at?.startsWith(`${folder}/`)));
  if (
    !isChanged &&
    !(await head.list(folder)).some(holdsCasesByName) &&
    (await head.paths()).some(holdsCasesByName)
  ) {
    throw new InputError(
      `stepgate looks only in the folder that it runs in, and ${folder} has no stepgate.yaml, no *.eval.yaml and no change. Run ${wayUp(folder, home)} first, or \`stepgate init\` to gate this folder.`,
    );
  }
  return (
    config &&
    `${config} was not read, because this ran in ${folder}. To use it, run ${wayUp(folder, home)} first.`
  );
}
