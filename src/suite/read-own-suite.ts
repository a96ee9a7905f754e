import { type CaseContext, toChecks, toolName } from './checks.js';
import type { SuiteFile } from './formats.js';
import { toHistory } from './history.js';
import type { Loader } from './loader.js';
import { requireKeys } from './matchers.js';
import { toToolResults } from './mocks.js';
import { filesOf, isWithinLimit } from './outside-suite.js';
import type { WrittenCase } from './schema/case.js';
import { suiteSchema } from './schema/suite.js';
import { toList } from './schema/values.js';
import type { Case, CaseExam, CaseTurn, Suite } from './suite.js';
import { toSuiteSettings, toVars } from './suite-settings.js';
import { offerOf } from './tool-names.js';
import { validate } from './validate.js';
import { toWorkspaceFiles } from './workspace-files.js';
import type { At, WrittenFile } from './written-file.js';

/** Reads a `*.eval.yaml` file. */
export function readOwnSuite(loader: Loader, { path, text, entry }: SuiteFile): Promise<Suite | undefined> {
  return toOwnSuite(loader, loader.ownFile(path, text), entry);
}

export async function toOwnSuite(
  loader: Loader,
  file: WrittenFile,
  entry: SuiteFile['entry'],
): Promise<Suite | undefined> {
  const { path } = file;
  const listed = file.valueAt(['cases']);
  if (Array.isArray(listed) && !isWithinLimit(file, ['cases'], listed.length)) file.remove([['cases']]);
  const written = validate(file, suiteSchema);
  if (!written) return undefined;
  const own = { file, written };
  const { vars, ...shared } = await toSuiteSettings(loader, entry ? [own, entry] : [own], path);
  const { subject, settings } = shared;
  const offer = offerOf(subject);
  const tools = [...offer.names, ...Object.keys(settings.mocks)];
  const context: CaseContext = {
    loader,
    file,
    vars,
    offer,
    testers: file.placeAt(['testers'])?.damaged ? undefined : Object.keys(settings.testers),
    tools: new Set(subject.host.kind === 'built-in' ? tools : []),
  };

  if (written.cases.length === 0) file.lacks(['cases'], 'This suite has no cases. Add one under "cases".');
  const cases: Case[] = [];
  const lines = new Map<string, number>();
  for (const [index, item] of written.cases.entries()) {
    const at = ['cases', index];
    const first = lines.get(item.name);
    if (first)
      file.error([...at, 'name'], `A case named "${item.name}" is already on line ${first}. Rename one.`);
    else lines.set(item.name, file.lineAt([...at, 'name']));
    cases.push({
      name: item.name,
      description: item.description,
      line: file.lineAt(at),
      tags: toList(item.tags),
      knownFailing: item.known_failing === true ? 'No reason given.' : item.known_failing || undefined,
      exam: await toExam(context, at, item),
    });
  }
  const files = filesOf(loader, { entry });
  const targetLine = file.placeAt(['target'])?.line;
  return { path, format: 'stepgate', isBenchmark: false, targetLine, ...shared, files, cases };
}

async function toExam(context: CaseContext, at: At, written: WrittenCase): Promise<CaseExam> {
  const { loader, file } = context;
  const { name, input, should_trigger: shouldTrigger, limits, verify } = written;
  const ignoredAt = (root: At, steps: WrittenCase['steps']): string[] =>
    toList(steps?.ignore).map((glob) => toolName(context, [...root, 'steps', 'ignore'], glob));
  const ignore = ignoredAt(at, written.steps);
  const ignoreTools = new Set(ignore);
  const turns: CaseTurn[] = input === undefined ? [] : [{ input, checks: [] }];
  if (input !== undefined && written.turns) {
    file.error(
      [...at, 'turns'],
      `The case "${name}" has both "input" and "turns". Make the input its first turn.`,
    );
  }
  for (const [index, turn] of (written.turns ?? []).entries()) {
    const ignored = [...ignore, ...ignoredAt([...at, 'turns', index], turn.steps)];
    for (const glob of ignored) ignoreTools.add(glob);
    turns.push({
      input: turn.input,
      checks: await toChecks(context, [...at, 'turns', index], turn, ignored),
    });
  }
  const isDamaged = (key: string): boolean => file.placeAt([...at, key])?.damaged === true;
  if (turns.length === 0 && !isDamaged('input') && !isDamaged('turns'))
    file.error(at, `The case "${name}" needs "input" or "turns".`);

  const before = loader.problems.length;
  const checks = await toChecks(context, at, written, ignore);
  requireKeys(file, [...at, 'limits'], limits);
  const hasCheck =
    checks.length > 0 ||
    turns.some((turn) => turn.checks.length > 0) ||
    (shouldTrigger ?? limits ?? verify) !== undefined;
  if (!hasCheck && loader.problems.length === before) {
    file.lacks(
      at,
      `The case "${name}" checks nothing. Add a check such as "steps", "output" or "expected_output".`,
    );
  }
  return {
    history: toHistory(file, [...at, 'history'], written.history),
    vars: { ...context.vars, ...toVars(written.vars) },
    files: await toWorkspaceFiles(loader, file, [...at, 'files'], written.files),
    mocks: await toToolResults(loader, file, [...at, 'tool_results'], written.tool_results, context.offer),
    turns,
    checks,
    shouldTrigger,
    limits,
    verify,
    ignoreTools: [...ignoreTools],
  };
}
