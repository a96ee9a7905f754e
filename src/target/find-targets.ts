import { posix } from 'node:path';
import { decodeText, isBinary } from '../core/text.js';
import type { Revision } from '../git/revision.js';
import type { TargetType } from '../schema/report.js';
import { CHAT_PROMPT, isSkillFile, SKILL_FILE } from '../suite/file-names.js';
import { BUILT_IN, type TargetSpec, targetPaths } from '../suite/suite.js';
import { hasFrontmatter } from './frontmatter.js';
import { isOffLimits, isUnder, type Layout, layoutOf, skillHolding } from './layout.js';

/** The type that a file has by its name, or by its folder and frontmatter. Reads only in the second case. */
async function conventionalType(revision: Revision, path: string): Promise<TargetType | undefined> {
  if (isSkillFile(path)) return 'skill';
  if (['AGENTS.md', 'CLAUDE.md'].includes(posix.basename(path))) return 'instructions';
  if (path.endsWith('.prompt.md') || CHAT_PROMPT.test(path)) return 'prompt';
  if (!path.endsWith('.md')) return undefined;
  const folder = path.split('/').findLast((name) => ['agents', 'commands', 'prompts'].includes(name));
  if (folder === undefined || folder === 'prompts') return undefined;
  const bytes = await revision.read(path);
  if (!bytes || isBinary(bytes) || !hasFrontmatter(decodeText(bytes))) return undefined;
  return folder === 'agents' ? 'agent' : 'command';
}

export async function typeOf(revision: Revision, { type, ref }: TargetSpec): Promise<TargetType> {
  if (type) return type;
  if (ref.kind === 'mcp') return 'mcp-tool';
  const [path, ...others] = ref.kind === 'files' ? ref.paths : [];
  if (path === undefined || others.length > 0) return 'prompt';
  // A command needs no frontmatter, but without a suite it could be any page of a manual.
  const isCommand = /^(.*\.claude\/.*)?commands\/.+\.md$/.test(path);
  return (await conventionalType(revision, path)) ?? (isCommand ? 'command' : 'prompt');
}

export const ABOUT_THE_FOLDER = /^(\.|(readme|changelog|license|contributing)([._-][a-z-]{2,5})?(\.\w+)?$)/i;
const PROSE_OR_TEMPLATE =
  /\.(md|mdx|markdown|txt|text|rst|prompt|prompty|j2|jinja2?|hbs|handlebars|mustache|liquid|njk|tmpl|tpl|xml|ya?ml)$/i;

/** Code, data and tool definitions live in `prompts/` folders too, and are not prompts. */
async function isPromptText(revision: Revision, path: string): Promise<boolean> {
  if (!/(^|\/)prompts\//.test(path) || /(^|\/)evals\/|[/.]tools\.ya?ml$/.test(path)) return false;
  if (posix.extname(path) !== '') return PROSE_OR_TEMPLATE.test(path);
  const bytes = await revision.read(path);
  return bytes !== undefined && !isBinary(bytes);
}

async function ownType(revision: Revision, layout: Layout, path: string): Promise<TargetType | undefined> {
  if (!layout.has(path) || ABOUT_THE_FOLDER.test(posix.basename(path))) return undefined;
  return (
    (await conventionalType(revision, path)) ?? ((await isPromptText(revision, path)) ? 'prompt' : undefined)
  );
}

function specFor(path: string, type: TargetType): TargetSpec {
  return { ref: { kind: 'files', paths: [path] }, type, tools: [], host: BUILT_IN };
}

/** The target that a file is or belongs to, with no suite to say so. A deleted resource still has its skill. */
export async function targetAt(revision: Revision, path: string): Promise<TargetSpec | undefined> {
  const layout = await layoutOf(revision);
  if (isOffLimits(layout, path)) return undefined;
  const skill = skillHolding(layout, path);
  if (skill !== undefined && skill !== SKILL_FILE) return specFor(skill, 'skill');
  // A skill at the root shares its folder with the repository's other targets and its README.
  const type = await ownType(revision, layout, path);
  if (type) return specFor(path, type);
  return skill === undefined || ABOUT_THE_FOLDER.test(path) ? undefined : specFor(skill, 'skill');
}

/** Every target under a folder that can be found without a suite, by path. */
export async function findTargets(revision: Revision, directory: string): Promise<TargetSpec[]> {
  const paths = (await revision.paths()).filter((path) => isUnder(directory, path));
  const found = await Promise.all(paths.map((path) => targetAt(revision, path)));
  return found.flatMap((spec, index) => (spec && targetPaths(spec.ref)[0] === paths[index] ? [spec] : []));
}
