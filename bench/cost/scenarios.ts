// Edits to generated repositories, each with the requests that it may take and the verdict that it must get.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Verdict } from '../../src/schema/trial.js';
import type { Table } from '../decisions/table.js';
import { createRepository, openPullRequest } from '../speed/repository.js';
import {
  DEADLINE,
  PROMPT,
  type Project,
  promptProject,
  REFERENCE,
  RULE,
  SKILL,
  SKILL_SUITE,
  skillProject,
} from './help-desk.js';
import { withModel } from './model-server.js';
import { type Gated, gate, type Setting } from './stepgate.js';

interface Target {
  verdicts: Verdict[];
  requests?: number;
}

export interface Scenario {
  name: string;
  description: string;
  project: Project;
  /** A warm cache is what `run --all` on the baseline leaves. */
  cache: 'warm' | 'empty';
  edit: { path: string; from: string; to: string };
  /** Absent for a figure that is only reported. */
  target?: Target;
}

/** A run that gives up spends nothing either, so the verdict counts too. */
const FREE: Target = { verdicts: ['PASS', 'FLAG'], requests: 0 };
const WARM_SKILL = { project: skillProject(40), cache: 'warm' } as const;
const WITHOUT_RULE = { from: RULE, to: 'Keep it short.' };

export const SCENARIOS: readonly Scenario[] = [
  {
    name: 'reference-reworded',
    description: 'Rewords a reference that 2 of 40 cases read',
    ...WARM_SKILL,
    edit: { path: REFERENCE, from: 'We pay the postage.', to: 'Postage is free.' },
    target: { verdicts: ['PASS'], requests: 30 },
  },
  {
    name: 'reference-broken',
    description: 'Breaks that reference',
    ...WARM_SKILL,
    edit: { path: REFERENCE, from: DEADLINE, to: 'within 3 days' },
    target: { verdicts: ['FAIL'] },
  },
  {
    name: 'blank-lines',
    description: 'Adds blank lines to the skill',
    ...WARM_SKILL,
    edit: { path: SKILL, from: RULE, to: `\n${RULE}\n` },
    target: FREE,
  },
  {
    name: 'check-edited',
    description: 'Tightens a deterministic check',
    ...WARM_SKILL,
    edit: { path: SKILL_SUITE, from: 'contains: order 1\n', to: 'contains: return order 1\n' },
    target: FREE,
  },
  {
    name: 'prompt-all-broken',
    description: 'Breaks 500 cases of a prompt, at 2 requests a trial',
    project: promptProject(500),
    cache: 'empty',
    edit: { path: PROMPT, ...WITHOUT_RULE },
    target: { verdicts: ['FAIL'], requests: 3000 },
  },
  {
    name: 'skill-all-broken',
    description: 'Breaks 500 judged cases of a skill, at 4 requests a trial',
    project: skillProject(500),
    cache: 'empty',
    edit: { path: SKILL, ...WITHOUT_RULE },
  },
];

/** Each scenario has a repository and a cache of its own, so that none gains from another's trials. */
async function play(setting: Setting, { name, project, cache, edit }: Scenario): Promise<Gated> {
  const { files, script } = project;
  const before = files[edit.path];
  if (!before?.includes(edit.from)) throw new Error(`${name}: ${edit.path} lacks the text to be edited.`);
  const edited = before.replace(edit.from, edit.to);

  const folder = mkdtempSync(join(setting.scratch, `${name}-`));
  const cwd = join(folder, 'repository');
  const flags = ['--base', 'main', '--cache-dir', join(folder, 'cache')];
  createRepository(cwd, files);
  // A cache is bound to its endpoint, so one server takes both runs.
  return withModel(script, async (model) => {
    if (cache === 'warm') {
      const { report } = await gate(setting, { cwd, model, flags: [...flags, '--all'] });
      if (report.verdict !== 'PASS')
        throw new Error(`${name}: the baseline is ${report.verdict}. ${report.reasons.join(' ')}`);
    }
    openPullRequest(cwd, name, { [edit.path]: edited });
    return gate(setting, { cwd, model, flags });
  });
}

function meets({ verdicts, requests = Infinity }: Target, { report, spend }: Gated): boolean {
  return verdicts.includes(report.verdict) && spend.requests <= requests;
}

function describeTarget({ verdicts, requests }: Target): string {
  return `${verdicts.join(' or ')}${requests === undefined ? '' : `, ≤ ${requests} requests`}`;
}

export async function measureScenarios(setting: Setting, scenarios: readonly Scenario[]): Promise<Table> {
  const rows = [['Scenario', 'Edit', 'Cache', 'Requests', 'Verdict', 'Target', '']];
  const missed: string[] = [];
  for (const scenario of scenarios) {
    const { name, description, cache, target } = scenario;
    const gated = await play(setting, scenario);
    const isMissed = target !== undefined && !meets(target, gated);
    if (isMissed) missed.push(name);
    const judged = target ? [describeTarget(target), isMissed ? 'MISSED' : 'holds'] : ['', ''];
    rows.push([name, description, cache, String(gated.spend.requests), gated.report.verdict, ...judged]);
  }
  return { title: 'Requests that an edit takes', rows, missed };
}
