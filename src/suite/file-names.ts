export const SKILL_FILE = 'SKILL.md';
/** A GitHub prompt file. */
export const CHAT_PROMPT = /[._]prompt\.ya?ml$/;

export function isSkillFile(path: string): boolean {
  return path === SKILL_FILE || path.endsWith(`/${SKILL_FILE}`);
}

export const CONFIG_NAMES = ['stepgate.yaml', 'stepgate.yml'] as const;
export const TRIGGER_FILE = /(^|\/)(eval[-_]queries|trigger[-_](evals?|queries))\.json$/;
export const TABLE_FILE = /(\.eval|(^|\/)evals)\.(csv|tsv|jsonl)$/;

const OTHER_CASES_FILE = /\.eval\.ya?ml$|(^|\/)(stepgate\.ya?ml|evals\.(json|ya?ml))$/;

/** A file that holds cases or policy wherever it lies, so that no agent may read it. */
export function holdsCasesByName(path: string): boolean {
  return OTHER_CASES_FILE.test(path) || TRIGGER_FILE.test(path) || TABLE_FILE.test(path);
}
