import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const table = /^## Layers$[^#]*/m.exec(readFileSync('docs/architecture.md', 'utf8'))![0];
const LAYERS = [...table.matchAll(/^\| `(?!src)([\w.-]+)\/?` \|/gm)].map(([, name]) => name);

const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) =>
  path.endsWith('.ts'),
);

/** What each file imports from src/, types and dynamic imports included. */
const IMPORTS = new Map(
  files.map((file) => {
    const found = readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import ?\(?)'(\.[^']*)\.js'/g);
    return [file, [...found].map(([, path]) => posix.join(posix.dirname(file), `${path}.ts`))];
  }),
);

test('the table of layers names all that src/ holds', () => {
  expect(LAYERS.toSorted()).toEqual(readdirSync('src').toSorted());
});

test('a folder imports only from those above it', () => {
  const layerOf = (file: string) => LAYERS.indexOf(file.split('/')[0]);
  const wrong = [...IMPORTS].flatMap(([file, imported]) =>
    imported.filter((other) => layerOf(other) > layerOf(file)).map((other) => `${file} imports ${other}`),
  );
  expect(wrong).toEqual([]);
});

test('no files import each other in a circle', () => {
  const circles: string[] = [];
  const done = new Set<string>();
  function visit(file: string, path: string[]) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) for (const other of IMPORTS.get(file)!) visit(other, [...path, file]);
    done.add(file);
  }
  for (const file of files) visit(file, []);
  expect(circles).toEqual([]);
});
