import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { createRepository, type Files, git, openPullRequest } from './repository.js';

const FILES = 20_000;
const SKILLS = 300;
const TOPICS = 'invoices releases migrations dashboards contracts incidents translations backups'.split(' ');
const VERBS = 'Reviews Drafts Audits Summarises Plans Repairs Exports'.split(' ');

const nameOf = (index: number): string => `skill-${String(index).padStart(3, '0')}`;
const folderOf = (index: number): string => `skills/${nameOf(index)}`;
const indexes = (length: number): number[] => Array.from({ length }, (_, index) => index);

const EDITED = 42;
export const EDITED_SKILL = `${folderOf(EDITED)}/SKILL.md`;
export const CASES_PER_SKILL = 4;

function skillText(index: number, version = '1.0.0'): string {
  const topic = TOPICS[index % TOPICS.length];
  const step = (number: number): string =>
    `${number + 1}. Check part ${number + 1} of the ${topic} against the team's records, and note what differs.`;
  return `---
name: ${nameOf(index)}
description: ${VERBS[index % VERBS.length]} ${topic} for team ${index}. Use when the user asks about that team's ${topic}.
license: MIT
metadata:
  version: ${version}
---

# Working with ${topic}

Read [the guide](references/guide.md) first, and follow [the house style](../../docs/style.md).

${indexes(30).map(step).join('\n')}

Run \`scripts/check.py\` on the result, and answer in the form of [the template](assets/template.md).
`;
}

function casesOf(index: number): Files {
  const [name, folder] = [nameOf(index), folderOf(index)];
  const tasks = [1, 2].map((order) => `Use ${name} to look into order ${order}.`);
  const triggers: [string, boolean][] = [
    [`Can ${name} help me here?`, true],
    ['What is the capital of Peru?', false],
  ];
  if (index % 2 === 0) {
    const cases = [
      ...tasks.map((input, at) => ({ name: `task-${at}`, input, output: { contains: 'shipped' } })),
      ...triggers.map(([input, should_trigger], at) => ({ name: `trigger-${at}`, input, should_trigger })),
    ];
    return { [`${folder}/skill.eval.yaml`]: stringify({ target: 'SKILL.md', cases }) };
  }
  const evals = [
    ...tasks.map((prompt) => ({ prompt, expected_output: 'Says that the order has shipped.' })),
    ...triggers.map(([prompt, should_trigger]) => ({ prompt, should_trigger })),
  ].map((item, at) => ({ id: at + 1, ...item }));
  return { [`${folder}/evals/evals.json`]: JSON.stringify({ skill_name: name, evals }, null, 2) };
}

function allFiles(): Files {
  const files: Files = { 'stepgate.yaml': 'model: scripted\n', 'docs/style.md': 'Write short sentences.\n' };
  for (const index of indexes(SKILLS)) {
    const folder = folderOf(index);
    Object.assign(files, casesOf(index), {
      [`${folder}/SKILL.md`]: skillText(index),
      [`${folder}/references/guide.md`]: `# Guide\n\n${`Team ${index} keeps its records by month.\n`.repeat(40)}`,
      [`${folder}/assets/template.md`]: `# Findings for team ${index}\n`,
      [`${folder}/scripts/check.py`]: `print("team ${index}: checked")\n`,
    });
  }
  for (const index of indexes(FILES - Object.keys(files).length)) {
    const extension = ['ts', 'ts', 'ts', 'json', 'md'][index % 5];
    const path = `packages/package-${index % 100}/src/part-${Math.floor(index / 1500)}/file-${index}.${extension}`;
    files[path] = `"file ${index}"\n`;
  }
  return files;
}

const PULL_REQUESTS = {
  nothing: (): Files => ({ 'packages/package-0/src/part-0/file-0.ts': '"edited"\n' }),
  body: (): Files => ({ [EDITED_SKILL]: `${skillText(EDITED)}\nEnd with a one-line summary.\n` }),
  versions: (): Files =>
    Object.fromEntries(
      indexes(SKILLS).map((index) => [`${folderOf(index)}/SKILL.md`, skillText(index, '1.0.1')]),
    ),
};

/** Checks out one pull request of a repository of 20,000 files and 300 skills, which it makes on first use. */
export function checkOutSkills(root: string, branch: keyof typeof PULL_REQUESTS): void {
  const marker = join(root, '.git', 'stepgate-bench');
  if (!existsSync(marker)) {
    if (existsSync(root) && readdirSync(root).length > 0)
      throw new Error(`${root} holds other files. Give --keep a new or empty folder.`);
    createRepository(root, allFiles());
    for (const [name, files] of Object.entries(PULL_REQUESTS)) openPullRequest(root, name, files());
    // Packed, as a clone is.
    git(root, 'gc', '--quiet');
    writeFileSync(marker, '');
  }
  git(root, 'switch', '--quiet', branch);
}
