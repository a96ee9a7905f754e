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

const termsIn = (skill: Skill): string[] => termsOf(`${skill.name} ${skill.description}`);

/**
 * Orders all the skills by the terms that they share with one, rare terms counting most. Ties keep their
 * given order. A search library is far slower here, as each query is a whole description.
 */
export function createRanking(skills: Skill[]): (target: Skill) => Skill[] {
  const holders = new Map<string, { index: number; weight: number }[]>();
  for (const [index, terms] of skills.map(termsIn).entries()) {
    const holder = { index, weight: 1 / Math.sqrt(terms.length) };
    for (const term of terms) {
      const known = holders.get(term);
      if (known) known.push(holder);
      else holders.set(term, [holder]);
    }
  }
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
