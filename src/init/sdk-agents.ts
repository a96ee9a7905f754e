// Finds programs that call a model through an SDK which the gateway can redirect. It reads, and runs nothing.

import { posix } from 'node:path';
import { memoised } from '../core/collections.js';
import { InputError } from '../core/errors.js';
import { foldersAbove, resolvePath } from '../git/repo-path.js';
import { exclusionOf } from '../load/exclusion.js';
import { loadConstant } from '../target/constant/load-constant.js';
import { ABOUT_THE_FOLDER } from '../target/find-targets.js';
import { type Layout, layoutOf, skillHolding } from '../target/layout.js';
import type { Project } from './project.js';
import { groupsIn, readSources, type Source, withImports } from './sources.js';

export interface SdkAgent {
  /** The file to start. Every path is from the repository root. */
  entry: string;
  /** The package that it imports. */
  sdk: string;
  /** The entry, and all that it imports from the repository. */
  sources: string[];
  /** Other files that those name. */
  reads: string[];
  /** As targets: files, or else one `file#CONSTANT`. */
  prompts: string[];
  /** It takes the message as an argument, and not from standard input. */
  takesArgument: boolean;
  /** Globs of the tools that its SDK must answer itself. */
  realTools: string[];
  /** Why it may not run as it is. It follows "it". */
  doubt?: string;
  /** Its calls would go round the gateway. */
  setsAddress: boolean;
}

const JAVASCRIPT_SDK =
  /^(?:openai|@openai\/agents|@anthropic-ai\/sdk|@(?:ai-sdk|langchain)\/(?:openai|anthropic))(?=$|\/)/;
