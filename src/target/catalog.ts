import { compileGlobs } from '../core/patterns.js';
import { createRanking } from '../core/ranking.js';
import { folderOf } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import { isSkillFile } from '../suite/file-names.js';
import type { TargetSpec } from '../suite/suite.js';
import { typeOf } from './find-targets.js';
import { isOffLimits, isUnder, layoutOf, perRevision } from './layout.js';
import { readSoundSkills, type Skill } from './skill.js';

/** All that an agent knows of a skill before it activates it. */
export const listingOf = ({ name, description }: Skill): string => `${name} ${description}`;

const CATALOG_SIZE = 10;

export const skillPathsUnder = perRevision(async (revision, directory) => {
  const layout = await layoutOf(revision);
  return [...layout].filter(
    (path) => isSkillFile(path) && isUnder(directory, path) && !isOffLimits(layout, path),
  );
});

const skillsUnder = perRevision(async (revision, directory) => {
  const skills = await readSoundSkills(revision, await skillPathsUnder(revision, directory));
  return skills.filter((skill) => !skill.isHidden);
});

const rankingUnder = perRevision(async (revision, directory) =>
  createRanking(await skillsUnder(revision, directory), listingOf),
);

/** A glob may name a skill's folder or its file, and one that starts with `!` takes skills out. */
async function matching(revision: Revision, globs: string[]): Promise<string[]> {
  const matcher = (patterns: string[]): ((path: string) => boolean) => {
    const matches = compileGlobs(patterns.map((glob) => glob.replace(/\/$/, '')).filter(Boolean), {
      dot: true,
    });
    return (path) => matches(path) || matches(folderOf(path));
  };
  const isIncluded = matcher(globs.filter((glob) => !glob.startsWith('!')));
  const isExcluded = matcher(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return (await skillPathsUnder(revision, '')).filter((path) => isIncluded(path) && !isExcluded(path));
}

async function mostSimilar(revision: Revision, path: string, directory: string): Promise<string[]> {
  const [[own], skills] = await Promise.all([
    readSoundSkills(revision, [path]),
    skillsUnder(revision, directory),
  ]);
  const ranked =
    own && skills.length > CATALOG_SIZE ? (await rankingUnder(revision, directory))(listingOf(own)) : skills;
  const others = ranked.filter((skill) => skill.path !== path && skill.realPath !== own?.realPath);
  const names = new Set(others.map((skill) => skill.name).filter((name) => name !== own?.name));
  // Namesakes take no place of their own. They are kept so that loading can warn about them.
  const chosen = new Set([own?.name, ...[...names].slice(0, CATALOG_SIZE)]);
  return others.filter((skill) => chosen.has(skill.name)).map((skill) => skill.path);
}

/** The `SKILL.md` paths, sorted, of the skills to offer beside a skill target. Globs are from the root. */
export async function chooseCatalog(
  revision: Revision,
  spec: TargetSpec,
  globs: string[] | undefined,
  directory: string,
): Promise<string[]> {
  const path = spec.ref.kind === 'files' ? spec.ref.paths[0] : undefined;
  if (path === undefined || (await typeOf(revision, spec)) !== 'skill') return [];
  const paths = await (globs ? matching(revision, globs) : mostSimilar(revision, path, directory));
  return paths.filter((other) => other !== path).sort();
}
