import { stringify } from 'yaml';
import { listOf } from '../core/wording.js';
import type { Entry } from './entries.js';
import type { ModelNeeds } from './model-needs.js';
import { EXISTS, schemaComment } from './new-files.js';
import { type Project, type Proposal, shownPath } from './project.js';

const isReady = ({ suites }: Entry): boolean => suites.length > 0;

/** The `suites:` section. An entry that cannot run is commented out. */
function entriesText(entries: readonly Entry[]): string {
  const items = entries.map((entry) =>
    stringify([entry.written], { lineWidth: 0 }).replace(/^(?=.)/gm, isReady(entry) ? '  ' : '  # '),
  );
  return `suites:\n${items.join('')}`;
}

const POLICY = `
gate:
  # A case that the baseline fails too is listed, and does not count against a pull request.
  # Change it to "fail" once every case passes.
  already_failing: ignore
`;

function modelText(model: string | undefined, { lacksModel }: ModelNeeds): string {
  if (model) return stringify({ model });
  const why = lacksModel
    ? 'A model is needed, and none is built in. Name the one that your agent runs on.'
    : 'Your suites name their own models. One that does not will need a model here.';
  return `# ${why}\n# model: MODEL_NAME\n`;
}

/** For a file whose cases do not run on the config's model. */
function ownModelsNote(project: Project, { path, suites }: Entry): string | false {
  const models = [...new Set(suites.flatMap(({ target }) => target.model?.name ?? []))];
  return (
    models.length > 0 &&
    `${shownPath(project, path)} runs on ${listOf(models)}, which it names itself. To use another model, set "model" in its entry under "suites".`
  );
}

/** What a new config holds, in a few words. */
function aboutConfig(model: string | undefined, listed: string, needs: ModelNeeds): string {
  const ofModel = model ? `model ${model}${needs.hasOwnModels ? ' for suites that name none' : ''}` : '';
  const parts = [listed && `lists ${listed}`, needs.lacksModel ? 'no model yet' : ofModel];
  return parts.filter(Boolean).join('; ') || 'the settings';
}

export function proposeConfig(project: Project, entries: readonly Entry[], needs: ModelNeeds): Proposal {
  const { config, flags } = project;
  const names = (chosen: readonly Entry[]): string =>
    listOf(chosen.map(({ path }) => shownPath(project, path)));
  const ofEntries = [
    ...entries.map((entry) => ownModelsNote(project, entry)),
    ...new Set(entries.flatMap(({ advice }) => advice ?? [])),
  ];
  if (config.exists) {
    const notes = [
      entries.length > 0 &&
        `To run ${names(entries)}, add to ${shownPath(project, config.path)}:\n\n${entriesText(entries).trimEnd()}`,
      ...ofEntries,
      flags.model !== undefined &&
        flags.model !== config.model?.name &&
        `--model was not saved, since ${shownPath(project, config.path)} exists. Set "model" there.`,
    ];
    return { left: [{ path: config.path, why: EXISTS }], notes };
  }
  const suites = entries.length > 0 ? `\n${entriesText(entries)}` : '';
  const text = `${schemaComment(project, config.path, 'config')}${modelText(flags.model, needs)}${POLICY}${suites}`;
  const blank = entries.filter(({ hasBlank }) => hasBlank);
  const notes = [
    blank.length > 0 &&
      `To run ${names(blank)}, complete what is commented out under "suites" in stepgate.yaml.`,
    ...ofEntries,
  ];
  const about = aboutConfig(flags.model, names(entries.filter(isReady)), needs);
  return { files: [{ path: config.path, text, about }], notes };
}
