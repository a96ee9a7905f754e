import { groupBy } from '../core/collections.js';
import { compileGlobs } from '../core/patterns.js';
import { folderOf } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import { isSkillFile } from '../suite/file-names.js';
import type { TargetSpec } from '../suite/suite.js';
import { typeOf } from './find-targets.js';
import { isOffLimits, isUnder, layoutOf, perRevision } from './layout.js';
import { readSoundSkills, type Skill } from './skill.js';

const UNSPACED = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+)/u;

/** Words, and pairs of characters in scripts without spaces: a dictionary would vary with Node's version. */
function termsOf(text: string): string[] {
  const terms = text
    .normalize('NFKC')
    .toLowerCase()
    .split(UNSPACED)
    .flatMap((run, index) => {
      if (index % 2 === 0) return run.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
      const characters = [...run];
      return characters.length === 1 ? [run] : characters.slice(1).map((next, at) => characters[at] + next);
    });
  return [...new Set(terms)];
}

const termsIn = (skill: Skill): string[] => termsOf(`${skill.name} ${skill.description}`);

/**
 * Orders all the skills by the terms that they share with one, rare terms counting most. Ties keep their
 * given order. A search library is far slower here, as each query is a whole description.
 */
function createRanking(skills: Skill[]): (target: Skill) => Skill[] {
  const uses = skills
    .map(termsIn)
    .flatMap((terms, index) => terms.map((term) => ({ term, index, weight: 1 / Math.sqrt(terms.length) })));
  const holders = groupBy(uses, ({ term }) => term);
  return (target) => {
    const scores = new Float64Array(skills.length);
    for (const term of termsIn(target)) {
      const sharing = holders.get(term) ?? [];
      const rarity = Math.log(skills.length / sharing.length) ** 2;
      for (const { index, weight } of sharing) scores[index] = (scores[index] ?? 0) + rarity * weight;
    }
    return skills
      .map((skill, index) => ({ skill, score: scores[index] ?? 0 }))
      .sort((a, b) => b.score - a.score)
      .map(({ skill }) => skill);
  };
}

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
  createRanking(await skillsUnder(revision, directory)),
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
    own && skills.length > CATALOG_SIZE ? (await rankingUnder(revision, directory))(own) : skills;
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
