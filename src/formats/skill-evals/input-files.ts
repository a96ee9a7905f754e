import { posix } from 'node:path';
import { folderOf, resolvePath } from '../../git/repo-path.js';
import { holdsCasesByName } from '../../suite/file-names.js';
import type { Loader } from '../../suite/loader.js';
import { type At, allBelow, type WrittenFile } from '../../suite/written-file.js';
import { scalarAt } from '../outside-file.js';
import { homeOf } from './find-skill.js';

/** The workspace of a case, under the paths as written. `root` is the skill's folder. */
export async function toInputFiles(
  loader: Loader,
  file: WrittenFile,
  items: At[],
  root: string,
): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const ownText = [posix.join(root, 'SKILL.md/'), posix.join(root, 'references/')];
  for (const at of items) {
    const written = scalarAt(file, at)?.replaceAll('\\', '/');
    const source =
      written && (await locate(loader, written, [root, folderOf(file.path), homeOf(file.path), '']));
    if (!written) file.error(at, 'Each item of "files" must be a path, from the skill\'s folder.');
    else if (!source)
      file.error(at, `"${written}" is not a file in "${root || '.'}". Add it, or correct the path.`);
    if (!written || !source) continue;
    const below = await loader.revision.list(source);
    if (below.length > 0) loader.concerns.add(allBelow(source));
    for (const path of below.length > 0 ? below : [source]) {
      // A copy would come from the head, and so show the baseline the edited skill.
      if (ownText.some((own) => `${path}/`.startsWith(own))) {
        file.warn([], '"files" names the skill\'s own text. It is not copied: each side reads its own.');
      } else if (path === file.path || holdsCasesByName(path)) {
        file.warn(at, `"${path}" holds cases, so the agent does not get it.`);
      } else {
        const content = await loader.content(path);
        const name = (resolvePath('', written) || source) + path.slice(source.length);
        if ('text' in content) files.set(name, content.text);
        else file.warn(at, `"${path}" ${content.fault} The case runs without it.`);
      }
    }
  }
  return files;
}

async function locate(loader: Loader, written: string, folders: string[]): Promise<string | undefined> {
  const paths = folders.flatMap((folder) => resolvePath(folder, written) || []);
  for (const path of paths) if ((await loader.revision.resolve(path)) !== undefined) return path;
  for (const path of paths) loader.concerns.add(path);
  return undefined;
}
