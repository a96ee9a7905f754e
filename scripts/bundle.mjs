// Builds dist/: one ncc bundle whose parts load on demand, a thin file for each entry, and the library's types.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generateDtsBundle } from 'dts-bundle-generator';
import { tsImport } from 'tsx/esm/api';

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
// Beside src/ and of a fixed name, because the bundle's module ids come from relative paths.
const STAGE = '.bundle-src';

/**
 * Copies src/, with each `*.embed.ts` replaced by the strings that it exports. Such a module reads or
 * compiles the files beside it, which tests and scripts do as they import it, and the bundle cannot.
 */
async function stageSource() {
  rmSync(STAGE, { recursive: true, force: true });
  cpSync('src', STAGE, { recursive: true });
  for (const path of readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.embed.ts'))) {
    const exported = await tsImport(pathToFileURL(`src/${path}`).href, import.meta.url);
    const constants = Object.entries(exported).map(([name, text]) => {
      if (typeof text !== 'string')
        throw new Error(`src/${path} may export only strings, but ${name} is none.`);
      return `export const ${name} = ${JSON.stringify(text)};\n`;
    });
    writeFileSync(`${STAGE}/${path}`, constants.join(''));
  }
}

async function libraryTypes() {
  const { withPlainTypes } = await tsImport('./plain-types.ts', import.meta.url);
  for (const name of readdirSync('src/schema')) {
    writeFileSync(`${STAGE}/schema/${name}`, withPlainTypes(readFileSync(`src/schema/${name}`, 'utf8')));
  }
  const [types] = generateDtsBundle(
    [{ filePath: `${STAGE}/index.ts`, output: { noBanner: true, exportReferencedTypes: false } }],
    { preferredConfigPath: 'tsconfig.json' },
  );
  const outside = /^import .*|^\/\/\/ <reference .*|.*\bimport\(.*/m.exec(types);
  if (outside) throw new Error(`The library's types must need nothing else, but have: ${outside[0]}`);
  return types;
}

function writeEntry(name, text, mode = 0o644) {
  mkdirSync(`dist/${name}`, { recursive: true });
  writeFileSync(`dist/${name}/index.js`, text, { mode });
}

rmSync('dist', { recursive: true, force: true });
const flags = ['--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt'];
let types;
try {
  await stageSource();
  execFileSync(process.execPath, [ncc, 'build', `${STAGE}/entries.ts`, '--out', 'dist/bundle', ...flags], {
    stdio: 'inherit',
  });
  types = await libraryTypes();
} finally {
  rmSync(STAGE, { recursive: true, force: true });
}
for (const name of readdirSync('dist/bundle')) {
  const text = readFileSync(`dist/bundle/${name}`, 'utf8');
  if (['node_modules', 'src', STAGE].some((folder) => text.includes(`${resolve(folder)}/`))) {
    throw new Error(`dist/bundle/${name} holds a path of this machine.`);
  }
  // ncc says nothing about a file that it cannot find, and leaves it to fail when it is needed.
  const missing = /eval\("require"\)\("(\.[^"]*)"\)/.exec(text);
  if (missing) throw new Error(`The bundle imports ${missing[1]}, which does not exist.`);
}

const { stampBuild } = await tsImport('./stamp-build.ts', import.meta.url);
stampBuild('dist/bundle');

const start = (entry) => `import { ${entry} } from '../bundle/index.js';\n\nawait ${entry}();\n`;
writeEntry('action', start('startAction'));
writeEntry('cli', `#!/usr/bin/env node\n${start('startCli')}`, 0o755);

const bundle = await import(pathToFileURL('dist/bundle/index.js').href);
const library = Object.keys(bundle).filter((name) => !['startAction', 'startCli'].includes(name));
writeEntry('library', `export { ${library.join(', ')} } from '../bundle/index.js';\n`);

writeFileSync('dist/library/index.d.ts', types);
