import { groupBy } from '../../core/collections.js';
import { InputError } from '../../core/errors.js';
import { canonicalJson } from '../../core/json.js';
import { decodeText, isBinary } from '../../core/text.js';
import type { FileChange, Revision } from '../../git/revision.js';
import { withOverlay } from '../../git/tree-revision.js';
import { loadConfig } from '../../load/load-config.js';
import { loadSuite } from '../../load/load-suite.js';
import type { PlanContext } from '../../plan/context.js';
import type { PlannedSuite } from '../../plan/plan.js';
import { renameTarget } from '../../plan/suite-pairs.js';
import { loadVariant, modelOf } from '../../plan/variants.js';
import { variantFingerprint } from '../../store/identity.js';
import { isTrialFile } from '../../store/trial-files.js';
import { targetPaths } from '../../suite/suite.js';
import type { Target, Variant } from '../../target/target.js';
import { type LineEdit, lineEdits, undoEdits } from './line-edits.js';

export interface ChangedFile {
  path: string;
  /** Undefined on a side that lacks the file. */
  baseText?: string;
  headText?: string;
}

/** A suite's target on the head, and the means to undo any of the edits that made it. */
export interface Variants<Edit> {
  edits: Edit[];
  /** Undefined when that does not load. */
  without(undone: readonly Edit[]): Promise<Variant | undefined>;
}

/** Whose edits are those of a change. */
export interface ChangeVariants extends Variants<LineEdit> {
  files: ChangedFile[];
  /** Undoing every edit gives the baseline. */
  isComplete: boolean;
}

/** Null for a file that cannot be compared line by line. */
async function textOf(revision: Revision, path: string): Promise<string | undefined | null> {
  try {
    const bytes = await revision.read(path);
    return bytes && (isBinary(bytes) ? null : decodeText(bytes));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** A small file that was moved and edited is no rename to git, but the suite says that it is one target. */
function movedTargets(
  { target: head }: Variant,
  { target: base }: Variant,
  changes: readonly FileChange[],
): FileChange[] {
  const pathsOf = ({ spec: { ref }, promptFiles }: Target): string[] =>
    ref.kind === 'template' ? [...new Set([...targetPaths(ref), ...promptFiles])] : targetPaths(ref);
  const among = (target: Target, kind: FileChange['kind']): string[] =>
    pathsOf(target).filter((path) => changes.some((change) => change.path === path && change.kind === kind));
  const added = among(head, 'added');
  const deleted = among(base, 'deleted');
  if (added.length !== deleted.length) return [...changes];
  const others = changes.filter(({ path }) => !added.includes(path) && !deleted.includes(path));
  return [
    ...others,
    ...added.map((path, index): FileChange => ({ kind: 'renamed', path, from: deleted[index] })),
  ];
}

async function readChanged(
  changes: readonly FileChange[],
  base: Revision,
  head: Revision,
): Promise<ChangedFile[]> {
  const files = await Promise.all(
    changes.map(async ({ path, from = path }) => {
      const [baseText, headText] = await Promise.all([textOf(base, from), textOf(head, path)]);
      return baseText === null || headText === null ? [] : [{ path, baseText, headText }];
    }),
  );
  return files.flat();
}

function overlayOf(files: readonly ChangedFile[], undone: readonly LineEdit[]): Map<string, Buffer | null> {
  const byPath = groupBy(undone, (edit) => edit.path);
  return new Map(
    files
      .filter(({ path }) => byPath.has(path))
      .map(({ path, baseText, headText = '' }) => {
        const text = undoEdits(headText, byPath.get(path) ?? []);
        return [path, text === '' && baseText === undefined ? null : Buffer.from(text)];
      }),
  );
}

/** A case still needs its prompt file when the adding of that file is undone, so it borrows it as the baseline does. */
async function caseFilesOn(revision: Revision, head: Target): Promise<Target['caseFiles']> {
  const places = new Map(head.caseFiles);
  for (const path of places.keys()) {
    if ((await revision.resolve(path)) !== undefined) places.set(path, [revision, path]);
  }
  return places;
}

export async function variantsOfChange(
  context: PlanContext,
  planned: PlannedSuite,
  base: Variant,
): Promise<ChangeVariants> {
  const { head, suite, source, catalog } = planned;
  const { changed, settings } = context;
  // These hold the cases too, and only their part in the target, such as a tool's description, is suspect.
  const describers = new Set([...suite.files, settings.head.path]);
  const changes = movedTargets(head, base, changed.changes);
  const oldName = (path: string): string => changes.find((change) => change.path === path)?.from ?? path;
  // A baseline that lacks the suite has the head's spec, and may still read its prompt from other files.
  const isRedescribed =
    canonicalJson([
      renameTarget(head.target.spec, oldName),
      head.model,
      head.target.promptFiles.map(oldName),
    ]) !== canonicalJson([base.target.spec, base.model, base.target.promptFiles]);
  const code = head.target.runsCode
    ? changed.paths.filter((path) => !describers.has(path) && !isTrialFile(path))
    : [];
  const own = [...head.target.files, ...base.target.files, ...catalog, ...code];
  const suspectFiles = new Set([...own, ...(isRedescribed ? describers : [])]);
  const suspected = changes.filter(
    ({ path, from = path }) => suspectFiles.has(path) || suspectFiles.has(from),
  );
  const files = await readChanged(suspected, base.target.revision, context.sides.head);

  const without = async (undone: readonly LineEdit[]): Promise<Variant | undefined> => {
    const revision = withOverlay(context.sides.head, overlayOf(files, undone));
    const options = { ...changed, caseFiles: await caseFilesOn(revision, head.target) };
    if (!undone.some(({ path }) => describers.has(path))) {
      return (await loadVariant(revision, head.target.spec, head.model, catalog, options)).variant;
    }
    const { config } = await loadConfig(revision, context.directory);
    const entry = config.suites.find(({ cases }) => cases === suite.path);
    const spec = source
      ? (await loadSuite(revision, { ...source, entry }, config)).suite?.target
      : head.target.spec;
    return (
      spec &&
      (await loadVariant(revision, spec, modelOf(spec, config, context.model), catalog, options)).variant
    );
  };

  const edits: LineEdit[] = [];
  for (const { path, baseText = '', headText = '' } of files) {
    const mayBeUnseen = describers.has(path) || catalog.includes(path);
    for (const hunk of groupBy(lineEdits(path, baseText, headText), (edit) => edit.hunk).values()) {
      const variant = mayBeUnseen ? await without(hunk) : undefined;
      if (!variant || variantFingerprint(variant) !== variantFingerprint(head)) edits.push(...hunk);
    }
  }
  const restored = await without(edits);
  const isComplete =
    !head.target.runsCode &&
    restored !== undefined &&
    variantFingerprint(restored) === variantFingerprint(base);
  return { files, edits, isComplete, without };
}
