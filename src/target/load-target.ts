import { digest } from '../core/json.js';
import { foldersAbove } from '../git/repo-path.js';
import type { Revision } from '../git/revision.js';
import type { TargetType } from '../schema/report.js';
import { CHAT_PROMPT } from '../suite/file-names.js';
import { type TargetRef, type TargetSpec, targetPaths } from '../suite/suite.js';
import { loadConstant } from './constant/load-constant.js';
import { dependenciesAt, knowledgeOf, pathsNamedBy, pathsRunBy } from './dependencies.js';
import { typeOf } from './find-targets.js';
import { PROSE } from './formatting.js';
import { isUnder, layoutOf } from './layout.js';
import { loadAgent } from './load-agent.js';
import { loadChatPrompt } from './load-chat-prompt.js';
import { loadCommand, withWrapper } from './load-command.js';
import { loadAnyFiles, loadInstructions, loadPrompt } from './load-prompt.js';
import { loadSkill } from './load-skill.js';
import { contentsFingerprint } from './skill-files.js';
import type { LoadContext, LoadOptions, Target, TargetContent, TemplateReader } from './target.js';
import { readTargetText, targetError } from './target-text.js';
import { visibleBeforeTrigger } from './triggering.js';

/**
 * A target that only running a command yields. A missing file may be one that set-up builds, so the
 * target is absent only when the change adds a file that the command names, and this side has none.
 */
async function loadRunnable(
  context: LoadContext,
  target: Extract<TargetRef, { command: string }>,
): Promise<TargetContent | undefined> {
  const { directory = '', changes } = context.options;
  const named = pathsNamedBy(target.command, directory);
  const isNew = changes?.some(
    ({ kind, path }) => (kind === 'added' || kind === 'renamed') && named.includes(path),
  );
  if (isNew && (await dependenciesAt(context, named)).paths.length === 0) return undefined;
  const tool = target.kind === 'mcp' ? target.tool : undefined;
  return {
    label: tool === undefined ? target.command : `${target.command}#${tool}`,
    name: tool ?? target.command,
    instructions: '',
    paths: [],
    visible: target,
    visibleToControl: target.kind === 'mcp' ? target : null,
  };
}

async function loadByType(context: LoadContext, type: TargetType): Promise<TargetContent | undefined> {
  const { revision, spec } = context;
  const { ref } = spec;
  if (ref.kind === 'render' || ref.kind === 'mcp') return loadRunnable(context, ref);
  if (ref.kind === 'template')
    return context.templates
      .find(({ format }) => format === ref.format)
      ?.load(revision, ref, context.options);
  const paths = targetPaths(ref);
  const found = await Promise.all(paths.map((path) => revision.resolve(path)));
  const path = paths.find((_path, index) => found[index] !== undefined);
  if (path === undefined) return undefined;
  if (ref.kind === 'constant') return loadConstant(revision, path, ref.name);
  if (type === 'mcp-tool')
    throw targetError(path, 'An MCP tool is served, not read. Use "target: {mcp: COMMAND}".');
  if (type === 'instructions') return loadInstructions(revision, paths);
  const { ownsModel } = spec.host.traits;
  if (type === 'prompt' && ownsModel) return loadAnyFiles(revision, paths);
  const chat = ownsModel ? undefined : paths.find((part) => CHAT_PROMPT.test(part));
  if (type === 'prompt' && !chat) return loadPrompt(revision, paths);
  if (paths.length > 1) {
    throw targetError(
      chat ?? path,
      `This ${type} is one file, and cannot be joined. Name only it as the target.`,
    );
  }
  const text = await readTargetText(revision, path);
  if (text === undefined) return undefined;
  if (type === 'prompt') return loadChatPrompt(path, text);
  if (type === 'command') return loadCommand(context, path, text);
  const loaded = await (type === 'agent' ? loadAgent(context, path, text) : loadSkill(context, path));
  return loaded && withWrapper(context, loaded);
}

