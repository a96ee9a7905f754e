import type { SlashCommand } from '../../target/load-command.js';
import { argumentsAfter } from '../built-in/slash-command.js';
import type { TrialRequest } from '../host.js';

/** The command through which this trial reaches its target, if it does. */
export function commandOf({ subject, settings }: TrialRequest): SlashCommand | undefined {
  return subject.type === 'command' || settings.surface === 'slash' ? subject.command : undefined;
}

/** The arguments, when a turn invokes the target by name. A command's first turn does so without `/name`. */
export function typedArguments(request: TrialRequest, input: string, index: number): string | undefined {
  const command = commandOf(request);
  if (!command) return request.subject.skills && argumentsAfter(request.subject.name, input);
  const isImplied = index === 0 && request.exam.shouldTrigger !== false;
  return argumentsAfter(command.name, input) ?? (isImplied ? input : undefined);
}

/** What running the command activates: itself, or the skill that it attaches. */
export function activatedByCommand({ subject }: TrialRequest): string[] {
  const attachesSkill = subject.command?.references.some(
    ({ realPath }) => realPath === subject.skills?.own.realPath,
  );
  return subject.type === 'command' || attachesSkill ? [subject.name] : [];
}
