import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// The bundle holds this module's values and none of its code: see scripts/bundle.mjs.

const { resolve } = createRequire(import.meta.url);
const read = (name: string): string => readFileSync(resolve(`nunjucks/${name}`), 'utf8');

/** With its licence, which the bundler does not collect for text. */
export const NUNJUCKS = `/*\n${read('LICENSE')}*/\n${read('browser/nunjucks.min.js')}`;