/** A path, the symlinked folders on the way to it, and the file that it names in the end. */
async function filesBehind(revision: Revision, path: string): Promise<string[]> {
  const [layout, real] = await Promise.all([layoutOf(revision), revision.resolve(path)]);
  if (real === undefined || real === path) return [path];
  return [path, ...foldersAbove(path).filter((folder) => layout.has(folder)), real];
}

function hasControl({ host, ref }: TargetSpec, { template, chat }: TargetContent): boolean {
  // Without an opening to leave out, the control would be the same prompt again.
  if (template || chat?.opening.length === 0) return false;
  // The user's own agent goes without a target whose files are emptied, which only prose survives.
  return !host.traits.readsTarget || (ref.kind === 'files' && ref.paths.every((path) => PROSE.test(path)));
}

/** The files whose text every conversation opens with. */
function openingPaths({ agent, skills, command, label, paths }: TargetContent): string[] {
  if (agent) return [label];
  return skills || command ? [] : paths;
}

/**
 * Reads one side's target and runs nothing. Undefined when the revision does not have it; rejects with
 * an InputError when it is there but cannot load. `catalog` is the other skills' `SKILL.md` paths.
 */
export async function loadTarget(
  revision: Revision,
  spec: TargetSpec,
  catalog: readonly string[],
  options: LoadOptions = { isIgnored: () => false },
  templates: readonly TemplateReader[] = [],
): Promise<Target | undefined> {
  const type = await typeOf(revision, spec);
  const context = { revision, spec, catalog, options, templates };
  const loaded = await loadByType(context, type);
  if (!loaded) return undefined;
  const {
    visible,
    alsoVisible,
    visibleToControl = null,
    paths,
    description = '',
    warnings = [],
    ...target
  } = loaded;
  const [code, knowledge] = await Promise.all([
    dependenciesAt(context, pathsRunBy(spec, options.directory ?? '')),
    knowledgeOf(context),
  ]);
  const named = [...paths, ...code.paths, ...knowledge.paths];
  const files = (await Promise.all(named.map((path) => filesBehind(revision, path)))).flat();

  // As text, because the model sees the order of a schema's keys.
  const tools = JSON.stringify(spec.tools);
  const setting = [type, tools, spec.host, spec.setup ?? null, code.contents, knowledge.contents];
  const fingerprint = digest(setting, visible, alsoVisible);
  const beforeTrigger = visibleBeforeTrigger(target);
  const { others = [], plugin } = target.skills ?? {};
  const catalogFingerprint = digest(
    others.map(({ name, description, path }) => [name, description, isUnder(plugin?.folder ?? '', path)]),
  );
  const ignored = files.filter(options.isIgnored);
  const borrowed = [...(options.caseFiles ?? [])].filter(([path]) => !paths.includes(path));
  const reachFingerprint = digest(
    await Promise.all(others.map((skill) => contentsFingerprint(revision, skill))),
    await Promise.all(ignored.map(async (path) => [path, await revision.contentId(path)])),
    ...(await Promise.all(borrowed.map(async ([path, [side, at]]) => [path, await side.contentId(at)]))),
  );
  return {
    ...target,
    spec,
    revision,
    type,
    description,
    warnings,
    files: [...new Set(files)],
    caseFiles: options.caseFiles,
    promptFiles: await Promise.all(
      openingPaths(loaded).map(async (path) => (await revision.resolve(path)) ?? path),
    ),
    fingerprint,
    triggerFingerprint: beforeTrigger === undefined ? fingerprint : digest(setting, beforeTrigger),
    catalogFingerprint,
    reachFingerprint,
    controlFingerprint: digest(
      setting,
      catalogFingerprint,
      reachFingerprint,
      visibleToControl,
      JSON.stringify(target.chat?.format),
    ),
    content: { visible, visibleToControl, code: code.contents, knowledge: knowledge.contents },
    runsCode: 'command' in spec.ref || spec.host.traits.runsCode,
    hasControl: hasControl(spec, loaded),
  };
}
