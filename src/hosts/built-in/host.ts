import { SideError } from '../../core/errors.js';
import type { Halt, Trace, Turn } from '../../schema/trace.js';
import type { HostContext, TrialRequest } from '../host.js';
import { filledHistory, fillVariables } from '../variables.js';
import { missingEntry } from './missing-entry.js';
import { setStage } from './setup.js';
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
  const { exam, settings, subject } = request;
  const unreachable = missingEntry(request);
  if (unreachable) return unreachable;
  const model = request.model ?? subject.model;
  if (!model) {
    throw new SideError(
      `No model is named for ${subject.label}. Set "model" in stepgate.yaml or pass --model.`,
    );
  }
  const workspace = new Workspace(exam.files);
  const stage = await setStage(request, workspace, extraTools);
  const definitions = stage.tools.map((tool) => tool.definition);
  const conversation = new Conversation(
    context,
    stage.tune?.(model) ?? model,
    definitions,
    settings.timeoutSeconds,
  );
  if (stage.system.trim() !== '') conversation.messages.push({ role: 'system', content: stage.system });
  conversation.messages.push(...(stage.opening ?? []), ...filledHistory(exam));

  const turns: Turn[] = [];
  let halt: Halt | undefined;
  for (const [index, { input }] of exam.turns.entries()) {
    const filled = fillVariables(input, exam.vars);
    const message = (await stage.wordTurn?.(filled, index)) ?? filled;
    const outcome = await runTurn(request, stage.tools, conversation, message);
    turns.push(outcome.turn);
    halt = outcome.halt;
    if (halt) break;
  }
  const files = workspace.written();
  return {
    turns,
    skills: stage.activated(),
    usage: conversation.usage,
    seconds: conversation.seconds,
    ...(files && { files }),
    ...(halt && { halt }),
  };
}
