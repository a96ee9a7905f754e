import { ignoredTools } from '../../checks/steps.js';
import { warnOfUnfilledChecks } from '../../checks/variables.js';
import { asText } from '../../core/json.js';
import { folderOf, resolvePath } from '../../git/repo-path.js';
import type { Message } from '../../schema/trace.js';
import type { Loader } from '../../suite/loader.js';
import { requireKeys } from '../../suite/matchers.js';
import { toToolResults } from '../../suite/mocks.js';
import { toList } from '../../suite/schema/values.js';
import {
  type Case,
  type CaseSpec,
  type CaseTurn,
  type Check,
  checksOf,
  type Suite,
} from '../../suite/suite.js';
import { toSuiteSettings, toVars } from '../../suite/suite-settings.js';
import type { CaseContext, SuiteFile, SuiteFormat, Syntax } from '../../suite/syntax.js';
import { offerOf } from '../../suite/tool-names.js';
import { validate } from '../../suite/validate.js';
import { type At, itemsAt, rootPath, type WrittenFile } from '../../suite/written-file.js';
import { failingReason, filesOf, isWithinLimit } from '../outside-file.js';
import { suiteSchema, type WrittenCase } from './schema.js';

/** Also the format of a listed file that no other format claims. */
export const OWN_FORMAT: SuiteFormat = {
  name: 'stepgate',
  claims: (path) => path.endsWith('.eval.yaml') || path.endsWith('.eval.yml'),
  read: (loader, source) => toOwnSuite(loader, loader.ownFile(source.path, source.text), source),
  casesIn: (file) => itemsAt(['cases'], file.valueAt(['cases'])).map(([at]) => at),
};

/** What all of a suite's cases are read against. */
type SuiteContext = Omit<CaseContext, 'ignore'> & { syntax: Syntax; vars: Record<string, string> };

export async function toOwnSuite(
  loader: Loader,
  file: WrittenFile,
  source: SuiteFile,
): Promise<Suite | undefined> {
  const { path, entry, syntax } = source;
  const listed = file.valueAt(['cases']);
  if (Array.isArray(listed) && !isWithinLimit(file, ['cases'], listed.length)) file.remove([['cases']]);
  const written = validate(file, suiteSchema(syntax));
  if (!written) return undefined;
  const own = { file, written };
  const { vars, ...shared } = await toSuiteSettings(loader, entry ? [own, entry] : [own], source);
  const { target, settings } = shared;
  const mocks = [settings.mocks, ...written.cases.map((item) => item.tool_results ?? {})];
  const offer = { ...offerOf(target), mocked: [...new Set(mocks.flatMap(Object.keys))] };
  const tools = [...offer.names, ...Object.keys(settings.mocks)];
  const context: SuiteContext = {
    syntax,
    loader,
    file,
    vars,
    offer,
    testers: file.placeAt(['testers'])?.damaged ? undefined : Object.keys(settings.testers),
    tools: new Set(target.host.traits.ownsTools ? [] : tools),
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
      knownFailing: failingReason(item.known_failing),
      isCritical: item.critical,
      spec: await toCaseSpec(context, at, item),
    });
  }
  warnOfUnfilledChecks(file, cases);
  const files = filesOf(loader, source);
  const targetLine = file.placeAt(['target'])?.line;
  return { path, format: 'stepgate', isBenchmark: false, targetLine, ...shared, files, cases };
}

async function toChecks(context: SuiteContext, at: At, written: object, ignore: string[]): Promise<Check[]> {
  const checks: Check[] = [];
  for (const kind of context.syntax.checks) {
    checks.push(...((await kind.read?.({ ...written }, at, { ...context, ignore })) ?? []));
  }
  return checks;
}

