import { z } from 'zod';
import { chatMessageOf } from '../../model/providers/openai/chat.js';
import type { Message } from '../../schema/trace.js';
import { words } from '../../suite/schema/values.js';
import { messagesOf } from '../history.js';
import type { Host, TrialRequest } from '../host.js';
import { mocksOf } from '../tool.js';
import { type TranscriptFormat, transcriptOf } from '../transcripts/read-transcript.js';
import { filledHistory } from '../variables.js';
import { needsSteps, refuseUnknownAnswer, toolsCalledIn, turnOf, withKnownSkills } from './turn.js';

/** Every tool that is defined or mocked. `result` is the answer when that depends on neither the arguments nor earlier steps. */
function toolsOf(request: TrialRequest): object[] {
  const { target, settings, caseSpec } = request;
  const defined = new Map(target.spec.tools.map((tool) => [tool.name, tool]));
  const names = new Set([...defined.keys(), ...Object.keys(caseSpec.mocks), ...Object.keys(settings.mocks)]);
  return [...names].map((name) => {
    const definition = defined.get(name) ?? { name };
    const results = mocksOf(request, name);
    const { when, after, result } = results[0] ?? {};
    return { ...definition, result: when || after ? undefined : result, results };
  });
}

/** The line on the agent's standard input for one turn. `said` is all that came before `input`. */
function agentInput(request: TrialRequest, said: readonly Message[], input: string): string {
  const { vars } = request.caseSpec;
  const messages = said.map((message) => chatMessageOf(message));
  return `${JSON.stringify({ input, messages, vars, tools: toolsOf(request), trial: request.trial })}\n`;
}

const schema = {
  command: words.optional().describe('A command that runs your agent for one trial.'),
  format: z
    .enum(['stepgate', 'openai', 'claude-code', 'codex', 'otel'])
    .default('stepgate')
    .describe(
      'What that command prints. With openai, also the messages of Anthropic, the AI SDK or LangChain.',
    ),
};

/** Runs the user's own agent, once a turn, in one private copy of its side. */
export const COMMAND_HOST: Host<{ command: string; format: TranscriptFormat }, typeof schema> = {
  kind: 'command',
  traits: { runsCode: true, ownsTools: true, ownsModel: true, readsTarget: true },
  schema,
  read: ({ command = '', format }) => ({ command, format }),
  async open(trial, { command, format }) {
    const { caseSpec, settings, model } = trial;
    const label = `The agent "${command}"`;
    const copy = await trial.checkout();
    await copy.write(caseSpec.files);
    return {
      async send(input, { turns, seconds }) {
        const said = [...filledHistory(caseSpec), ...turns.flatMap(messagesOf)];
        const result = await copy.run(command, {
          role: 'agent',
          label,
          env: model && { STEPGATE_MODEL: model.name },
          input: agentInput(trial, said, input),
          timeoutSeconds: settings.timeoutSeconds,
          spentSeconds: seconds,
        });
        const transcript = transcriptOf(result, format, label, {
          calledBefore: toolsCalledIn(said),
          needsSteps: needsSteps(caseSpec),
        });
        refuseUnknownAnswer(transcript, caseSpec, turns.length);
        const { skills, usage, requests, halt } = transcript;
        return {
          turn: turnOf(transcript, input, said),
          skills,
          usage,
          requests,
          halt,
          seconds: result.seconds,
        };
      },
      finish: (trace) => withKnownSkills(trace, format, trial),
    };
  },
};
