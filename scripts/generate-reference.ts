import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { markdownTable } from 'markdown-table';
import { parse } from 'yaml';
import { createProgram } from '../src/cli/main.js';
import type { Io } from '../src/core/environment.js';
import { TIMEOUT_VARIABLE } from '../src/model/timeouts.js';
import { exitCodeOf } from '../src/schema/exit-code.js';

type Declared = Record<string, { description: string; default?: string }>;

const VARIABLES: [string[], string][] = [
  [['OPENAI_API_KEY'], "The endpoint's key. A custom base URL needs none."],
  [['OPENAI_BASE_URL'], 'An OpenAI-compatible endpoint. See [providers](providers.md).'],
  [['OPENAI_ORG_ID', 'OPENAI_PROJECT_ID'], "OpenAI's organization and project headers."],
  [['OPENAI_CUSTOM_HEADERS'], 'More headers for the endpoint, one `Name: value` a line.'],
  [['ANTHROPIC_API_KEY'], "Anthropic's key. When it is the only one, a model with no `api` uses it."],
  [
    ['ANTHROPIC_BASE_URL', 'ANTHROPIC_CUSTOM_HEADERS'],
    "Another endpoint for Anthropic's API, and more headers for it.",
  ],
  [[TIMEOUT_VARIABLE], 'The seconds that one attempt at a model request may take.'],
  [['HTTPS_PROXY', 'HTTP_PROXY', 'NO_PROXY'], 'The proxy for model requests. Loopback is never proxied.'],
  [['XDG_CACHE_HOME', 'LOCALAPPDATA', 'HOME'], "The first that is set locates the command line's cache."],
  [['NO_COLOR', 'FORCE_COLOR', 'TERM'], 'Whether the terminal report has colour.'],
];

const code = (text: string): string => `\`${text}\``;
const sentence = (text: string): string =>
  `${text.charAt(0).toUpperCase()}${text.slice(1)}${text.endsWith('.') ? '' : '.'}`;

function table(header: string[], rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')));
  return markdownTable([header, ...cells], { alignDelimiters: false });
}

function actionSections(): string[] {
  const text = readFileSync(new URL('../action.yml', import.meta.url), 'utf8');
  const { inputs, outputs }: { inputs: Declared; outputs: Declared } = parse(text);
  const inputRows = Object.entries(inputs).map(([name, input]) => [
    code(name),
    input.default === undefined ? '' : code(input.default),
    input.description,
  ]);
  const outputRows = Object.entries(outputs).map(([name, { description }]) => [code(name), description]);
  return [
    '## Action inputs',
    table(['Input', 'Default', 'Meaning'], inputRows),
    '## Action outputs',
    table(['Output', 'Meaning'], outputRows),
  ];
}

function commandSections(command: Command): string[] {
  const rows = [
    ...command.registeredArguments.map((item) => [code(item.name()), sentence(item.description)]),
    ...command.options
      .filter(({ hidden }) => !hidden)
      .map((item) => [code(item.flags), sentence(item.description)]),
  ];
  return [
    `### ${code(`stepgate ${command.name()} ${command.usage().replace('[options]', '').trim()}`.trim())}`,
    sentence(command.description()),
    ...(rows.length > 0 ? [table(['Argument', 'Meaning'], rows)] : []),
  ];
}

function exitCodeTable(): string {
  const rows = (['PASS', 'FLAG', 'FAIL', 'ERROR'] as const).map((verdict) => [
    verdict,
    ...(['fail', 'flag'] as const).map((failOn) => String(exitCodeOf({ verdict, failOn }))),
  ]);
  return table(['Verdict', 'Exit code', 'Under `fail_on: flag`'], rows);
}

/** Text by path. */
export function generateReference(): Record<string, string> {
  // No command runs, so none touches the process.
  const program = createProgram({} as Io, () => {});
  const sections = [
    '<!-- Written by `npm run generate`. Edit action.yml, src/cli/main.ts or scripts/generate-reference.ts. -->',
    '# Reference',
    ...actionSections(),
    '## Commands',
    'Every command takes `--help`, and `stepgate --version` prints the version.',
    ...program.commands.flatMap(commandSections),
    '## Exit codes',
    exitCodeTable(),
    'A bad flag exits with 2, and so does `validate` when it finds an error.',
    '## Environment variables',
    table(
      ['Variable', 'Meaning'],
      VARIABLES.map(([names, meaning]) => [names.map(code).join(', '), meaning]),
    ),
    "[Hosts](hosts.md) says which variables your own agent's process sees.",
    '## JSON Schemas',
    table(
      ['File', 'Schema'],
      Object.entries({ 'stepgate.yaml': 'config', '*.eval.yaml': 'suite', 'report.json': 'report' }).map(
        ([file, name]) => [code(file), `[schemas/${name}.json](../schemas/${name}.json)`],
      ),
    ),
    'An editor with the YAML language server completes and checks a file whose first line is ' +
      '`# yaml-language-server: $schema=PATH`, with the path or URL of its schema. ' +
      '`stepgate validate` checks more, such as whether the files that a suite names exist.',
  ];
  return { 'docs/reference.md': `${sections.join('\n\n')}\n` };
}
