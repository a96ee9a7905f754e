// Builds dist/: one ncc bundle whose parts load on demand, and a thin file for each entry.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');

function writeEntry(name, text, mode) {
  mkdirSync(`dist/${name}`, { recursive: true });
  writeFileSync(`dist/${name}/index.js`, text, { mode });
}

rmSync('dist', { recursive: true, force: true });
const flags = ['--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt'];
execFileSync(process.execPath, [ncc, 'build', 'src/entries.ts', '--out', 'dist/bundle', ...flags], {
  stdio: 'inherit',
});

const start = (entry) => `import { ${entry} } from '../bundle/index.js';\n\nawait ${entry}();\n`;
writeEntry('action', start('startAction'), 0o644);
writeEntry('cli', `#!/usr/bin/env node\n${start('startCli')}`, 0o755);
