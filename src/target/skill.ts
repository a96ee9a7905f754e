import { posix } from 'node:path';
import { InputError, type Problem } from '../core/errors.js';
import type { JsonObject } from '../core/json.js';
import { folderOf } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import { type Frontmatter, readFrontmatter, textOf } from './frontmatter.js';
import { perRevision } from './layout.js';
import { readTargetText, targetError, targetWarning } from './target-text.js';

/** What a `SKILL.md` says. */
export interface Skill {
  path: string;
  /** The path after symlinks. Two skills that share it are one. */
  realPath: string;
  name: string;
  /** As a catalog shows it, so with `when_to_use`. */
  description: string;
  body: string;
  /** `disable-model-invocation` keeps it out of the catalog. */
  isHidden: boolean;
  fields: JsonObject;
  nameLine: number;
  warnings: Problem[];
}

const LONGEST = { name: 64, description: 1024 };

function warningsFor(path: string, { fields, lineOf }: Frontmatter, isHidden: boolean): Problem[] {
  const warnings: Problem[] = [];
  const name = textOf(fields.name);
  const folder = posix.basename(folderOf(path));
  if (name && folder && name.normalize('NFKC') !== folder.normalize('NFKC')) {
    const message = `The skill is named "${name}", but its folder is "${folder}". Strict hosts need them equal.`;
    warnings.push(targetWarning(path, message, lineOf('name')));
  }
  for (const [key, longest] of Object.entries(LONGEST)) {
    const { length } = [...textOf(fields[key])];
    const message = `The ${key} has ${length} characters. Strict hosts accept ${longest}.`;
    if (length > longest) warnings.push(targetWarning(path, message, lineOf(key)));
  }
  if (!textOf(fields.description)) {
    const message =
      'The skill has no description, so its first paragraph stands in, as in Claude Code. Strict hosts would not load it. Add "description:" and say when to use it.';
    warnings.push(targetWarning(path, message, lineOf('description')));
  }
  if (isHidden) {
    const message = 'This hides the skill from the model, so no request can trigger it.';
    warnings.push(targetWarning(path, message, lineOf('disable-model-invocation')));
  }
  return warnings;
}

function firstParagraphOf(body: string): string {
  const [paragraph = ''] = body.trim().split(/\n[ \t]*\n/, 1);
  return paragraph.replace(/^#+ /, '').replace(/\s+/g, ' ');
}

/** Undefined when there is no such file. Rejects with an InputError when a host would not load it. */
export const readSkill = perRevision(async (revision, path): Promise<Skill | undefined> => {
  const text = await readTargetText(revision, path);
  if (text === undefined) return undefined;
  const frontmatter = readFrontmatter(path, text);
  if (!frontmatter) {
    throw targetError(
      path,
      'The skill has no frontmatter, so it would not load. Start it with "name:" and "description:" between two lines of "---".',
    );
  }
  const { fields, body, lineOf } = frontmatter;
  const description = textOf(fields.description) || firstParagraphOf(body);
  const isCollection = typeof fields.description === 'object' && fields.description !== null;
  if (!description || isCollection) {
    const message = isCollection
      ? 'The description reads as a YAML list or map, so the skill would not load. Put it in quotes.'
      : 'The skill has no description and no text, so nothing could trigger it. Add "description:" and say when to use it.';
    throw targetError(path, message, lineOf('description'));
  }
  const isHidden = /^(true|yes|on)$/i.test(textOf(fields['disable-model-invocation']));
  return {
    path,
    realPath: (await revision.resolve(path)) ?? path,
    name: textOf(fields.name) || posix.basename(folderOf(path)) || 'skill',
    description: `${description} ${textOf(fields.when_to_use)}`.trim(),
    body: body.trim(),
    isHidden,
    fields,
    nameLine: lineOf('name'),
    warnings: warningsFor(path, frontmatter, isHidden),
  };
});

/** The skills that a host would load from these paths: missing and broken ones are skipped. */
export async function readSoundSkills(revision: Revision, paths: readonly string[]): Promise<Skill[]> {
  const skills = await Promise.all(
    paths.map((path) =>
      readSkill(revision, path).catch((error: unknown) => {
        if (error instanceof InputError) return undefined;
        throw error;
      }),
    ),
  );
  return skills.filter((skill) => skill !== undefined);
}
