import { CrashError, SideError } from '../core/errors.js';
import { canonicalJson } from '../core/json.js';
import { decodeText } from '../core/text.js';
import type { Subject } from '../target/subject.js';
import type { TrialRequest } from './host.js';
import type { Checkouts } from './process/checkouts.js';
import { withOutput } from './process/output-tail.js';

/** Runs each subject's `render` command, once for each distinct set of variables. */
export class Renderer {
  private readonly prompts = new WeakMap<Subject, Map<string, Promise<string>>>();

  constructor(private readonly checkouts: Checkouts) {}

  promptFor(request: TrialRequest, command: string): Promise<string> {
    const known = this.prompts.get(request.subject) ?? new Map<string, Promise<string>>();
    const vars = canonicalJson(request.exam.vars);
    const prompt =
      known.get(vars) ??
      this.render(request, command, vars).catch((error: unknown) => {
        // A timeout may pass, so the trial's next attempt renders again.
        if (!(error instanceof CrashError || error instanceof SideError)) known.delete(vars);
        throw error;
      });
    this.prompts.set(request.subject, known.set(vars, prompt));
    return prompt;
  }

  private async render({ subject, settings }: TrialRequest, command: string, vars: string): Promise<string> {
    const label = `The render command "${command}"`;
    const { exitCode, stdout, stderr } = await this.checkouts.withCopy(subject, (copy) =>
      copy.run(command, { role: 'tool', label, input: `${vars}\n`, timeoutSeconds: settings.timeoutSeconds }),
    );
    const prompt = decodeText(stdout);
    if (exitCode === 0 && prompt.trim() !== '') return prompt;
    const fault =
      exitCode === 0
        ? 'printed nothing. Print the prompt to standard output.'
        : `exited with code ${exitCode}.`;
    throw new CrashError(withOutput(`${label} ${fault}`, stderr), false);
  }
}
