import { posix } from 'node:path';
import { folderOf } from '../git/repo-path.js';
import { isSkillFile, SKILL_FILE } from './file-names.js';
import type { Loader } from './loader.js';
import type { SettingsLayer } from './schema/settings.js';
import { type HostSpec, type TargetRef, targetPaths } from './suite.js';
import { allBelow, rootPath } from './written-file.js';

const CONSTANT = /^(.+\.\w+)#([\p{L}_$][\p{L}\p{N}_$.]*)$/u;
const AT = ['target'];

/** What is written, or else the file of the host's agent, or else the skill that the suite lies in. */
export async function toTarget(
  loader: Loader,
  layer: SettingsLayer,
  suitePath: string,
  host: HostSpec,
): Promise<TargetRef | undefined> {
  const target =
    layer.written.target === undefined
      ? await impliedTarget(loader, layer, suitePath, host)
      : await writtenTarget(loader, layer);
  for (const path of targetPaths(target)) {
    loader.concerns.add(path);
    if (isSkillFile(path)) loader.concerns.add(allBelow(folderOf(path)));
    loader.knowsTarget = true;
  }
  return target;
}

export async function enclosingSkill(loader: Loader, suitePath: string): Promise<string | undefined> {
  const folder = folderOf(suitePath);
  for (const candidate of [folder, folder.replace(/^(.*\/)?evals(\/.*)?$/, '$1')]) {
    const path = posix.join(candidate, SKILL_FILE);
    if ((await loader.revision.resolve(path)) !== undefined) return path;
  }
  return undefined;
}

async function impliedTarget(
  loader: Loader,
  { file }: SettingsLayer,
  suitePath: string,
  host: HostSpec,
): Promise<TargetRef | undefined> {
  if (file.placeAt(AT)?.damaged) return undefined;
  const path = host.path ?? (await enclosingSkill(loader, suitePath));
  if (path !== undefined) return { kind: 'files', paths: [path] };
  return file.error(
    AT,
    'This suite has no "target". Name the prompt or skill that it tests, as in "target: support.md".',
  );
}

async function writtenTarget(
  loader: Loader,
  { file, written }: SettingsLayer,
): Promise<TargetRef | undefined> {
  const { target = [] } = written;
  if (Array.isArray(target)) {
    const paths = target
      .map((path, index) => rootPath(file, [...AT, index], path))
      .filter((path) => path !== undefined);
    return { kind: 'files', paths };
  }
  if (typeof target === 'object') {
    const { render, mcp, url, tool } = target;
    if (url !== undefined && !(/^https?:\/\//i.test(url) && URL.canParse(url.replaceAll('{port}', '1')))) {
      file.error([...AT, 'url'], `"url" must be an http or https address, but is "${url}".`);
    }
    if (mcp !== undefined && render === undefined) return { kind: 'mcp', command: mcp, url, tool };
    if (render !== undefined && (mcp ?? url ?? tool) === undefined)
      return { kind: 'render', command: render };
    return file.lacks(
      AT,
      '"target" takes either {render: command} or {mcp: command}. "url" and "tool" go with "mcp".',
    );
  }
  const [, source = target, name] = CONSTANT.exec(target) ?? [];
  const path = rootPath(file, AT, source);
  if (path === undefined) return undefined;
  if (name) return { kind: 'constant', path, name };
  const skill = posix.join(path, SKILL_FILE);
  const isFolder =
    /(^|\/)\.{0,2}$/.test(target) ||
    (written.type === 'skill' && posix.extname(path) === '') ||
    (await loader.revision.resolve(skill)) !== undefined;
  return { kind: 'files', paths: [isFolder ? skill : path] };
}
