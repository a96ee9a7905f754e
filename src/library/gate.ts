import { resolve } from 'node:path';
import { z } from 'zod';
import type { Report } from '../gate/report.js';
import { runGate } from '../gate/run-gate.js';
import { scrubberFor } from '../gate/run-scrubber.js';
import { type Validation, validateRevision } from '../gate/validate.js';
import { resolveLocalSides } from '../git/local-sides.js';
import { openRepository } from '../git/repository.js';
import type { Endpoint } from '../model/model.js';
import { checkArgument } from './arguments.js';
import type { GateOptions, RepositoryOptions } from './types.js';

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
  concurrency: z.number().int().min(1).optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: z.function().optional(),
} satisfies Record<keyof GateOptions, z.ZodType>;

function endpointOf({ apiKey, baseUrl, env = process.env }: GateOptions): Endpoint {
  return {
    apiKey: (apiKey ?? env.OPENAI_API_KEY)?.trim() || undefined,
    baseUrl: (baseUrl ?? env.OPENAI_BASE_URL)?.trim() || undefined,
  };
}

export async function gate(options: GateOptions): Promise<Report> {
  checkArgument('options', z.strictObject(gateKeys), options);
  const { cwd = '.', env = process.env, all, model, concurrency, signal, onProgress } = options;
  // A failure to open it is thrown from `sides`, and so becomes a report.
  const opening = openRepository(resolve(cwd), env);
  const repository = await opening.catch(() => undefined);
  try {
    return await runGate({
      sides: async () => resolveLocalSides(await opening, options),
      directory: repository?.prefix ?? '',
      endpoint: endpointOf(options),
      caseGlob: options.case,
      env,
      all,
      model,
      concurrency,
      signal,
      onProgress,
    });
  } finally {
    await repository?.close();
  }
}

export async function validate(options: RepositoryOptions): Promise<Validation> {
  checkArgument('options', z.strictObject(repositoryKeys), options);
  const { cwd = '.', env = process.env } = options;
  const repository = await openRepository(resolve(cwd), env);
  try {
    const { policy, ...found } = await validateRevision(await repository.workingTree(), repository.prefix);
    return await scrubberFor({ endpoint: endpointOf(options), env }, policy).scrub(found);
  } finally {
    await repository.close();
  }
}
