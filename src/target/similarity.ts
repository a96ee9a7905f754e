import type { Skill } from './skill.js';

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

const textOf = (skill: Skill): string => `${skill.name} ${skill.description}`;

/** Orders all the skills by BM25 similarity to one. Ties keep their given order. */
export async function createRanking(skills: Skill[]): Promise<(target: Skill) => Skill[]> {
  const { default: MiniSearch } = await import('minisearch');
  const index = new MiniSearch({ fields: ['text'], tokenize: termsOf });
  index.addAll(skills.map((skill) => ({ id: skill.path, text: textOf(skill) })));
  return (target) => {
    // MiniSearch multiplies a score by the number of matching terms, which would favour filler words.
    const scores = new Map(
      index.search(textOf(target)).map((hit) => [hit.id, hit.score / hit.queryTerms.length]),
    );
    return skills.toSorted((a, b) => (scores.get(b.path) ?? 0) - (scores.get(a.path) ?? 0));
  };
}
