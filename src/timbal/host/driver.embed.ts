import { readFileSync } from 'node:fs';

// The bundle holds this module's values and none of its code: see scripts/bundle.mjs.

export const DRIVER = readFileSync(new URL('driver.py', import.meta.url), 'utf8');
