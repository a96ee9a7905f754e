import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Report } from '../../src/schema/report.js';
import { cli } from '../support/cli.js';
import { createRepository, type Files, scratchFolder } from '../support/repository.js';
import { type Script, startEndpoint } from './timbal-endpoint.js';

export type Release = 'timbal1' | 'timbal2';
export const RELEASES: Release[] = ['timbal1', 'timbal2'];

export function environmentOf(release: Release) {
  const folder = join(process.env.STEPGATE_TOOLS ?? '', release);
  if (process.env.STEPGATE_TOOLS && existsSync(join(folder, '.installed'))) return folder;
  throw new Error(
    'Timbal is not installed. Run scripts/install-timbal.sh FOLDER and set STEPGATE_TOOLS=FOLDER.',
  );
}

/** A repository with these files on `main`, real Timbal first on PATH, and a scripted model (a test double). */
export async function timbalGate(release: Release, files: Files, script: Script) {
  const PATH = [join(environmentOf(release), 'bin'), process.env.PATH].join(delimiter);
  const repository = createRepository(files);
  const endpoint = await startEndpoint(script);
  onTestFinished(endpoint.close);
  async function run(args: string[] = ['--base', 'none'], env: Record<string, string | undefined> = {}) {
    const out = scratchFolder();
    const { exitCode, stdout } = await cli(repository.root, ['run', '--json', '--out', out, ...args], {
      env: { PATH, OPENAI_BASE_URL: endpoint.url, ...env },
    });
    const report: Report = JSON.parse(stdout);
    const summaryText = readFileSync(join(out, 'summary.json'), 'utf8');
    const cases = report.targets.flatMap((target) => target.cases);
    return { exitCode, report, cases, summaryText, summary: JSON.parse(summaryText) };
  }
  return { ...repository, endpoint, run };
}