const PYTHON_SDK = /^(?:openai|anthropic|agents|pydantic_ai|litellm|langchain_(?:openai|anthropic))(?=$|\.)/;
const ASKS_MODEL =
  /\b(?:completions|responses|messages)\.(?:create|stream|parse|runTools|tool_?[rR]unner)\b|\b(?:generate|stream)(?:Text|Object)\b|\b\w*Agent[(.[<]|\.a?(?:invoke|stream)\(|\ba?completion\(/;
const SERVES =
  /^(?:express|fastify|koa|hono|next|@nestjs|discord|@slack|flask|fastapi|starlette|django|uvicorn|streamlit|gradio|chainlit|slack_bolt|telegram|mcp|fastmcp|@modelcontextprotocol)(?:$|[./])/;
const LISTENS = /\bcreateServer\(|\b(?:Bun|Deno)\.serve\(|\.serve_forever\(/;
const OWN_ADDRESS =
  /\b(?:base_?url|api_base)["']?\s*[:=]\s*["'`]http|Azure(?:Chat)?OpenAI|Anthropic(?:Bedrock|Vertex)/i;

const READS_STDIN =
  /STEPGATE_INPUT|\b(?:process|sys|Bun)\.stdin\b|readFileSync\((?:0|["']\/dev\/stdin)|\bstdin\b.*["'](?:node:)?process["']|(?<![\w.])input\(/;
const READS_JSON = /(?:JSON\.parse|json\.loads?)\(.*(?:stdin|readFileSync\(0)/;
const OPTION_PARSER = /^(?:argparse|click|typer|fire|commander|yargs)\b/;
const FIRST_ARGUMENT = /process\.argv(?:\[2\]|\.slice\(2\))|sys\.argv\[1:?\]/;
/** The call or the name that receives the argument says that it is no message. */
const OTHER_ARGUMENT =
  /(?:open|file|path|dir|resolve|model|\b(?:port|int|parseInt|Number)\b)[\w.]*["']?\s*(?:[=:]\s*|\([^()=:]*)(?:sys|process)\.argv/i;
const MESSAGE = /message|question|query|prompt|input|request|content|\.join\(/i;
/** A statement that is not indented and does more than define something. */
const STARTS =
  /^(?:if __name__|if \(.*(?:require\.main|import\.meta)|(?:for|while|try|await)\b|\(async|(?:void )?[\w.]*(?:main|run|print|log|write|stdin)[\w.]*\(|(?!\s|export|import|from|def |async |function ).*(?:= await |stdin|argv))/m;
const ENTRY_NAME = /agent|assistant|bot|chat|cli|main|index|app|run/i;

const REAL_TOOLS: [RegExp, string][] = [
  [/\bhandoffs["']?\s*[:=]|\bcreate_?(?:handoff_?tool|supervisor|swarm)\(/i, 'transfer_to_*'],
  [/\bcreate_?supervisor\(/i, 'transfer_back_to_*'],
  [/^(?=.*\bpydantic_ai\b).*\b(?:output|result)_type\s*=/s, 'final_result*'],
];

const NAMED_FILE = /["'`]([\w./@-]+\.(?:md|txt|prompt|j2|jinja2?|json|ya?ml))["'`]/g;
const PROMPT_NAME = /prompt|system|instruction|persona\b/i;
const CONSTANT = /^(?:export )?(?:const )?(\w+)(?:: *\w+)? *=/gm;

function sdkOf({ path, packages }: Source): string | undefined {
  const pattern = path.endsWith('.py') ? PYTHON_SDK : JAVASCRIPT_SDK;
  return packages.map((name) => pattern.exec(name)?.[0]).find(Boolean);
}

/** A program that reads standard input too must call its argument a message. */
const takesMessageArgument = ({ code }: Source): boolean =>
  code
    .split('\n')
    .filter((line) => FIRST_ARGUMENT.test(line) && !OTHER_ARGUMENT.test(line))
    .some((line) => MESSAGE.test(line) || !READS_STDIN.test(code));

function doubtAbout(entry: Source, program: readonly Source[]): string | undefined {
  const { path, code, packages } = entry;
  if (program.some((part) => LISTENS.test(part.code) || part.packages.some((name) => SERVES.test(name))))
    return 'seems to be a server';
  if (program.some((part) => OWN_ADDRESS.test(part.code))) return "sets the model's address itself";
  if (!STARTS.test(code)) return 'seems to be a library';
  if (packages.some((name) => OPTION_PARSER.test(name))) return 'takes options of its own';
  if (READS_JSON.test(code)) return 'reads JSON, and not plain text';
  if (/\bwhile\b/.test(code) && /(?<![\w.])input\(|\.question\(/.test(code) && !code.includes('EOFError'))
    return 'keeps asking for messages';
  if (!READS_STDIN.test(code) && !takesMessageArgument(entry)) return 'does not seem to read a message';
  return sdkOf(entry) || ENTRY_NAME.test(posix.basename(path))
    ? undefined
    : 'may be a script with another job';
}

/** A name that is joined to its folder in code is found only if one file has it. */
function filesNamedIn({ path, code }: Source, layout: Layout): { path: string; isPrompt: boolean }[] {
  return code.split('\n').flatMap((line) =>
    groupsIn(line, NAMED_FILE).flatMap((name) => {
      const near = foldersAbove(path)
        .map((folder) => resolvePath(folder, name))
        .find((place) => place !== undefined && layout.has(place));
      const [file, other] = near ? [near] : [...layout].filter((place) => place.endsWith(`/${name}`));
      if (!file || other || ABOUT_THE_FOLDER.test(posix.basename(file)) || /write|["'][wa]["']/i.test(line))
        return [];
      const isProse = !/\.(?:json|ya?ml)$/.test(file) && !skillHolding(layout, file);
      return [{ path: file, isPrompt: isProse && PROMPT_NAME.test(`${file} ${line}`) }];
    }),
  );
}

async function promptConstant({ revision }: Project, program: readonly Source[]): Promise<string[]> {
  const candidates = program
    .flatMap(({ path, code }) => groupsIn(code, CONSTANT).map((name) => ({ path, name })))
    .filter(({ name }) => PROMPT_NAME.test(name) && !/user|template/i.test(name));
  for (const { path, name } of candidates) {
    try {
      const constant = await loadConstant(revision, path, name);
      if (constant && /\S\s+\S/.test(constant.instructions)) return [constant.label];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return [];
}

/** The likeliest first: those with no doubt, then by name, then the nearest to the root. */
export const findSdkAgents: (project: Project) => Promise<SdkAgent[]> = memoised(async (project) => {
  const layout = await layoutOf(project.revision);
  const sources = await readSources(project, layout);
  const all = [...sources.values()];
  if (!all.some(sdkOf)) return [];
  const imported = new Set(all.flatMap(({ imports }) => imports));
  const namedIn = memoised((source: Source) => filesNamedIn(source, layout));
  const exclusion = exclusionOf(project.config.policy);
  const agents: SdkAgent[] = [];
  for (const entry of all.filter(({ path, code }) => !imported.has(path) || STARTS.test(code))) {
    if (exclusion.hasPath(entry.path)) continue;
    const program = withImports(entry, sources);
    const sdk = program.map(sdkOf).find(Boolean);
    if (!sdk || !program.some(({ code }) => ASKS_MODEL.test(code))) continue;
    const named = program.flatMap(namedIn);
    const files = [...new Set(named.filter(({ isPrompt }) => isPrompt).map(({ path }) => path))];
    const uses = (pattern: RegExp): boolean => program.some(({ code }) => pattern.test(code));
    agents.push({
      entry: entry.path,
      sdk,
      sources: program.map(({ path }) => path),
      reads: named.map(({ path }) => path),
      prompts: files.length > 0 ? files : await promptConstant(project, program),
      takesArgument: takesMessageArgument(entry),
      realTools: REAL_TOOLS.filter(([pattern]) => uses(pattern)).map(([, glob]) => glob),
      doubt: doubtAbout(entry, program),
      setsAddress: uses(OWN_ADDRESS),
    });
  }
  const rank = ({ doubt, entry }: SdkAgent): number => (doubt ? 2 : 0) + (ENTRY_NAME.test(entry) ? 0 : 1);
  return agents.sort((a, b) => rank(a) - rank(b) || a.entry.length - b.entry.length);
});
