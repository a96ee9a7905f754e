import { posix } from 'node:path';
import { isObject, type Json, parseJson } from '../../core/json.js';
import { folderOf } from '../../git/repo-path.js';
import { isSkillFile, SKILL_FILE, TRIGGER_FILE } from '../../suite/file-names.js';
import type { Loader } from '../../suite/loader.js';
import { readJson } from '../../suite/read-json.js';
import type { Case, Suite } from '../../suite/suite.js';
import type { Recognition, SuiteFile, SuiteFormat, UnknownFile } from '../../suite/syntax.js';
import type { At, WrittenFile } from '../../suite/written-file.js';
import {
  filesOf,
  isEmpty,
  isWithinLimit,
  nameCases,
  plainKey,
  scalarAt,
  settingsFor,
} from '../outside-file.js';
import { allSkillNames, declaredName, findSkills, homeOf, skillAtHome } from './find-skill.js';
import { INPUT_KEYS, SKILL_KEYS, toSkillCase } from './skill-case.js';
import { type SkillNames, warnOfUnknown } from './trigger.js';
import { warnOfUnread } from './unread-keys.js';

const LIST_KEYS = ['evals', 'cases', 'queries', 'tests', 'testcases'];
const NO_CASES = 'This file has no cases. List them under "evals", each with a "prompt".';

/** Reads a skill's `evals.json`, or a file of trigger queries. */
async function readSkillEvals(loader: Loader, source: SuiteFile): Promise<Suite | undefined> {
  const { path, text, entry } = source;
  const file = readJson(path, text, loader.problems);
  const writtenName = scalarAt(file, ['skill_name']) ?? scalarAt(file, ['skill']);
  const isTold = entry?.written.target !== undefined;
  const skills = isTold ? [] : await findSkills(loader.revision, path, writtenName);
  const [skill = posix.join(homeOf(path), SKILL_FILE)] = skills;
  if (!isTold && skills.length !== 1) {
    const found =
      skills.length > 0
        ? `These cases fit several skills: ${skills.join(', ')}.`
        : `No skill was found for these cases: there is no "${skill}", and none named "${writtenName ?? posix.basename(homeOf(path))}".`;
    file.error([], `${found} Add to stepgate.yaml: suites: [{cases: "/${path}", target: SKILL_FOLDER}]`);
  }
  const { vars, ...shared } = await settingsFor(loader, source, skill);
  if (!isTold && skills.length === 0) {
    // With no skill, nothing but the file itself is this suite's business.
    loader.concerns.clear();
    for (const own of filesOf(loader, source)) loader.concerns.add(own);
  }

  const { ref } = shared.target;
  const main = (ref.kind === 'files' && ref.paths[0]) || skill;
  const root = isSkillFile(main) ? folderOf(main) : homeOf(path);
  const own = [posix.basename(root), await declaredName(loader.revision, main), writtenName];
  let all: Promise<string[]> | undefined;
  const names: SkillNames = {
    unknown: [],
    own: own.flatMap((name) => name || []),
    all: () => (all ??= allSkillNames(loader.revision)),
  };
  const found: Case[] = [];
  for (const at of casesIn(file)) {
    const item = await toSkillCase({ loader, file, root, names, vars }, at);
    if (item) found.push(item);
  }
  warnOfUnknown(file, names);
  const caseNames = nameCases(
    found.map(({ name, spec }) => ({ given: name, input: spec.turns[0]?.input ?? '' })),
  );
  return {
    path,
    format: 'agent-skills',
    isBenchmark: !TRIGGER_FILE.test(path),
    ...shared,
    description: shared.description ?? scalarAt(file, ['description']),
    files: filesOf(loader, source),
    cases: found.map((item, index) => ({ ...item, name: caseNames[index] ?? item.name })),
  };
}

/** A bare list, lists under known keys, or one case alone. */
function casesIn(file: WrittenFile): At[] {
  const keys = isObject(file.value) ? Object.keys(file.value) : [];
  const lists = keys.filter((key) => LIST_KEYS.includes(plainKey(key)));
  if (lists.length === 0 && keys.some((key) => INPUT_KEYS.includes(plainKey(key)))) return [[]];
  warnOfUnread(file, [], [...lists, ...SKILL_KEYS], 'Cases go under "evals", and checks in each case.');
  const cases = [[], ...lists.map((key) => [key])].flatMap((at: At) => {
    const list = file.valueAt(at);
    if (at.length > 0 && !Array.isArray(list)) file.error(at, `"${at[0]}" must be a list of cases.`);
    return Array.isArray(list) ? list.map((_item, index) => [...at, index]) : [];
  });
  if (cases.length === 0) file.error([], NO_CASES);
  return isWithinLimit(file, [], cases.length) ? cases : [];
}

const SKILL_EVALS = /(^|\/)evals\.json$/;

/** What a scaffold writes before anyone adds a case. */
function isStub(value: Json | undefined): boolean {
  if (!isObject(value)) return Array.isArray(value) && value.length === 0;
  return Object.entries(value).every(
    ([key, item]) =>
      isEmpty(item) || (typeof item !== 'object' && ![...INPUT_KEYS, ...LIST_KEYS].includes(plainKey(key))),
  );
}

/** A listed JSON file may also be a suite of our own, whose `cases` have an `input` or `turns`. */
async function recogniseSkillEvals({ revision, path, text, isListed }: UnknownFile): Promise<Recognition> {
  const isNamed = path.endsWith('evals/evals.json') || TRIGGER_FILE.test(path);
  const value = parseJson(text);
  if (!isListed) {
    if (!isNamed && (await skillAtHome(revision, path)) === undefined) return false;
    return isStub(value) ? { hint: NO_CASES } : true;
  }
  if (isNamed) return true;
  const cases = isObject(value) && Array.isArray(value.cases) ? value.cases : [];
  return !cases.some((item) => isObject(item) && ('input' in item || 'turns' in item));
}

export const SKILL_EVALS_FORMAT: SuiteFormat = {
  name: 'agent-skills',
  claims: (path, isListed) =>
    path.endsWith('.json') && (isListed || SKILL_EVALS.test(path) || TRIGGER_FILE.test(path)),
  recognises: recogniseSkillEvals,
  read: readSkillEvals,
  casesIn,
};
