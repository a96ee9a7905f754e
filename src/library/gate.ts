import { resolve } from 'node:path';
import { z } from 'zod';
import { runGate } from '../gate/gate.js';
import { endpointIn, withLocalOptions } from '../gate/local-run.js';
import { type Validation, validateWorkingTree } from '../gate/validate.js';
import { resolveLocalSides } from '../git/local-sides.js';
import { renderComment as render } from '../report/render/comment.js';
import { type Report, reportSchema } from '../schema/report.js';
import type { Scrubbed } from '../scrub/scrubbed.js';
import { checkArgument } from './arguments.js';
import type { CommentOptions, GateOptions, RepositoryOptions } from './types.js';

const text = z.string().optional();
const repositoryKeys = { cwd: text, env: z.object({}).optional() };
const gateKeys = {
  ...repositoryKeys,
  base: text,
  head: text,
  all: z.boolean().optional(),
  case: text,
  model: text,
  apiKey: text,
  baseUrl: text,
  cacheDir: text,
  concurrency: z.number().int().min(1).optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: z.function().optional(),
} satisfies Record<keyof GateOptions, z.ZodType>;

export async function gate(options: GateOptions): Promise<Report> {
  checkArgument('options', z.strictObject(gateKeys), options);
  const { cwd = '.', env = process.env, all } = options;
  return withLocalOptions(
    (repository) => resolveLocalSides(repository, options),
    { ...options, cwd: resolve(cwd), env, endpoint: endpointIn(env, options) },
    (local) => runGate({ ...local, all }),
  );
}

export async function validate(options: RepositoryOptions): Promise<Validation> {
  checkArgument('options', z.strictObject(repositoryKeys), options);
  const { cwd = '.', env = process.env } = options;
  return validateWorkingTree(resolve(cwd), { endpoint: endpointIn(env), env });
}

export async function renderComment(report: Report, options: CommentOptions): Promise<string> {
  checkArgument('report', reportSchema, report);
  const { name = 'stepgate', maxBytes = 60_000, repositoryUrl, runUrl } = options;
  // Every report was scrubbed when it was made. Doing it again, without its policy, would remove allowed values.
  return render(report as Scrubbed<Report>, { name, maxBytes, repositoryUrl, runUrl });
}
