// Started by main.ts inside the network namespace. Usage: run-row.ts ROW SETTING_JSON
import { assertLoopbackOnly } from '../../test/support/loopback-only.js';
import { ROWS } from './rows.js';

assertLoopbackOnly();
const [name, setting = ''] = process.argv.slice(2);
const row = ROWS.find((candidate) => candidate.name === name);
if (!row) throw new Error(`There is no row "${name}".`);
console.log(JSON.stringify(await row.run(JSON.parse(setting))));
