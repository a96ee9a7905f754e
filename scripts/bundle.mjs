// Builds dist/: one ncc bundle whose parts load on demand, a thin file for each entry, and the library's types.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generateDtsBundle } from 'dts-bundle-generator';

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');

function writeEntry(name, text, mode = 0o644) {
  mkdirSync(`dist/${name}`, { recursive: true });
  writeFileSync(`dist/${name}/index.js`, text, { mode });
}

rmSync('dist', { recursive: true, force: true });
const flags = ['--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt'];
execFileSync(process.execPath, [ncc, 'build', 'src/entries.ts', '--out', 'dist/bundle', ...flags], {
  stdio: 'inherit',
});
for (const name of readdirSync('dist/bundle')) {
  const text = readFileSync(`dist/bundle/${name}`, 'utf8');
  if (text.includes(`${resolve('node_modules')}/`)) {
    throw new Error(`dist/bundle/${name} holds a path of this machine.`);
  }
  // ncc says nothing about a file that it cannot find, and leaves it to fail when it is needed.
  const missing = /eval\("require"\)\("(\.[^"]*)"\)/.exec(text);
  if (missing) throw new Error(`The bundle imports ${missing[1]}, which does not exist.`);
}

const start = (entry) => `import { ${entry} } from '../bundle/index.js';\n\nawait ${entry}();\n`;
writeEntry('action', start('startAction'));
writeEntry('cli', `#!/usr/bin/env node\n${start('startCli')}`, 0o755);

const bundle = await import(pathToFileURL('dist/bundle/index.js').href);
const library = Object.keys(bundle).filter((name) => !['startAction', 'startCli'].includes(name));
writeEntry('library', `export { ${library.join(', ')} } from '../bundle/index.js';\n`);

const [types] = generateDtsBundle(
  [{ filePath: 'src/index.ts', output: { noBanner: true, exportReferencedTypes: false } }],
  { preferredConfigPath: 'tsconfig.json' },
);
const outside = /^import .*|^\/\/\/ <reference .*|.*\bimport\(.*/m.exec(types);
if (outside) throw new Error(`The library's types must need nothing else, but have: ${outside[0]}`);
writeFileSync('dist/library/index.d.ts', types);
