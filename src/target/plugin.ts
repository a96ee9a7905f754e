import { posix } from 'node:path';
import { isObject, parseJson } from '../core/json.js';
import { decodeText } from '../core/text.js';
import type { Revision } from '../git/revision.js';
import { textOf } from './fields.js';
import { foldersAbove, layoutOf } from './layout.js';

export interface Plugin {
  name: string;
  folder: string;
  manifest?: string;
}

/** The nearest plugin above a file. With no manifest, the repository is one plugin named `plugin`. */
export async function pluginHolding(revision: Revision, path: string): Promise<Plugin> {
  const layout = await layoutOf(revision);
  for (const folder of foldersAbove(path)) {
    const manifest = posix.join(folder, '.claude-plugin/plugin.json');
    const bytes = layout.has(manifest) ? await revision.read(manifest) : undefined;
    if (!bytes) continue;
    const fields = parseJson(decodeText(bytes));
    const name = (isObject(fields) && textOf(fields.name)) || posix.basename(folder) || 'plugin';
    return { name, folder, manifest };
  }
  return { name: 'plugin', folder: '' };
}
