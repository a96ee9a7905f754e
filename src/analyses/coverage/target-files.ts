import { decodeText, isBinary } from '../../core/text.js';
import { withOverlay } from '../../git/tree-revision.js';
import { escapeRegex } from '../../match/pattern.js';
import type { PlannedSuite } from '../../plan/plan.js';
import { loadVariant } from '../../plan/variants.js';
import { targetPaths } from '../../suite/suite.js';
import { isUnder } from '../../target/layout.js';
import type { Span } from '../../target/markdown.js';
import type { LoadOptions, Target } from '../../target/target.js';
import type { Variants } from '../variants/variants.js';
import { instructionsIn, withoutSpans } from './instructions.js';

export interface Instruction extends Span {
  /** After any symlink, as a trace names it. */
  path: string;
}

/** One file of a target, and the instructions in it. */
export interface TargetFile {
  path: string;
  text: string;
  instructions: Instruction[];
  /** Instructions of a string that its file spells in another way, as with escapes, so that they cannot be removed. */
  unplaced: number;
}

const CODE = /\.(py|[cm]?[jt]sx?|ya?ml|json|toml)$/i;
/** A skill's folder also holds files for people. */
const REFERENCE = /(?<!(^|\/)(readme|license|changelog|contributing))\.(md|mdx|markdown)$/i;

/** Finds the instructions of a prompt that is a string in code or YAML, whatever its indentation. */
async function placedIn(source: string, prompts: readonly string[]): Promise<(Span | undefined)[]> {
  const found = await Promise.all(
    prompts.map(async (prompt) =>
      (await instructionsIn(prompt)).map(({ start, end }) => prompt.slice(start, end)),
    ),
  );
  let from = 0;
  return found.flat().map((text) => {
    const pattern = new RegExp(text.split(/\s+/).map(escapeRegex).join('\\s+'), 'g');
    pattern.lastIndex = from;
    const match = pattern.exec(source);
    if (!match) return undefined;
    from = pattern.lastIndex;
    return { start: match.index, end: from };
  });
}

/** The files whose instructions can be removed. None for a target that only running a command yields. */
export async function targetFilesOf({
  spec,
  revision,
  files,
  instructions,
  chat,
}: Target): Promise<TargetFile[]> {
  const own = targetPaths(spec.ref);
  const strings = spec.ref.kind === 'constant' ? [instructions] : chat?.opening.map(({ content }) => content);
  const isKnowledge = (path: string): boolean =>
    spec.knowledge !== undefined && isUnder(spec.knowledge, path);
  const named = strings
    ? own
    : [
        ...own.filter((path) => !CODE.test(path)),
        ...files.filter((path) => REFERENCE.test(path) && !isKnowledge(path)),
      ];
  const paths = new Set(await Promise.all(named.map((path) => revision.resolve(path))));
  const read = [...paths].map(async (path): Promise<TargetFile[]> => {
    const bytes = path === undefined ? undefined : await revision.read(path);
    if (path === undefined || !bytes || isBinary(bytes)) return [];
    const text = decodeText(bytes);
    const spans = await (strings ? placedIn(text, strings) : instructionsIn(text));
    const placed = spans.flatMap((span) => (span ? [{ path, ...span }] : []));
    return [{ path, text, instructions: placed, unplaced: spans.length - placed.length }];
  });
  return (await Promise.all(read)).flat();
}

/** A suite's target as the sum of its instructions. The removals exist only in memory. */
export function variantsOfTarget(
  { head, catalog }: PlannedSuite,
  files: readonly TargetFile[],
  options: LoadOptions,
): Variants<Instruction> {
  return {
    edits: files.flatMap(({ instructions }) => instructions),
    async without(removed) {
      const edited = files.flatMap(({ path, text }): [string, Buffer][] => {
        const own = removed.filter((instruction) => instruction.path === path);
        return own.length > 0 ? [[path, Buffer.from(withoutSpans(text, own))]] : [];
      });
      const revision = withOverlay(head.target.revision, new Map(edited));
      return (await loadVariant(revision, head.target.spec, head.model, catalog, options)).variant;
    },
  };
}
