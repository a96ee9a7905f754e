import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Project } from './project.js';

/** Points editors at a schema that every clone can reach: an installed package's, or the action's. Else empty. */
export function schemaComment(
  { repository, directory, flags }: Project,
  path: string,
  schema: 'config' | 'suite',
): string {
  const installed = [directory, '']
    .map((folder) => posix.join(folder, `node_modules/stepgate/schemas/${schema}.json`))
    .find((file) => existsSync(join(repository.root, file)));
  const [, repo, folder, ref] = /^([^/]+\/[^/@]+)([^@]*)@(.+)$/.exec(flags.action ?? '') ?? [];
  const address = installed
    ? posix.relative(posix.dirname(`/${path}`), `/${installed}`)
    : ref && `https://raw.githubusercontent.com/${repo}/${ref}${folder}/schemas/${schema}.json`;
  return address ? `# yaml-language-server: $schema=${address}\n` : '';
}
