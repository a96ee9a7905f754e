import { memoised } from '../core/collections.js';
import { CrashError, SideError } from '../core/errors.js';
import { canonicalJson } from '../core/json.js';
import { decodeText } from '../core/text.js';
import type { Target } from '../target/target.js';
import type { TrialRequest } from './host.js';
import type { Checkouts } from './process/checkouts.js';
import { withOutput } from './process/child.js';
import type { TrialFolder } from './process/trial-folder.js';

/** What each target's `render` command printed, by the variables that it was given. */
const renderedPrompts = memoised((_target: Target) => new Map<string, Promise<string>>());

async function render(
  copy: TrialFolder,
  command: string,
  vars: string,
  timeoutSeconds: number,
): Promise<string> {
  const label = `The render command "${command}"`;
  const options = { role: 'tool', label, input: `${vars}\n`, timeoutSeconds } as const;
  const { exitCode, stdout, stderr } = await copy.run(command, options);
  const prompt = decodeText(stdout);
  if (exitCode === 0 && prompt.trim() !== '') return prompt;
  const fault =
    exitCode === 0
      ? 'printed nothing. Print the prompt to standard output.'
      : `exited with code ${exitCode}.`;
  throw new CrashError(withOutput(`${label} ${fault}`, stderr), false);
}

/** Runs a target's `render` command, once for each distinct set of variables, unless the agent makes its own prompt. */
export async function withRenderedPrompt(request: TrialRequest, checkouts: Checkouts): Promise<TrialRequest> {
  const { target, control, settings, caseSpec } = request;
  const { ref, host } = target.spec;
  if (ref.kind !== 'render' || control || host.traits.readsTarget) return request;
  const known = renderedPrompts(target);
  const vars = canonicalJson(caseSpec.vars);
  const prompt =
    known.get(vars) ??
    checkouts
      .withCopy(target, async (makeCopy) =>
        render(await makeCopy(), ref.command, vars, settings.timeoutSeconds),
      )
      .catch((error: unknown) => {
        // A timeout may pass, so the trial's next attempt renders again.
        if (!(error instanceof CrashError || error instanceof SideError)) known.delete(vars);
        throw error;
      });
  known.set(vars, prompt);
  return { ...request, target: { ...target, instructions: await prompt } };
}
