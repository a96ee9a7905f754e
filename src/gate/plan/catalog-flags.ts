import { canonicalJson } from '../../core/json.js';
import { isSkillFile } from '../../target/layout.js';
import type { PlanContext } from './context.js';
import type { PlannedCase, PlannedSuite } from './plan.js';

function changesCatalog({ current, former }: PlannedCase): boolean {
  return Boolean(
    current && former && canonicalJson(current.settings.catalog) !== canonicalJson(former.settings.catalog),
  );
}

/** Every form of a case sees the head's catalog, so narrowing it could hide a skill that steals requests. */
export function catalogFlags(suites: readonly PlannedSuite[], { changed }: PlanContext): string[] {
  const skills = changed.paths.filter(isSkillFile);
  return suites
    .filter(({ head, catalog, cases }) => {
      const isLeftOut = (path: string): boolean =>
        !catalog.includes(path) && !head.subject.files.includes(path);
      return skills.some(isLeftOut) && cases.some(changesCatalog);
    })
    .map(({ suite }) => `The change edits "catalog" in ${suite.path}, and also a skill that it leaves out.`);
}
