import { isDeepStrictEqual } from 'node:util';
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

/** The parts of a prompt that is written as strings in code or YAML. Undefined for any other. */
function stringsOf({ spec: { ref }, instructions, chat, files }: Target): string[] | undefined {
  const isInline = ref.kind === 'template' && files.every((path) => path === ref.path);
  return ref.kind === 'constant' || isInline ? [instructions] : chat?.opening.map(({ content }) => content);
}

/**
 * Finds each instruction of such a prompt in its file, whatever its indentation. The same words may stand in a
 * comment or in another constant, so a place counts only if removing it changes the prompt.
 */
async function placedIn(path: string, source: string, target: Target): Promise<(Span | undefined)[]> {
  const strings = stringsOf(target) ?? [];
  const spans: (Span | undefined)[] = [];
  const isInPrompt = async (span: Span): Promise<boolean> => {
    const revision = withOverlay(
      target.revision,
      new Map([[path, Buffer.from(withoutSpans(source, [span]))]]),
    );
    const { variant } = await loadVariant(revision, target.spec, undefined, [], { isIgnored: () => false });
    return variant !== undefined && !isDeepStrictEqual(stringsOf(variant.target), strings);
  };
  const placeOf = async (text: string): Promise<Span | undefined> => {
    for (const { 0: found, index } of source.matchAll(
      new RegExp(text.split(/\s+/).map(escapeRegex).join('\\s+'), 'g'),
    )) {
      const span = { start: index, end: index + found.length };
      const isTaken = spans.some((other) => other && other.start < span.end && span.start < other.end);
      if (!isTaken && (await isInPrompt(span))) return span;
    }
    return undefined;
  };
  for (const prompt of strings) {
    for (const { start, end } of await instructionsIn(prompt))
      spans.push(await placeOf(prompt.slice(start, end)));
  }
  return spans;
}

/** The files whose instructions can be removed. None for a target that only running a command yields. */
export async function targetFilesOf(target: Target): Promise<TargetFile[]> {
  const { spec, revision, files } = target;
  const own = targetPaths(spec.ref);
  const strings = stringsOf(target);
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
    const spans = await (strings ? placedIn(path, text, target) : instructionsIn(text));
    const placed = spans
      .flatMap((span) => (span ? [{ path, ...span }] : []))
      .sort((a, b) => a.start - b.start);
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
