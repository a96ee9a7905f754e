// Writes the JSON Schemas and docs/reference.md from the code that they describe.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { generateReference } from './generate-reference.js';
import { generateSchemas } from './generate-schemas.js';

for (const [path, text] of Object.entries({ ...generateSchemas(), ...generateReference() })) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
