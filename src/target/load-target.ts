import { digest } from '../core/json.js';
import type { Revision } from '../git/revision.js';
import type { TargetType } from '../schema/report.js';
import { CHAT_PROMPT } from '../suite/file-names.js';
import { type TargetRef, type TargetSpec, targetPaths } from '../suite/suite.js';
import { loadConstant } from './constant/load-constant.js';
import { dependenciesAt, knowledgeIn, pathsNamedBy, pathsRunBy } from './dependencies.js';
import { typeOf } from './find-targets.js';
import { loadAgent } from './load-agent.js';
import { loadChatPrompt } from './load-chat-prompt.js';
import { loadCommand, withWrapper } from './load-command.js';
import { loadAnyFiles, loadInstructions, loadPrompt } from './load-prompt.js';
import { loadSkill } from './load-skill.js';
import type { LoadOptions, Target, TargetContent } from './target.js';
import { targetError } from './target-text.js';

/**
 * A target that only running a command yields. A missing file may be one that set-up builds, so the
 * target is absent only when the change adds a file that the command names, and this side has none.
 */
async function loadRunnable(
  revision: Revision,
  target: Extract<TargetRef, { command: string }>,
  options: LoadOptions,
): Promise<TargetContent | undefined> {
  const named = pathsNamedBy(target.command, options.directory ?? '');
  const isNew = options.changes?.some(
    ({ kind, path }) => (kind === 'added' || kind === 'renamed') && named.includes(path),
  );
  if (isNew && (await dependenciesAt(revision, named, options)).files.length === 0) return undefined;
  const tool = target.kind === 'mcp' ? target.tool : undefined;
  return {
    label: tool === undefined ? target.command : `${target.command}#${tool}`,
    name: tool ?? target.command,
    description: '',
    instructions: '',
    files: [],
    warnings: [],
    visible: target,
    visibleToControl: target.kind === 'mcp' ? target : null,
  };
}

const PROSE = /\.(md|mdx|mdc|markdown|txt|text|rst|prompt|j2|jinja2?|hbs|handlebars|mustache|liquid|tmpl)$/i;

async function loadByType(
  revision: Revision,
  spec: TargetSpec,
  type: TargetType,
  catalog: readonly string[],
  options: LoadOptions,
): Promise<TargetContent | undefined> {
  const { ref } = spec;
  if (ref.kind === 'render' || ref.kind === 'mcp') return loadRunnable(revision, ref, options);
  const paths = targetPaths(ref);
  const found = await Promise.all(paths.map((path) => revision.resolve(path)));
  const path = paths.find((_path, index) => found[index] !== undefined);
  if (path === undefined) return undefined;
  if (ref.kind === 'constant') return loadConstant(revision, path, ref.name);
  if (type === 'mcp-tool')
    throw targetError(path, 'An MCP tool is served, not read. Use "target: {mcp: COMMAND}".');
  if (type === 'instructions') return loadInstructions(revision, paths);
  const chat = spec.host.traits.ownsModel ? undefined : paths.find((part) => CHAT_PROMPT.test(part));
  if (type === 'prompt' && !chat) {
    return spec.host.traits.ownsModel ? loadAnyFiles(revision, paths) : loadPrompt(revision, paths);
  }
  if (paths.length > 1) {
    throw targetError(
      chat ?? path,
      `This ${type} is one file, and cannot be joined. Name only it as the target.`,
    );
  }
  if (type === 'prompt') return loadChatPrompt(revision, path);
  if (type === 'command') return loadCommand(revision, spec, path, options);
  const loaded = await (type === 'agent'
    ? loadAgent(revision, spec, path, options)
    : loadSkill(revision, spec, path, catalog, options));
  return loaded && withWrapper(revision, spec, loaded, options);
}

/** The user's own agent goes without a target whose files are emptied, which only prose survives. */
function hasControl({ host, ref }: TargetSpec): boolean {
  if (!host.traits.readsTarget) return true;
  return ref.kind === 'files' && ref.paths.every((path) => PROSE.test(path));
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
): Promise<Target | undefined> {
  const type = await typeOf(revision, spec);
  const loaded = await loadByType(revision, spec, type, catalog, options);
  if (!loaded) return undefined;
  const { visible, alsoVisible, visibleToControl = null, files, ...target } = loaded;
  const [code, knowledge] = await Promise.all([
    dependenciesAt(revision, pathsRunBy(spec, options.directory ?? ''), options),
    knowledgeIn(revision, spec.knowledge, options),
  ]);

  const setting = [type, spec.tools, spec.host, spec.setup ?? null, code.contents, knowledge.contents];
  const catalogFingerprint = digest(
    (target.skills?.others ?? []).map((skill) => [skill.name, skill.description]),
  );
  const runsTarget = 'command' in spec.ref;
  return {
    ...target,
    spec,
    revision,
    type,
    files: [...new Set([...files, ...code.files, ...knowledge.files])],
    fingerprint: digest(setting, visible, alsoVisible),
    catalogFingerprint,
    controlFingerprint: digest(setting, catalogFingerprint, visibleToControl),
    content: { visible, visibleToControl, code: code.contents, knowledge: knowledge.contents },
    runsCode: runsTarget || spec.host.traits.runsCode,
    // Without an opening to leave out, the control would be the same prompt again.
    hasControl: hasControl(spec) && target.chat?.opening.length !== 0,
  };
}
