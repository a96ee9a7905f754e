import type { Problem } from '../core/errors.js';
import type { Revision } from '../git/revision.js';
import type { TargetSpec } from '../suite/suite.js';
import { namesIn, settingsSeenBy } from './frontmatter.js';
import { filesBehind } from './layout.js';
import { readSkill, readSoundSkills, type Skill } from './skill.js';
import { filesOfSkill, pluginHolding } from './skill-files.js';
import type { LoadOptions, TargetContent } from './target.js';
import { targetError } from './target-text.js';

export const ACTIVATION_TOOL = 'activate_skill';

/** A host offers one skill for each name: the target, or else the first by path. */
function offerBeside(own: Skill, candidates: Skill[]): { others: Skill[]; warnings: Problem[] } {
  const byName = new Map([[own.name, own]]);
  const warnings: Problem[] = [];
  for (const skill of candidates.filter((candidate) => !candidate.isHidden)) {
    const first = byName.get(skill.name);
    if (!first) byName.set(skill.name, skill);
    else if (first.realPath !== skill.realPath) {
      warnings.push({
        severity: 'warning',
        path: first.path,
        line: first.nameLine,
        message: `Two skills are named "${skill.name}": this one and ${skill.path}. Only this one is offered; rename one of them.`,
      });
    }
  }
  byName.delete(own.name);
  return { others: [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1)), warnings };
}

/** What activating a skill shows or lets the agent read, and the files behind that. */
export async function contentsOfSkill(
  revision: Revision,
  skill: Skill,
  options: LoadOptions,
): Promise<Pick<TargetContent, 'files' | 'visible'>> {
  const files = await filesOfSkill(revision, skill);
  const paths = await Promise.all(
    [skill.path, ...files.map((file) => file.path)].map((file) => filesBehind(revision, file)),
  );
  const contents = files
    .filter((file) => !options.isIgnored(file.path) && !options.isIgnored(file.realPath))
    .map((file) => [file.name, file.contentId]);
  return { files: paths.flat(), visible: [skill.name, skill.body, contents] };
}

export async function loadSkill(
  revision: Revision,
  spec: TargetSpec,
  path: string,
  catalog: readonly string[],
  options: LoadOptions,
): Promise<TargetContent | undefined> {
  const own = await readSkill(revision, path);
  if (!own) return undefined;
  if (spec.tools.some((tool) => tool.name === ACTIVATION_TOOL)) {
    throw targetError(
      path,
      `Its suite defines a tool "${ACTIVATION_TOOL}", which loads skills. Rename that tool.`,
    );
  }
  const [contents, candidates, plugin] = await Promise.all([
    contentsOfSkill(revision, own, options),
    readSoundSkills(revision, catalog.toSorted()),
    pluginHolding(revision, path),
  ]);
  const { others, warnings } = offerBeside(own, candidates);
  return {
    label: path,
    name: own.name,
    description: own.description,
    instructions: own.body,
    files: [...contents.files, ...(plugin.manifest ? [plugin.manifest] : [])],
    warnings: [...own.warnings, ...warnings],
    skills: { own, others, plugin },
    visible: [contents.visible, own.description, own.isHidden, plugin.name, settingsSeenBy(spec, own.fields)],
    alsoVisible: namesIn(own.fields.arguments),
    visibleToControl: plugin.name,
  };
}
