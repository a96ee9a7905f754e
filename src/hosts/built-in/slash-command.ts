import { goesBy, type Step } from '../../schema/trace.js';
import type { CaseSpec } from '../../suite/suite.js';
import { shellWords } from '../../target/dependencies.js';
import type { Skill } from '../../target/skill.js';
import type { SlashCommand, Target } from '../../target/target.js';
import { mentionsIn } from '../../target/target-text.js';
import type { TrialRequest } from '../host.js';
import { answerText, mockedAnswer } from '../tool.js';
import type { Workspace } from './workspace.js';

const PLACEHOLDER = /(\\?)\$(?:ARGUMENTS\[(\d+)\]|(\d+)|([A-Za-z_]\w*))/g;
/** Splitting on it puts each snippet at an odd index. */
const SNIPPET = /((?<![\w`])!`[^`\n]+`|^```!\n.*?\n```$)/ms;

/** What follows `/name` or `/plugin:name`. Undefined when the input does not start with either. */
export function argumentsAfter(name: string, input: string): string | undefined {
  const [, typed, rest] = /^\s*\/(\S+)(.*)$/s.exec(input) ?? [];
  return typed !== undefined && goesBy(typed, name) ? rest?.trim() : undefined;
}

/** The arguments of a turn that runs the command. The first needs no `/name`, unless the case should not trigger. */
export function commandArguments(
  { caseSpec }: TrialRequest,
  { name }: SlashCommand,
  input: string,
  index: number,
): string | undefined {
  const isImplied = index === 0 && caseSpec.shouldTrigger !== false;
  return argumentsAfter(name, input) ?? (isImplied ? input : undefined);
}

/** Whether running the command loads the target's own skill. */
export function attachesSkill({ command, skills }: Target): boolean {
  return command?.references.some(({ realPath }) => realPath === skills?.own.realPath) ?? false;
}

/** The command through which this trial reaches its target, if it does. */
export function commandOf({ target, settings }: TrialRequest): SlashCommand | undefined {
  return target.type === 'command' || settings.surface === 'slash' ? target.command : undefined;
}

/** What running the command activates: itself, or the skill that it attaches. */
export function activatedByCommand({ target }: TrialRequest): string[] {
  return target.type === 'command' || attachesSkill(target) ? [target.name] : [];
}

/**
 * Whether the first message stands for `/name message`, since only its name loads a hidden skill. That is not so
 * when the case types the name itself, or asks what the request alone triggers.
 */
export function isNameImplied({ turns, shouldTrigger }: CaseSpec, { name, isHidden }: Skill): boolean {
  const isTyped = turns.some(({ input }) => argumentsAfter(name, input) !== undefined);
  return isHidden && shouldTrigger === undefined && !isTyped;
}

/** Fills in one pass, so an argument is never read as a placeholder. Positions count from 0. */
export function fillArguments(
  pieces: readonly string[],
  names: readonly string[],
  typed: string,
): { filled: string[]; trailer: string } {
  const words = shellWords(typed);
  let isUsed = false;
  const filled = pieces.map((piece) =>
    piece.replace(PLACEHOLDER, (whole, slash: string, indexed?: string, short?: string, name = '') => {
      if (name && name !== 'ARGUMENTS' && !names.includes(name)) return whole;
      if (slash) return whole.slice(1);
      const named = name === 'ARGUMENTS' ? typed : (words[names.indexOf(name)] ?? '');
      const value = name ? named : words[Number(indexed ?? short)];
      isUsed ||= value !== undefined;
      return value ?? whole;
    }),
  );
  return { filled, trailer: isUsed || typed === '' ? '' : `\n\nARGUMENTS: ${typed}` };
}

async function snippetOutput(
  request: TrialRequest,
  snippet: string,
  earlier: readonly Step[],
): Promise<string> {
  const command = (snippet.startsWith('!') ? snippet.slice(2, -1) : snippet.slice(4, -3)).trim();
  const answer = await mockedAnswer(request, 'shell', { command }, earlier);
  return answer ? answerText(answer) : `[not run: ${command}]`;
}

/** The message that `/name typed` becomes. Shell snippets are answered from mocks, and never run. */
export async function expandCommand(
  request: TrialRequest,
  command: SlashCommand,
  typed: string,
  workspace: Workspace,
  earlier: readonly Step[] = [],
): Promise<string> {
  const { filled, trailer } = fillArguments(command.body.split(SNIPPET), command.argumentNames, typed);
  const pieces = await Promise.all(
    filled.map((piece, index) => (index % 2 === 0 ? piece : snippetOutput(request, piece, earlier))),
  );
  const attachments = mentionsIn(filled.join('') + trailer).flatMap((mention) => {
    const text = workspace.read(mention) ?? command.references.find((file) => file.mention === mention)?.text;
    return text === undefined ? [] : [`Contents of ${mention}:\n\n${text}`];
  });
  return [pieces.join('') + trailer, ...attachments].join('\n\n');
}
