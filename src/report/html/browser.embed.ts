import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

// The bundle holds this module's values and none of its code: see scripts/bundle.mjs.

function build(entry: string): string {
  const { outputFiles } = buildSync({
    // The output names its sources, relative to this folder.
    absWorkingDir: fileURLToPath(new URL('browser', import.meta.url)),
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    target: 'es2023',
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

export const SCRIPT = build('case-list.ts');
export const STYLES = build('page.css') + build('cases.css');
export const COVERAGE_STYLES = build('page.css') + build('coverage.css');