async function toCaseSpec(context: SuiteContext, at: At, written: WrittenCase): Promise<CaseSpec> {
  const { loader, file } = context;
  const { name, input, should_trigger: shouldTrigger, limits, verify, user } = written;

  const ignore = ignoredTools(written, at, context);
  const ignoreTools = new Set(ignore);
  const turns: CaseTurn[] = input === undefined ? [] : [{ input, checks: [] }];
  if (input !== undefined && written.turns) {
    file.error(
      [...at, 'turns'],
      `The case "${name}" has both "input" and "turns". Make the input its first turn.`,
    );
  }
  for (const [index, turn] of (written.turns ?? []).entries()) {
    const turnAt = [...at, 'turns', index];
    const ignored = [...ignore, ...ignoredTools(turn, turnAt, context)];
    for (const glob of ignored) ignoreTools.add(glob);
    turns.push({ input: turn.input, checks: await toChecks(context, turnAt, turn, ignored) });
  }
  const isDamaged = (key: string): boolean => file.placeAt([...at, key])?.damaged === true;
  if (turns.length === 0 && !isDamaged('input') && !isDamaged('turns'))
    file.error(at, `The case "${name}" needs "input" or "turns"${user ? ', to open the conversation' : ''}.`);
  if (user && user.max_turns <= turns.length) {
    file.warn(
      [...at, 'user'],
      `The simulated user of "${name}" never speaks, since the written messages use up "max_turns". Raise it above ${turns.length}.`,
    );
  }

  const before = loader.problems.length;
  const checks = await toChecks(context, at, written, ignore);
  requireKeys(file, [...at, 'limits'], limits);
  const hasCheck =
    checksOf({ checks, turns }).length > 0 || (shouldTrigger ?? limits ?? verify) !== undefined;
  if (!hasCheck && loader.problems.length === before) {
    file.lacks(
      at,
      `The case "${name}" checks nothing. Add a check such as "steps", "output" or "expected_output".`,
    );
  }
  return {
    history: toHistory(file, [...at, 'history'], written.history),
    vars: { ...context.vars, ...toVars(written.vars) },
    files: await toWorkspaceFiles(context, [...at, 'files'], written.files),
    mocks: await toToolResults(context, [...at, 'tool_results'], written.tool_results),
    turns,
    ...(user && { user: { goal: user.goal, maxTurns: user.max_turns } }),
    checks,
    shouldTrigger,
    limits,
    verify,
    ignoreTools: [...ignoreTools],
  };
}

/** Reads OpenAI messages. Endpoints refuse a call with no result and a result with no call. */
function toHistory(file: WrittenFile, root: At, written: WrittenCase['history']): Message[] {
  const unanswered = new Map<string, At>();
  const report = (at: At, message: string): void => {
    if (!file.placeAt(root)?.damaged) file.error(at, message);
  };
  const messages = written.map(
    ({ role, content: parts, tool_calls: calls, tool_call_id: id }, index): Message => {
      const at = [...root, index];
      const content = Array.isArray(parts) ? parts.map((part) => part.text).join('') : (parts ?? '');
      if (calls?.length && role !== 'assistant')
        report([...at, 'tool_calls'], 'Only an assistant message has "tool_calls".');
      if (parts == null && !calls?.length) report(at, 'This message needs "content".');
      if (role === 'tool') {
        const callId = id ?? '';
        if (!unanswered.delete(callId))
          report(at, 'This tool message needs the "tool_call_id" of an earlier, unanswered call.');
        return { role, callId, content };
      }
      if (role !== 'assistant') return { role: role === 'user' ? role : 'system', content };
      const toolCalls = (calls ?? []).map((call, position) => {
        unanswered.set(call.id, [...at, 'tool_calls', position]);
        return { id: call.id, name: call.function.name, arguments: asText(call.function.arguments) };
      });
      return { role, content, toolCalls };
    },
  );
  for (const [id, at] of unanswered)
    report(at, `The call "${id}" has no result. Add a tool message with this "tool_call_id".`);
  return messages;
}

/** A case's `files`, as text by workspace path. */
async function toWorkspaceFiles(
  { loader, file }: SuiteContext,
  root: At,
  written: WrittenCase['files'],
): Promise<Record<string, string>> {
  const files = new Map<string, string>();
  const add = (at: At, path: string, text: string | undefined): void => {
    if (files.has(path)) file.error(at, `The workspace already has a file "${path}". Keep one.`);
    files.set(path, text ?? '');
  };
  if (typeof written === 'string' || Array.isArray(written)) {
    const prefix = `${folderOf(file.path)}/`;
    for (const [at, item] of itemsAt(root, written)) {
      const source = rootPath(file, at, item);
      for (const path of source === undefined ? [] : await loader.filesAt(source)) {
        const name = path.startsWith(prefix) ? path.slice(prefix.length) : path;
        add(at, name, await loader.text(file, at, path));
      }
    }
    return Object.fromEntries(files);
  }
  for (const [name, content] of Object.entries(written)) {
    const at = [...root, name];
    const sourceAt = [...at, 'file'];
    const path = resolvePath('', name);
    const text =
      typeof content === 'string'
        ? content
        : await loader.text(file, sourceAt, rootPath(file, sourceAt, content.file));
    if (path) add(at, path, text);
    else file.error(at, `"${name}" is not a file inside the workspace. Use a path such as "notes/todo.md".`);
  }
  return Object.fromEntries(files);
}
