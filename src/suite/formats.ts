import { isObject, parseJson } from '../core/json.js';
import { skillAtHome } from '../formats/skill-evals/find-skill.js';
import { readOwnSuite } from '../formats/stepgate/read-suite.js';
import { recogniseTable } from '../formats/table/read-suite.js';
import type { FileSource } from '../git/revision.js';
import { recogniseTimbal } from '../timbal/format/read-suite.js';
import { CHAT_PROMPT, TABLE_FILE, TRIGGER_FILE } from './file-names.js';
import type { Loader } from './loader.js';
import type { SettingsLayer } from './settings-layer.js';
import type { Suite } from './suite.js';

const SKILL_EVALS = /(^|\/)evals\.json$/;

export interface SuiteFile {
  path: string;
  text: string;
  /** The file's entry of `suites:`, which fills what the file does not set. */
  entry?: SettingsLayer;
}

/** A file whose name alone does not settle its format. */
export interface Candidate {
  revision: FileSource;
  path: string;
  text: string;
  isListed: boolean;
}

/** A hint is for a file of cases that cannot run as it stands: it says what to add. */
export type Recognition = boolean | { hint: string };

export interface SuiteFormat {
  name: string;
  /** Whether a file may be of this format, by its path. One that `suites:` lists needs less of a name. */
  claims(path: string, isListed: boolean): boolean;
  /** Decides by content, where other tools use the same names. */
  recognises?(candidate: Candidate): Recognition | Promise<Recognition>;
  /** Reports to the loader. The result is dropped when any problem is an error. */
  read(loader: Loader, file: SuiteFile): Promise<Suite | undefined>;
}

/** Also the format of a listed file that no other format claims. */
export const OWN_FORMAT: SuiteFormat = {
  name: 'stepgate',
  claims: (path) => path.endsWith('.eval.yaml') || path.endsWith('.eval.yml'),
  read: readOwnSuite,
};

/** The first that claims and recognises a file reads it. */
export const FORMATS: readonly SuiteFormat[] = [
  {
    name: 'github-prompt',
    claims: (path) => CHAT_PROMPT.test(path),
    recognises: async (file) =>
      (await import('../formats/prompt-file/read-suite.js')).recognisePromptFile(file),
    read: async (...args) => (await import('../formats/prompt-file/read-suite.js')).readPromptFile(...args),
  },
  {
    name: 'timbal',
    claims: (path, isListed) =>
      isListed ? /\.ya?ml$/.test(path) : /(^|\/)eval[^/]*\.yaml$|eval\.yaml$/.test(path),
    recognises: recogniseTimbal,
    read: async (...args) => (await import('../timbal/format/read-suite.js')).readTimbalSuite(...args),
  },
  OWN_FORMAT,
  {
    name: 'agent-skills',
    claims: (path, isListed) =>
      path.endsWith('.json') && (isListed || SKILL_EVALS.test(path) || TRIGGER_FILE.test(path)),
    recognises: recogniseSkillEvals,
    read: async (...args) => (await import('../formats/skill-evals/read-suite.js')).readSkillEvals(...args),
  },
  tableFormat('csv', /\.[ct]sv$/i),
  tableFormat('jsonl', /\.(jsonl|ndjson)$/i),
];

function tableFormat(name: string, ending: RegExp): SuiteFormat {
  return {
    name,
    claims: (path, isListed) => ending.test(path) && (isListed || TABLE_FILE.test(path)),
    recognises: recogniseTable,
    read: async (...args) => (await import('../formats/table/read-suite.js')).readTable(...args),
  };
}

/** A listed JSON file may also be a suite of our own, whose `cases` have an `input` or `turns`. */
async function recogniseSkillEvals({ revision, path, text, isListed }: Candidate): Promise<boolean> {
  if (path.endsWith('evals/evals.json') || TRIGGER_FILE.test(path)) return true;
  if (!isListed) return (await skillAtHome(revision, path)) !== undefined;
  const value = parseJson(text);
  const cases = isObject(value) && Array.isArray(value.cases) ? value.cases : [];
  return !cases.some((item) => isObject(item) && ('input' in item || 'turns' in item));
}
