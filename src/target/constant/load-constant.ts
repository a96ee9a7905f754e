import type { Revision } from '../../git/revision.js';
import { perRevision } from '../layout.js';
import type { TargetContent } from '../target.js';
import { lineAt, readTargetText, targetError } from '../target-text.js';
import { Computed, type ConstantReader, memberOf, type Value } from './value.js';

const USE_RENDER = 'Use "target: {render: COMMAND}" with a command that prints the prompt.';

const parseFile = perRevision(async (revision, path): Promise<ConstantReader | undefined> => {
  const source = await readTargetText(revision, path);
  if (source === undefined) return undefined;
  if (/\.py$/i.test(path)) return new (await import('./python.js')).PythonReader(source);
  if (!/\.[cm]?[jt]sx?$/i.test(path)) {
    throw targetError(path, `Constants are read only from TypeScript, JavaScript and Python. ${USE_RENDER}`);
  }
  return new (await import('./javascript.js')).JavaScriptReader(source, path);
});

function valueIn(reader: ConstantReader, path: string, name: string): Value | undefined {
  const [root = '', ...members] = name.split('.');
  try {
    return members.reduce(memberOf, reader.lookUp(root));
  } catch (error) {
    if (!(error instanceof Computed)) throw error;
    const message = `"${name}" depends on this line, which is computed when the file runs, so it cannot be read. ${USE_RENDER}`;
    throw targetError(path, message, lineAt(reader.source, error.node.from));
  }
}

/** Reads a top-level string without running its file. Undefined when there is no such file or name. */
export async function loadConstant(
  revision: Revision,
  path: string,
  name: string,
): Promise<TargetContent | undefined> {
  const reader = await parseFile(revision, path);
  const instructions = reader && valueIn(reader, path, name);
  if (instructions === undefined) return undefined;
  if (typeof instructions !== 'string') {
    throw targetError(
      path,
      `"${name}" is not a string. Name one of its members, as in "${name}.system". ${USE_RENDER}`,
    );
  }
  return { label: `${path}#${name}`, name, instructions, paths: [path], visible: instructions };
}
