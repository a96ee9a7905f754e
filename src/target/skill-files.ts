import { posix } from 'node:path';
import { digest, isObject, parseJson } from '../core/json.js';
import { decodeText } from '../core/text.js';
import { folderOf, foldersAbove } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import { isSkillFile } from '../suite/file-names.js';
import { textOf } from './frontmatter.js';
import { isOffLimits, type Layout, layoutOf, perRevision, skillHolding } from './layout.js';
import { readSkill, type Skill } from './skill.js';

/** A file that a skill lets the agent read. */
export interface SkillFile {
  /** How the skill refers to it: from its folder, or as a link is written. */
  name: string;
  path: string;
  realPath: string;
  contentId: string;
  /** In the skill's folder, and so listed on activation. The others are linked from its text. */
  isResource: boolean;
}

type Candidate = Pick<SkillFile, 'name' | 'path' | 'isResource'>;

const LINKS = [
  /\]\(\s*<([^<>\n]{1,1024})>/g,
  /\]\(\s*([^\s()<>]{1,1024})/g,
  /^ {0,3}\[[^\]\n]+\]:[ \t]*<?([^\s<>]+)/gm,
  /(?<![\w./-])(\.\.\/[^\s`'"()<>[\],;:*]+)/g,
  /\$\{CLAUDE_SKILL_DIR\}\/(\.\.\/[^\s`'"()<>[\],;:*]+)/g,
];

function unescapeLink(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

function linksIn(body: string): string[] {
  const links = LINKS.flatMap((pattern) => [...body.matchAll(pattern)].map((match) => match[1] ?? ''));
  const paths = links
    .filter((link) => !/^([a-z][a-z\d+.-]*:|\/\/|#)/i.test(link))
    .map((link) => posix.normalize(unescapeLink(link.replace(/[#?].*|\.$/, ''))));
  return [...new Set(paths)].sort();
}

/** A link is from the skill's folder. One that names nothing there is tried from the root. */
function linkedFrom(folder: string, body: string): Candidate[] {
  return linksIn(body).flatMap((name) =>
    [...(name.startsWith('/') ? [] : [posix.join(folder, name)]), name.replace(/^\//, '')]
      .filter((path) => path !== '' && !/^\.\.?(\/|$)|\/$/.test(path))
      .map((path) => ({ name, path, isResource: false })),
  );
}

/** The files below a skill's folder, without those of a skill nested in it. */
async function resourcesIn(revision: Revision, layout: Layout, folder: string): Promise<Candidate[]> {
  const owner = skillHolding(layout, posix.join(folder, 'file'));
  return (await revision.list(folder))
    .filter((path) => skillHolding(layout, path) === owner)
    .map((path) => ({ name: folder === '' ? path : path.slice(folder.length + 1), path, isResource: true }));
}

const findFiles = perRevision(async (revision, skillPath): Promise<SkillFile[]> => {
  const [skill, layout] = await Promise.all([readSkill(revision, skillPath), layoutOf(revision)]);
  if (!skill) return [];
  const folder = folderOf(skill.realPath);
  // Only a SKILL.md owns its folder: a skill in a file of another name has just its links.
  const resources = isSkillFile(skill.realPath) ? await resourcesIn(revision, layout, folder) : [];
  const found = await Promise.all(
    [...resources, ...linkedFrom(folder, skill.body)].map(async (file) => {
      const realPath = await revision.resolve(file.path);
      if (realPath === undefined || realPath === skill.realPath || !layout.has(realPath)) return undefined;
      if (isOffLimits(layout, file.path) || isOffLimits(layout, realPath)) return undefined;
      const contentId = await revision.contentId(realPath);
      return contentId === undefined ? undefined : { ...file, realPath, contentId };
    }),
  );
  const byName = new Map<string, SkillFile>();
  for (const file of found) if (file && !byName.has(file.name)) byName.set(file.name, file);
  return [...byName.values()];
});

/** A skill's resources and the files that its text links to, without reading any. Never a file of cases. */
export function filesOfSkill(revision: Revision, skill: Skill): Promise<SkillFile[]> {
  return findFiles(revision, skill.path);
}

const digestOfContents = perRevision(async (revision, path) => {
  const [skill, files] = await Promise.all([readSkill(revision, path), findFiles(revision, path)]);
  return digest(
    skill?.body,
    files.map(({ name, contentId }) => [name, contentId]),
  );
});

/** Equal when activating a skill shows the same text, and lets the agent read the same files. */
export function contentsFingerprint(revision: Revision, skill: Skill): Promise<string> {
  return digestOfContents(revision, skill.path);
}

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
