import { SideError } from '../../core/errors.js';
import type { Halt, Trace, Turn } from '../../schema/trace.js';
import type { HostContext, TrialRequest } from '../host.js';
import { filledHistory, fillVariables } from '../variables.js';
import { missingEntry } from './missing-entry.js';
import { agentSetupOf } from './setup.js';
import type { Tool } from './tool.js';
import { Conversation, runTurn } from './tool-loop.js';
import { Workspace } from './workspace.js';

/**
 * Runs a case's turns against the model. Tools answer from mocks and memory, and nothing is executed,
 * except that `extraTools` answer for themselves where no mock covers a call.
 */
export async function runBuiltIn(
  context: HostContext,
  request: TrialRequest,
  extraTools: readonly Tool[] = [],
): Promise<Trace> {
  const { caseSpec, settings, target } = request;
  const unreachable = missingEntry(request);
  if (unreachable) return unreachable;
  const model = request.model ?? target.model;
  if (!model) {
    throw new SideError(
      `No model is named for ${target.label}. Set "model" in stepgate.yaml or pass --model.`,
    );
  }
  const workspace = new Workspace(caseSpec.files);
  const setup = await agentSetupOf(request, workspace, extraTools);
  const definitions = setup.tools.map((tool) => tool.definition);
  const conversation = new Conversation(
    context,
    setup.tune?.(model) ?? model,
    definitions,
    settings.timeoutSeconds,
  );
  if (setup.system.trim() !== '') conversation.messages.push({ role: 'system', content: setup.system });
  conversation.messages.push(...(setup.opening ?? []), ...filledHistory(caseSpec));

  const turns: Turn[] = [];
  let halt: Halt | undefined;
  for (const [index, { input }] of caseSpec.turns.entries()) {
    const filled = fillVariables(input, caseSpec.vars);
    const message = (await setup.wordTurn?.(filled, index)) ?? filled;
    const outcome = await runTurn(request, setup.tools, conversation, message);
    turns.push(outcome.turn);
    halt = outcome.halt;
    if (halt) break;
  }
  const files = workspace.written();
  return {
    turns,
    skills: setup.activated(),
    usage: conversation.usage,
    seconds: conversation.seconds,
    ...(files && { files }),
    ...(halt && { halt }),
  };
}
