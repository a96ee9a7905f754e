// A case that only asks whether its target triggers has its answer once the target is activated.

import { BUILT_IN, type CaseSpec, checksOf } from '../suite/suite.js';
import type { Target } from './target.js';

/** Whether a trial of the case ends when the target is activated. Only the built-in host can end one there. */
export function stopsAtTrigger({ spec }: Target, caseSpec: CaseSpec): boolean {
  const { shouldTrigger, limits, verify } = caseSpec;
  return (
    spec.host.kind === BUILT_IN.kind &&
    shouldTrigger !== undefined &&
    (limits ?? verify) === undefined &&
    checksOf(caseSpec).length === 0
  );
}

/**
 * Plain data for what the model sees of a skill or command before it is activated.
 * Undefined for any other target, whose whole text is in the first request.
 */
export function visibleBeforeTrigger({
  skills,
  command,
  agent,
}: Pick<Target, 'skills' | 'command' | 'agent'>): unknown {
  if (!skills) return agent ? undefined : command?.name;
  const { own, plugin } = skills;
  // A wrapper that attaches the skill activates it, and is then never sent.
  const attached = command?.references.map(({ mention, realPath, text }) => [
    mention,
    realPath === own.realPath ? null : text,
  ]);
  const wrapper = command ? [command.name, command.body, command.argumentNames, attached] : null;
  return [own.name, own.description, own.isHidden, plugin.name, wrapper];
}
