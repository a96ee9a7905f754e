// Imported statically: under `await import()`, the bundler drops the named exports of these CommonJS modules.
export { Ajv2019 } from 'ajv/dist/2019.js';
export { Ajv2020 } from 'ajv/dist/2020.js';
