import { posix } from 'node:path';
import { folderOf, foldersAbove } from '../git/repo-path.js';
import { namesIn, permissionsIn, readOptionalFrontmatter, settingsSeenBy, textOf } from './frontmatter.js';
import type { LoadContext, TargetContent } from './target.js';
import { mentionsIn, readMention, readTargetText } from './target-text.js';

const PLUGIN_ROOT = /^\$\{CLAUDE_PLUGIN_ROOT\}\//;

export async function loadCommand(context: LoadContext, path: string, text: string): Promise<TargetContent> {
  const { revision, spec, options } = context;
  const { fields, body } = readOptionalFrontmatter(path, text);
  const home = path.replace(/(^|\/)commands\/.*$/, '');
  const folders = [options.directory ?? '', home.replace(/(^|\/)\.claude$/, ''), folderOf(path)];
  const found = await Promise.all(
    mentionsIn(body).map(async (mention) => {
      const from = PLUGIN_ROOT.test(mention) ? [home] : folders;
      const file = await readMention(revision, mention.replace(PLUGIN_ROOT, ''), from);
      return file ? [{ mention, ...file }] : [];
    }),
  );
  const references = found.flat();
  const command = {
    realPath: (await revision.resolve(path)) ?? path,
    name: posix.parse(path).name,
    body: body.trim(),
    argumentNames: namesIn(fields.arguments),
    references,
  };
  const contents = references
    .filter(({ realPath }) => !options.isIgnored(realPath))
    .map((file) => [file.mention, file.text]);
  return {
    label: path,
    name: command.name,
    description: textOf(fields.description),
    instructions: command.body,
    paths: [path, ...references.map((file) => file.path)],
    command,
    permissions: [permissionsIn(path, fields)],
    visible: [command.name, command.body, command.argumentNames, contents, settingsSeenBy(spec, fields)],
    visibleToControl: command.name,
  };
}

/** Gives a skill or agent the nearest `commands/<name>.md` above it, which is its `/name` entry. */
export async function withWrapper(context: LoadContext, target: TargetContent): Promise<TargetContent> {
  const paths = foldersAbove(target.label).flatMap((folder) =>
    ['commands', '.claude/commands'].map((commands) => posix.join(folder, commands, `${target.name}.md`)),
  );
  for (const path of paths) {
    const text = await readTargetText(context.revision, path);
    if (text === undefined) continue;
    const wrapper = await loadCommand(context, path, text);
    return {
      ...target,
      command: wrapper.command,
      permissions: [target, wrapper].flatMap(({ permissions = [] }) => permissions),
      paths: [...target.paths, ...wrapper.paths],
      visible: [target.visible, wrapper.visible],
      visibleToControl: [target.visibleToControl ?? null, wrapper.name],
    };
  }
  return target;
}
