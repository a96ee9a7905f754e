import type { Problem } from '../core/errors.js';
import { ACTIVATION_TOOL } from '../schema/trace.js';
import { namesIn, permissionsIn, settingsSeenBy } from './frontmatter.js';
import { readSkill, readSoundSkills, type Skill } from './skill.js';
import { filesOfSkill, pluginHolding } from './skill-files.js';
import type { LoadContext, TargetContent } from './target.js';
import { targetError, targetWarning } from './target-text.js';

/** A host offers one skill for each name: the target, or else the first by path. */
function offerBeside(own: Skill, candidates: Skill[]): { others: Skill[]; warnings: Problem[] } {
  const byName = new Map([[own.name, own]]);
  const warnings: Problem[] = [];
  for (const skill of candidates.filter((candidate) => !candidate.isHidden)) {
    const first = byName.get(skill.name);
    if (!first) byName.set(skill.name, skill);
    else if (first.realPath !== skill.realPath) {
      const message = `Two skills are named "${skill.name}": this one and ${skill.path}. Only this one is offered; rename one of them.`;
      warnings.push(targetWarning(first.path, message, first.nameLine));
    }
  }
  byName.delete(own.name);
  return { others: [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1)), warnings };
}

/** What activating a skill shows or lets the agent read, and the files behind that. */
export async function contentsOfSkill(
  { revision, options }: LoadContext,
  skill: Skill,
): Promise<Pick<TargetContent, 'paths' | 'visible'>> {
  const files = await filesOfSkill(revision, skill);
  const contents = files
    .filter((file) => !options.isIgnored(file.path) && !options.isIgnored(file.realPath))
    .map((file) => [file.name, file.contentId]);
  return { paths: [skill, ...files].map(({ path }) => path), visible: [skill.name, skill.body, contents] };
}

export async function loadSkill(context: LoadContext, path: string): Promise<TargetContent | undefined> {
  const { revision, spec, catalog } = context;
  const own = await readSkill(revision, path);
  if (!own) return undefined;
  if (spec.tools.some((tool) => tool.name === ACTIVATION_TOOL)) {
    throw targetError(
      path,
      `Its suite defines a tool "${ACTIVATION_TOOL}", which loads skills. Rename that tool.`,
    );
  }
  const [contents, candidates, plugin] = await Promise.all([
    contentsOfSkill(context, own),
    readSoundSkills(revision, catalog.toSorted()),
    pluginHolding(revision, path),
  ]);
  const { others, warnings } = offerBeside(own, candidates);
  return {
    label: path,
    name: own.name,
    description: own.description,
    instructions: own.body,
    paths: [...contents.paths, ...(plugin.manifest ? [plugin.manifest] : [])],
    warnings: [...own.warnings, ...warnings],
    skills: { own, others, plugin },
    permissions: [permissionsIn(path, own.fields)],
    visible: [contents.visible, own.description, own.isHidden, plugin.name, settingsSeenBy(spec, own.fields)],
    alsoVisible: namesIn(own.fields.arguments),
    visibleToControl: plugin.name,
  };
}
