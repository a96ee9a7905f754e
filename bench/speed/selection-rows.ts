import { race, type Sample } from './measure.js';
import { withModel } from './model.js';
import { atMost, exactly, type Finding, type Setting } from './row.js';
import { CASES_PER_SKILL, checkOutSkills, EDITED_SKILL } from './skills-repository.js';
import { type GateRun, runStepgate } from './stepgate.js';

export function nothingAffected(setting: Setting): Promise<Finding[]> {
  const { skills, repeats = 7 } = setting;
  checkOutSkills(skills, 'nothing');
  return withModel(0, async (model) => {
    let requests = 0;
    const gate = (args: string[]) => async (): Promise<Sample> => {
      const run = await runStepgate(setting, model, skills, args);
      if (run.report.verdict !== 'PASS') throw new Error(`Expected PASS: ${run.report.reasons.join('\n')}`);
      requests += run.requests;
      return run;
    };
    const times = await race(
      {
        run: gate(['run']),
        'run --head HEAD': gate(['run', '--head', 'HEAD']),
      },
      repeats,
    );
    return [
      ...Object.values(times).map(({ finding }) => finding),
      exactly('requests', requests, 0),
      ...Object.entries(times).map(([name, { seconds }]) => atMost(name, seconds, 1.5, ' s')),
    ];
  });
}

/** Times `run` on one pull request, and reads the findings from its last repeat. */
function gatePullRequest(
  setting: Setting,
  branch: 'body' | 'versions',
  read: (run: GateRun) => Finding[],
): Promise<Finding[]> {
  checkOutSkills(setting.skills, branch);
  return withModel(0, async (model) => {
    let findings: Finding[] = [];
    const run = async (): Promise<Sample> => {
      const result = await runStepgate(setting, model, setting.skills, ['run', '--no-cache']);
      findings = read(result);
      return result;
    };
    return [(await race({ run }, setting.repeats ?? 3)).run.finding, ...findings];
  });
}

export function oneSkillEdited(setting: Setting): Promise<Finding[]> {
  return gatePullRequest(setting, 'body', ({ report, cases, requests }) => [
    exactly('targets run', report.targets.map(({ tool }) => tool).join(', '), EDITED_SKILL),
    // The other half only check triggering.
    exactly('cases passed', cases.filter(({ status }) => status === 'passed').length, CASES_PER_SKILL / 2),
    { measure: 'requests', value: String(requests) },
  ]);
}

export function versionsBumped(setting: Setting): Promise<Finding[]> {
  return gatePullRequest(setting, 'versions', ({ report, requests }) => [
    exactly('verdict', report.verdict, 'PASS'),
    exactly('requests', requests, 0),
  ]);
}
