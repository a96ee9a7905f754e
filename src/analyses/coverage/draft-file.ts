// The suite that drafts are written to. It must run them as the target's own suite would.

import { posix } from 'node:path';
import { parse, stringify } from 'yaml';
import { canonicalJson, isObject, type JsonObject } from '../../core/json.js';
import { decodeText } from '../../core/text.js';
import { OWN_FORMAT } from '../../formats/stepgate/read-suite.js';
import type { PlanContext } from '../../plan/context.js';
import type { PlannedSuite } from '../../plan/plan.js';
import type { Suite } from '../../suite/suite.js';
import { isUnder } from '../../target/layout.js';
import { loadVirtual } from '../questions.js';

export interface DraftFile {
  /** From the repository root, without the ending. Any name in that folder reads alike. */
  stem: string;
  /** All that it says but its cases. */
  settings: Record<string, unknown>;
}

const HEADER = `# Drafted by a model, for instructions that no case guarded. Each case was proved to pass with its
# instruction and to fail without it. Read them before you commit this file.
`;

export function draftText({ settings }: DraftFile, cases: readonly object[]): string {
  return HEADER + stringify({ ...settings, cases }, { lineWidth: 0, aliasDuplicateObjects: false });
}

/** The file with this one case, as `run` would read it. Undefined when it does not load. */
export async function loadDraft(
  file: DraftFile,
  written: object,
  context: PlanContext,
): Promise<Suite | undefined> {
  const path = `${file.stem}.eval.yaml`;
  const files = { [path]: draftText(file, [written]) };
  return (await loadVirtual(context, path, files, context.settings.head.defaults)).found.suite;
}

async function ownSettings({ suite }: PlannedSuite, { sides }: PlanContext): Promise<JsonObject> {
  const bytes = suite.format === OWN_FORMAT.name && (await sides.head.read(suite.path));
  const written: unknown = bytes && parse(decodeText(bytes), { merge: true, maxAliasCount: -1 });
  return isObject(written) ? written : {};
}

/** Not as the suite wrote it, since a target may follow from its suite's name or place. */
function namedTarget({ target: { ref } }: Suite): JsonObject {
  if (ref.kind === 'constant') return { target: `/${ref.path}#${ref.name}` };
  const paths = ref.kind === 'files' ? ref.paths.map((path) => `/${path}`) : [];
  return paths[0] === undefined ? {} : { target: paths.length > 1 ? paths : paths[0] };
}

const agentOf = ({ target, settings: { mocks, catalog, surface } }: Suite): string | undefined =>
  canonicalJson([target, mocks, catalog, surface]);

/**
 * A file beside the suite or else beside stepgate.yaml, wherever the relative paths of their settings still hold.
 * Undefined when neither gives the same agent.
 */
export async function draftFileFor(
  planned: PlannedSuite,
  context: PlanContext,
): Promise<DraftFile | undefined> {
  const { suite, source, head } = planned;
  const { type, tools } = suite.target;
  const written: Record<string, unknown> = {
    type,
    tools: tools.length > 0 ? tools : undefined,
    ...source?.entry?.settings,
    ...(await ownSettings(planned, context)),
  };
  const { cases: _cases, description: _description, ...copied } = written;
  const settings = { target: undefined, ...copied, ...namedTarget(suite) };
  const name = `${head.target.name.replace(/[^\p{L}\p{N}_-]+/gu, '-')}.coverage`;
  const probe = { name: 'probe', input: 'Hello', output: { contains: 'Hello' } };
  for (const folder of [posix.dirname(suite.path), context.directory]) {
    const file = { stem: posix.join(folder, name), settings };
    const loaded = isUnder(context.directory, file.stem) && (await loadDraft(file, probe, context));
    if (loaded && agentOf(loaded) === agentOf(suite)) return file;
  }
  return undefined;
}
