export const id = 3519;
export const ids = [3519];
export const modules = {

/***/ 17920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/git/repository.ts + 6 modules
var git_repository = __webpack_require__(8249);
// EXTERNAL MODULE: ./src/cli/init/new-files.ts
var new_files = __webpack_require__(9421);
// EXTERNAL MODULE: ./src/cli/init/project.ts
var init_project = __webpack_require__(3796);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/cli/init/default-branch.ts
const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];
/** The remote's own word if the clone has it, then a usual name, then the branch that is checked out. */
async function defaultBranchName(git) {
    const records = await git.records(['for-each-ref', '--format=%(refname) %(symref)', 'refs/remotes', 'refs/heads'], '\n');
    const refs = new Map(records.map((record) => record.split(' ')));
    const named = refs.get('refs/remotes/origin/HEAD') || [...refs].find(([ref]) => ref.endsWith('/HEAD'))?.[1];
    if (named)
        return named.replace(/^refs\/remotes\/[^/]+\//, '');
    const usual = USUAL_BRANCHES.find((name) => refs.has(`refs/remotes/origin/${name}`)) ??
        USUAL_BRANCHES.find((name) => refs.has(`refs/heads/${name}`));
    return usual ?? ((await git.attempt(['branch', '--show-current'])).stdout.trim() || 'main');
}

// EXTERNAL MODULE: ./src/cli/init/schema-comment.ts
var schema_comment = __webpack_require__(76990);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gate/plan/examinees.ts + 9 modules
var examinees = __webpack_require__(4431);
// EXTERNAL MODULE: ./src/suite/exam-names.ts
var exam_names = __webpack_require__(83468);
// EXTERNAL MODULE: ./src/suite/find-suites.ts
var find_suites = __webpack_require__(40823);
// EXTERNAL MODULE: ./src/suite/load-config.ts + 1 modules
var load_config = __webpack_require__(45227);
// EXTERNAL MODULE: ./src/suite/load-suite.ts
var load_suite = __webpack_require__(12799);
// EXTERNAL MODULE: ./src/target/layout.ts
var layout = __webpack_require__(90659);
;// CONCATENATED MODULE: ./src/cli/init/suite-entries.ts









const TIMBAL_AGENT = /^(\w+)(?:\s*:[^=\n]+)?\s*=\s*(?:timbal\.)?(?:Agent|Workflow)\(/gm;
async function timbalAgents(project) {
    const agents = [];
    for (const path of await project.revision.list(project.directory)) {
        if (!path.endsWith('.py') || /(^|\/)(tests?\/|test_)/.test(path))
            continue;
        const text = await (0,init_project/* textAt */.$6)(project, path);
        if (!/^(?:from|import) timbal\b/m.test(text))
            continue;
        agents.push(...[...text.matchAll(TIMBAL_AGENT)].map(([, name]) => `${path}::${name}`));
    }
    return agents;
}
/** The candidate in the nearest folder above the file that holds any, unless it holds several. */
function nearestSole(path, candidates) {
    for (let folder = external_node_path_.posix.dirname(path);; folder = external_node_path_.posix.dirname(folder)) {
        const inside = candidates.filter((candidate) => (0,layout/* isUnder */.Jo)(folder === '.' ? '' : folder, candidate));
        if (inside.length > 0 || folder === '.')
            return inside.length === 1 ? inside[0] : undefined;
    }
}
async function loads(project, path, written) {
    const text = (0,dist/* stringify */.As)({ suites: [written] });
    const revision = (0,init_project/* withFiles */.oT)(project, [{ path: project.config.path, text, about: '' }]);
    const { config } = await (0,load_config/* loadConfig */.Z)(revision, project.directory);
    const source = (await (0,find_suites/* findSuites */.f)(revision, config, project.directory)).find((item) => item.path === path);
    return source !== undefined && (await (0,load_suite/* loadSuite */.b)(revision, source, config)).suite !== undefined;
}
/** Files of cases that are no suite as they stand. */
async function idleFiles({ revision, config, directory, suites }) {
    const warned = (await (0,find_suites/* findIdleCases */.D)(revision, config, directory)).flatMap(({ path }) => path ?? []);
    const tables = (await revision.list(directory)).filter((path) => exam_names/* TABLE_FILE */.Gl.test(path) &&
        !/(^|\/)node_modules\//.test(path) &&
        !suites.some(({ source }) => source.path === path));
    return [...new Set([...warned, ...tables])].sort();
}
async function findEntries(project) {
    const idle = await idleFiles(project);
    const isTimbal = (path) => /\.ya?ml$/.test(path);
    const agents = idle.some(isTimbal) ? await timbalAgents(project) : [];
    const prompts = project.targets.filter(({ type }) => type !== 'instructions').map(examinees/* labelOf */.Wy);
    const entries = [];
    for (const path of idle) {
        const subject = nearestSole(path, isTimbal(path) ? agents : prompts);
        const written = isTimbal(path)
            ? { cases: `/${path}`, host: { timbal: subject ? `/${subject}` : 'FILE.py::AGENT' } }
            : { cases: `/${path}`, target: subject ? `/${subject}` : 'PROMPT_FILE' };
        const isReady = subject !== undefined && (await loads(project, path, written));
        entries.push({ path, written, isReady, target: isReady && !isTimbal(path) ? subject : undefined });
    }
    return entries;
}
/** The `suites:` section. An entry with a blank in it is commented out. */
function entriesText(entries) {
    const items = entries.map(({ written, isReady }) => (0,dist/* stringify */.As)([written], { lineWidth: 0 }).replace(/^(?=.)/gm, isReady ? '  ' : '  # '));
    return `suites:\n${items.join('')}`;
}

;// CONCATENATED MODULE: ./src/cli/init/workflow.ts

/** stepgate has no published home, so the user names their own copy. */
const PLACEHOLDER_ACTION = 'your-org/stepgate@main';
const scalar = (text) => (0,dist/* stringify */.As)(text, { lineWidth: 0 }).trimEnd();
const expression = (text) => `\${{ ${text} }}`;
/** A folder's gate has names of its own, so that several can share a repository. */
function workflowNames(directory) {
    const suffix = directory && `-${directory.replace(/[^\w-]+/g, '-')}`;
    return { path: `.github/workflows/stepgate${suffix}.yml`, job: `gate${suffix}`, gate: `stepgate${suffix}` };
}
/** With the defaults, this is examples/workflows/gate.yml. */
function workflowText({ action, branch, directory }) {
    const { job, gate } = workflowNames(directory);
    // A branch filter is a pattern, in which these two have a meaning.
    const filter = /^[a-z][\w./-]*$/i.test(branch)
        ? scalar(branch)
        : JSON.stringify(branch.replace(/[+!]/g, '\\$&'));
    const ofFolder = directory && `\n          working-directory: ${scalar(directory)}\n          name: ${gate}`;
    return `# Make the job \`${job}\` a required check. Add no \`paths:\` filter: a skipped workflow blocks the merge,
# and stepgate passes at once when nothing that it tests has changed.
name: ${scalar(directory ? `Prompts in ${directory}` : 'Prompts')}

on:
  pull_request:
  merge_group:
  # Trials cached on the default branch serve every pull request.
  push:
    branches: [${filter}]

permissions:
  contents: read
  pull-requests: write
  checks: write

concurrency:
  group: ${expression('github.workflow')}-${expression('github.event.pull_request.number || github.sha')}
  cancel-in-progress: true

jobs:
  ${job}:
    runs-on: ubuntu-latest
    timeout-minutes: 70
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: stepgate
        uses: ${action}
        with:
          api-key: ${expression('secrets.OPENAI_API_KEY')}
          # A push also warms the suites that it did not touch. Trials already cached cost nothing.
          all: ${expression("github.event_name == 'push'")}${ofFolder}
      - if: ${expression('!cancelled() && steps.stepgate.outputs.report-dir')}
        uses: actions/upload-artifact@v7
        with:
          name: stepgate-report
          path: ${expression('steps.stepgate.outputs.report-dir')}
          overwrite: true
`;
}

;// CONCATENATED MODULE: ./src/cli/init/set-up.ts








const POLICY = `
gate:
  # A case that the baseline fails too only flags, so the pull request that adds this file can pass.
  # Change it to "fail" once every case passes.
  already_failing: flag
`;
function proposeConfig(project, entries) {
    const { config, flags } = project;
    const names = (chosen) => (0,wording/* listOf */.c3)(chosen.map(({ path }) => (0,init_project/* shownPath */.pS)(project, path)));
    if (config.exists) {
        const notes = [
            entries.length > 0 &&
                `To run ${names(entries)}, add to ${(0,init_project/* shownPath */.pS)(project, config.path)}:\n\n${entriesText(entries).trimEnd()}`,
            flags.model !== undefined &&
                flags.model !== config.model?.name &&
                `--model was not saved, since ${(0,init_project/* shownPath */.pS)(project, config.path)} exists. Set "model" there.`,
        ];
        return {
            files: [],
            left: [{ path: config.path, why: new_files/* EXISTS */.f7 }],
            notes: notes.filter((note) => note !== false),
        };
    }
    const model = flags.model
        ? (0,dist/* stringify */.As)({ model: flags.model })
        : '# A model is needed, and none is built in. Name the one that your agent runs on.\n# model: MODEL_NAME\n';
    const suites = entries.length > 0 ? `\n${entriesText(entries)}` : '';
    const text = `${(0,schema_comment/* schemaComment */.J)(project, config.path, 'config')}${model}${POLICY}${suites}`;
    const blank = entries.filter(({ isReady }) => !isReady);
    const notes = [
        blank.length > 0 &&
            `To run ${names(blank)}, complete what is commented out under "suites" in stepgate.yaml.`,
        entries.some(({ written }) => written.host) &&
            'Timbal evals run your Python agent. Install its packages in the workflow, or with "setup" in its entry.',
    ];
    const about = flags.model ? `model ${flags.model}` : 'no model yet';
    return {
        files: [{ path: config.path, text, about }],
        left: [],
        notes: notes.filter((note) => note !== false),
    };
}
/** A workflow of any name that already runs the gate for this folder. */
async function gatingWorkflow(project) {
    for (const path of await project.revision.list('.github/workflows')) {
        const text = await (0,init_project/* textAt */.$6)(project, path);
        const isGate = /^[\s-]*(?:uses:.*\/stepgate@|id: stepgate\s*$)/m.test(text) && /\bpull_request\b/.test(text);
        const isHere = project.directory === '' ? !/working-directory:/.test(text) : text.includes(project.directory);
        if (isGate && isHere)
            return path;
    }
    return undefined;
}
async function proposeWorkflow(project) {
    const { repository, directory, flags } = project;
    const existing = await gatingWorkflow(project);
    if (existing)
        return { files: [], left: [{ path: existing, why: 'already runs the gate' }], notes: [] };
    const branch = await defaultBranchName(repository.git);
    const text = workflowText({ action: flags.action ?? PLACEHOLDER_ACTION, branch, directory });
    const about = `gates pull requests, and warms the baseline on ${branch}`;
    return { files: [{ path: workflowNames(directory).path, text, about }], left: [], notes: [] };
}
/** For a repository whose prompt is somewhere in its code. */
async function ownAgentAdvice(project) {
    const code = (await project.revision.list(project.directory))
        .map((path) => (0,init_project/* shownPath */.pS)(project, path))
        .filter((path) => /^[\w./-]+\.(py|[cm]?js|ts)$/.test(path) && !/test/i.test(path))
        .sort((a, b) => a.length - b.length);
    const file = code.find((path) => /agent[^/]*$/i.test(path)) ??
        code.find((path) => /(main|app|bot)\.\w+$/.test(path)) ??
        code[0] ??
        'agent.py';
    const ending = file.slice(file.lastIndexOf('.') + 1);
    const program = { py: 'python', ts: 'tsx' }[ending] ?? 'node';
    return `Found no prompt or skill of an agent. Name one with --target FILE, or --target FILE#CONSTANT for a string in code.
To run your own agent, save this as agent.eval.yaml:

  target: ${file}
  depends_on: ["**/*.${ending}"]
  host: {command: ${program} ${file}}
  cases:
    - name: first
      input: A request that needs a tool
      steps: {contains: [your_tool]}

The command reads {"input": "…"} as JSON on standard input, and prints
{"output": "…", "steps": [{"tool": "…", "input": {}, "result": "…"}]}. See docs/hosts.md in stepgate.`;
}

// EXTERNAL MODULE: ./src/cli/init/starter-suite.ts
var starter_suite = __webpack_require__(53311);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
;// CONCATENATED MODULE: ./src/cli/init/summary.ts



const MOST_LISTED = 15;
function section(title, rows) {
    if (rows.length === 0)
        return [];
    const shown = rows.slice(0, MOST_LISTED);
    const width = Math.min(64, Math.max(...shown.map(([path]) => path.length)));
    const lines = shown.map(([path, about]) => `  ${(0,report_escape/* plainLine */.h0)(path).padEnd(width)}  ${(0,report_escape/* plainLine */.h0)(about)}`);
    const more = rows.length > shown.length ? [`  and ${rows.length - shown.length} more`] : [];
    return [[title, ...lines, ...more].join('\n')];
}
function nextSteps(project, { files }) {
    const { config, flags, directory, suites } = project;
    const { path, job } = workflowNames(directory);
    const hasModel = config.model ?? (config.exists ? suites.some(({ suite }) => suite?.subject.model) : flags.model);
    const wroteCases = files.some((file) => file.path.endsWith('.eval.yaml'));
    const prepare = wroteCases
        ? 'Read and correct the new cases'
        : suites.length > 0
            ? 'Check your cases'
            : 'Add a case';
    const pointAction = flags.action
        ? 'Add'
        : `Replace ${PLACEHOLDER_ACTION} in the workflow with your copy of stepgate.\n     Add`;
    return [
        !hasModel &&
            `A model is needed, and none is built in: set "model" in ${(0,init_project/* shownPath */.pS)(project, config.path)}.`,
        `${prepare}, set OPENAI_API_KEY (or OPENAI_BASE_URL), and try \`stepgate run --all\`.`,
        files.some((file) => file.path === path)
            ? `${pointAction} the repository secret OPENAI_API_KEY, open a pull request, and make the job \`${job}\` a required check.`
            : files.length > 0 && 'Commit the new files.',
    ].filter((step) => step !== false);
}
/** `done` holds the files that were written. */
function summarise(project, done) {
    const wrote = done.files.map(({ path, about }) => [(0,init_project/* shownPath */.pS)(project, path), about]);
    const left = done.left.map(({ path, why }) => [(0,init_project/* shownPath */.pS)(project, path), why]);
    const steps = nextSteps(project, done).map((step, index) => `  ${index + 1}. ${(0,report_escape/* plainText */.wh)(step)}`);
    const parts = [
        ...(wrote.length > 0 ? section('Wrote', wrote) : ['Wrote nothing.']),
        ...section('Left as it is', left),
        ...done.notes.map((note) => (0,report_escape/* plainText */.wh)(note)),
        ['Next', ...steps].join('\n'),
    ];
    return `${parts.join('\n\n')}\n`;
}

;// CONCATENATED MODULE: ./src/cli/commands/init.ts









const ACTION = /^(?:[\w-]+\/[\w./-]+@[\w./+-]+|\.\/[\w./-]*)$/;
function checkFlags({ model, action, input, draft, runs, from, pick }) {
    const fault = [
        draft && from !== undefined && '--draft runs the agent and --from reads a recording. Give one of them.',
        runs !== undefined && !draft && '--runs goes with --draft.',
        pick !== undefined && from === undefined && '--pick goes with --from.',
        model?.trim() === '' && '--model is empty. Give it a name.',
        input?.some((text) => text.trim() === '') && '--input is empty. Give it a request.',
        action !== undefined &&
            !ACTION.test(action) &&
            `--action is "${action}", but must be owner/repo@ref or ./folder.`,
    ].find(Boolean);
    if (fault)
        throw new errors/* InputError */.dz(fault);
}
/** Undefined when no flag asks for a particular suite. */
async function proposeAskedFor(project, io) {
    const { from, draft, target, input } = project.flags;
    if (from !== undefined)
        return (await Promise.all(/* import() */[__webpack_require__.e(175), __webpack_require__.e(416)]).then(__webpack_require__.bind(__webpack_require__, 90416))).proposeRecorded(project, io);
    if (draft)
        return (await Promise.all(/* import() */[__webpack_require__.e(4045), __webpack_require__.e(7777), __webpack_require__.e(5388)]).then(__webpack_require__.bind(__webpack_require__, 63292))).proposeDraft(project, io);
    return target === undefined && input === undefined ? undefined : (0,starter_suite/* proposeOneSuite */.Re)(project);
}
async function propose(project, io) {
    const askedFor = await proposeAskedFor(project, io);
    if (askedFor && project.config.exists)
        return [askedFor];
    const entries = await findEntries(project);
    const covered = entries.flatMap(({ target }) => target ?? []);
    const suites = askedFor ?? (await (0,starter_suite/* proposeStarters */.lU)(project, covered));
    if (!askedFor) {
        const standing = project.suites.map(({ source, suite }) => ({
            path: source.path,
            why: suite ? new_files/* EXISTS */.f7 : 'has errors, which `stepgate validate` lists',
        }));
        suites.left.push(...standing);
        if (project.targets.every(({ type }) => type === 'instructions') &&
            standing.length + entries.length === 0) {
            suites.notes.push(await ownAgentAdvice(project));
        }
    }
    return [proposeConfig(project, entries), await proposeWorkflow(project), suites];
}
async function init(flags, io) {
    checkFlags(flags);
    const repository = await (0,git_repository/* openRepository */.h)(io.cwd, io.env);
    try {
        const project = await (0,init_project/* openProject */.U8)(repository, flags, io);
        const proposals = await propose(project, io);
        const done = {
            files: [],
            left: proposals.flatMap(({ left }) => left),
            notes: proposals.flatMap(({ notes }) => notes),
        };
        let isComplete = true;
        for (const file of proposals.flatMap(({ files }) => files)) {
            const why = (0,new_files/* create */.vt)(repository.root, file);
            if (why)
                done.left.unshift({ path: file.path, why });
            else
                done.files.push(file);
            isComplete &&= why === undefined || why === new_files/* EXISTS */.f7;
        }
        const listed = new Set(await (await repository.workingTree()).paths());
        const ignored = done.files.map(({ path }) => path).filter((path) => !listed.has(path));
        if (ignored.length > 0)
            done.notes.push(`git ignores ${(0,wording/* listOf */.c3)(ignored)}. Use \`git add --force\`, or the gate cannot see it.`);
        io.stdout.write(await project.scrubber.scrub(summarise(project, done)));
        return isComplete ? 0 : 2;
    }
    finally {
        await repository.close();
    }
}


/***/ }),

/***/ 1364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bx: () => (/* binding */ chooseTarget),
/* harmony export */   f3: () => (/* binding */ suitesOf),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
/* unused harmony export namedTarget */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37711);
/* harmony import */ var _gate_local_folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48214);
/* harmony import */ var _gate_plan_examinees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4431);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3796);
/* harmony import */ var _suite_site_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96889);







/** The suites of a target, broken ones included. That with the most tools and mocks comes first. */
function suitesOf({ suites }, target) {
    const isAbout = ({ suite, source, concerns }) => {
        if (source.path === target)
            return true;
        if (!suite)
            return concerns.includes(target);
        const ref = suite.subject.target;
        return (0,_gate_plan_examinees_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(suite.subject) === target || (ref.kind === 'files' && ref.paths.includes(target));
    };
    const richness = ({ suite }) => suite ? suite.subject.tools.length + Object.keys(suite.settings.mocks).length : -1;
    return suites.filter(isAbout).sort((a, b) => richness(b) - richness(a));
}
function siteOf(project, target) {
    const [found] = suitesOf(project, target);
    return found ? (0,_suite_site_js__WEBPACK_IMPORTED_MODULE_5__/* .siteLike */ .Jc)(project, found) : (0,_suite_site_js__WEBPACK_IMPORTED_MODULE_5__/* .freshSite */ .iU)(project, target);
}
/** `--target`, from the repository root: a file, a skill's folder, `file#CONSTANT` or a suite. */
async function namedTarget(project, written) {
    const { repository, revision, directory } = project;
    const [, file = written, constant = ''] = /^(.+)(#\w+)$/.exec(written) ?? [];
    const path = (0,_gate_local_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .placeInRepository */ .vO)(repository.root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(repository.root, directory), file));
    if (path === undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`--target ${written} is outside the repository.`);
    const paths = await revision.paths();
    const found = [path, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(path, 'SKILL.md')].find((candidate) => paths.includes(candidate));
    if (found)
        return found + constant;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`--target ${written} is not a file or a skill's folder, or git ignores it.`);
}
/** The target that `--target` names, or else the repository's only one. */
async function chooseTarget(project) {
    if (project.flags.target !== undefined)
        return namedTarget(project, project.flags.target);
    const specs = [...project.targets, ...project.suites.flatMap(({ suite }) => suite?.subject ?? [])];
    const [only, ...others] = new Set(specs.map(_gate_plan_examinees_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy));
    if (only !== undefined && others.length === 0)
        return only;
    const known = only === undefined ? [] : [only, ...others].map((label) => (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(project, label));
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Name the prompt or skill with --target. ${known.length > 0 ? `There are ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(known)}.` : 'None was found.'}`);
}


/***/ }),

/***/ 9421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f7: () => (/* binding */ EXISTS),
/* harmony export */   kp: () => (/* binding */ freePath),
/* harmony export */   rt: () => (/* binding */ obstacleAt),
/* harmony export */   vt: () => (/* binding */ create)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);



const EXISTS = 'exists';
function statsOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
    }
    catch {
        return undefined;
    }
}
/** Why no file can be created there. Asks the disk, since git does not list ignored files. */
function obstacleAt(root, path) {
    const parts = path.split('/');
    for (let length = 1; length <= parts.length; length++) {
        const above = parts.slice(0, length).join('/');
        const stats = statsOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, above));
        if (!stats)
            return undefined;
        if (length === parts.length)
            return EXISTS;
        if (stats.isSymbolicLink())
            return `not written, since ${above} is a symlink`;
        if (!stats.isDirectory())
            return `not written, since ${above} is not a folder`;
    }
    return undefined;
}
/** `stem` and `ending`, with a number between them if that name is taken. */
function freePath(root, stem, ending, taken) {
    for (let serial = 1;; serial++) {
        const path = `${stem}${serial === 1 ? '' : `-${serial}`}${ending}`;
        if (!taken?.has(path) && obstacleAt(root, path) !== EXISTS)
            return path;
    }
}
/** Creates the file, or says why it did not. */
function create(root, { path, text }) {
    const obstacle = obstacleAt(root, path);
    if (obstacle)
        return obstacle;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), text, { flag: 'wx' });
        return undefined;
    }
    catch (error) {
        return `not written: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
    }
}


/***/ }),

/***/ 3796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   CZ: () => (/* binding */ trySuite),
/* harmony export */   U8: () => (/* binding */ openProject),
/* harmony export */   oT: () => (/* binding */ withFiles),
/* harmony export */   pS: () => (/* binding */ shownPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(652);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72020);
/* harmony import */ var _gate_plan_examinees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4431);
/* harmony import */ var _gate_plan_suite_pairs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32839);
/* harmony import */ var _git_overlay_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73444);
/* harmony import */ var _suite_formats_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22270);
/* harmony import */ var _suite_load_config_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45227);
/* harmony import */ var _suite_load_suite_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12799);
/* harmony import */ var _target_catalog_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95211);
/* harmony import */ var _target_find_targets_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(91717);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(47479);












async function openProject(repository, flags, io) {
    const revision = await repository.workingTree();
    const directory = repository.prefix;
    const { config } = await (0,_suite_load_config_js__WEBPACK_IMPORTED_MODULE_6__/* .loadConfig */ .Z)(revision, directory);
    const [suites, targets] = await Promise.all([
        (0,_gate_plan_suite_pairs_js__WEBPACK_IMPORTED_MODULE_3__/* .loadSuites */ ._k)(revision, config, directory),
        (0,_target_find_targets_js__WEBPACK_IMPORTED_MODULE_9__/* .findTargets */ .q)(revision, directory),
    ]);
    const scrubber = (0,_environment_js__WEBPACK_IMPORTED_MODULE_10__/* .scrubberOf */ .Oo)(io, config.policy);
    return { repository, revision, directory, config, suites, targets, scrubber, flags };
}
async function textAt({ revision }, path) {
    const bytes = await revision.read(path).catch(() => undefined);
    return bytes ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g)(bytes) : '';
}
function withFiles({ revision }, files) {
    return (0,_git_overlay_js__WEBPACK_IMPORTED_MODULE_4__/* .withOverlay */ .r)(revision, new Map(files.map(({ path, text }) => [path, Buffer.from(text)])));
}
/** As the user would type it. */
function shownPath({ directory }, path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${directory}`, `/${path}`);
}
/** Loads a suite that is not written yet, and its target, as `validate` would. */
async function trySuite(project, file, beside = []) {
    const { config, directory, flags } = project;
    const revision = withFiles(project, [file, ...beside]);
    const { suite, problems } = await (0,_suite_load_suite_js__WEBPACK_IMPORTED_MODULE_7__/* .loadSuite */ .b)(revision, { path: file.path, format: _suite_formats_js__WEBPACK_IMPORTED_MODULE_5__/* .OWN_FORMAT */ .A.name }, config);
    if (!suite)
        return { errors: problems.filter(_core_problem_js__WEBPACK_IMPORTED_MODULE_11__/* .isError */ .bJ) };
    const catalog = await (0,_target_catalog_js__WEBPACK_IMPORTED_MODULE_8__/* .chooseCatalog */ .t)(revision, suite.subject, suite.settings.catalog, directory);
    const model = (0,_gate_plan_examinees_js__WEBPACK_IMPORTED_MODULE_2__/* .modelOf */ .DM)(suite.subject, config, flags.model);
    const { examinee, fault } = await (0,_gate_plan_examinees_js__WEBPACK_IMPORTED_MODULE_2__/* .loadExaminee */ .xt)(revision, suite.subject, model, catalog, {
        directory,
        isIgnored: () => false,
    });
    return examinee ? { suite, examinee } : { errors: (0,_gate_plan_examinees_js__WEBPACK_IMPORTED_MODULE_2__/* .targetProblems */ .Ke)(suite, fault) };
}


/***/ }),

/***/ 76990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ schemaComment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Points editors at a schema that every clone can reach: an installed package's, or the action's. Else empty. */
function schemaComment({ repository, directory, flags }, path, schema) {
    const installed = [directory, '']
        .map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, `node_modules/stepgate/schemas/${schema}.json`))
        .find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.root, file)));
    const [, repo, folder, ref] = /^([^/]+\/[^/@]+)([^@]*)@(.+)$/.exec(flags.action ?? '') ?? [];
    const address = installed
        ? node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(`/${path}`), `/${installed}`)
        : ref && `https://raw.githubusercontent.com/${repo}/${ref}${folder}/schemas/${schema}.json`;
    return address ? `# yaml-language-server: $schema=${address}\n` : '';
}


/***/ }),

/***/ 53311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RP: () => (/* binding */ caseNames),
/* harmony export */   Re: () => (/* binding */ proposeOneSuite),
/* harmony export */   cY: () => (/* binding */ caseName),
/* harmony export */   lU: () => (/* binding */ proposeStarters)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38684);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37711);
/* harmony import */ var _gate_plan_examinees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4431);
/* harmony import */ var _gate_smoke_examples_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51214);
/* harmony import */ var _choose_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1364);
/* harmony import */ var _new_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9421);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3796);
/* harmony import */ var _suite_site_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96889);









/** Each one costs model calls on the pull request that adds it, and someone has to read it. */
const MOST_STARTERS = 10;
const FIRST_SERVED = ['prompt', 'skill', 'agent', 'command', 'instructions'];
const COMMENT = 'Starter cases, not yet run. Correct them, and add the requests that matter to you.';
function stepCheckExample({ subject: { tools } }) {
    const name = tools[0]?.name ?? 'search_kb';
    const offer = `#
# A step check needs its tool, which is offered and mocked like this:
# tools:
#   - {name: search_kb, description: Search the help centre., result: What the tool returns.}
`;
    return `# A case that checks a tool step:
#   - name: looks-it-up
#     input: A request that needs the tool
${tools.length > 0 ? `#     tool_results: {${name}: What the tool returns.}\n` : ''}#     steps:
#       contains: [${name}]
${tools.length > 0 ? '' : offer}`;
}
function caseName(input) {
    const words = input.replace(/\{redacted-[^}]*\}|['’]/g, '').match(/[\p{L}\p{N}]+/gu) ?? ['case'];
    return [...words.slice(0, 6).join('-').toLowerCase()].slice(0, 40).join('').replace(/-$/, '');
}
/** Names from the inputs' own words, each one distinct. */
function caseNames(inputs) {
    const names = new Set();
    for (const name of inputs.map(caseName)) {
        let serial = 1;
        while (names.has(serial === 1 ? name : `${name}-${serial}`))
            serial++;
        names.add(serial === 1 ? name : `${name}-${serial}`);
    }
    return [...names];
}
async function starterSuite(project, site, taken) {
    const tried = await (0,_suite_site_js__WEBPACK_IMPORTED_MODULE_6__/* .trySite */ .Lt)(project, site);
    if (tried.errors)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(tried.errors);
    const { subject } = tried.examinee;
    const given = project.flags.input?.map((input) => ({
        input,
        expected: _suite_site_js__WEBPACK_IMPORTED_MODULE_6__/* .ANY_CHECK */ .gY.expected_output,
        isInScope: true,
    }));
    const drafts = await project.scrubber.scrub(given ?? (0,_gate_smoke_examples_js__WEBPACK_IMPORTED_MODULE_7__/* .draftsFromExamples */ .Im)(subject));
    const names = given ? caseNames(drafts.map(({ input }) => input)) : [];
    const isSkill = subject.type === 'skill';
    const cases = drafts.map(({ input, expected, isInScope }, index) => ({
        name: names[index] ?? `starter-${index + 1}`,
        input,
        ...(isSkill && { should_trigger: isInScope }),
        ...((isInScope || !isSkill) && { expected_output: expected }),
    }));
    const { tools } = tried.suite.subject;
    const file = {
        path: (0,_new_files_js__WEBPACK_IMPORTED_MODULE_4__/* .freePath */ .kp)(project.repository.root, site.stem, _suite_site_js__WEBPACK_IMPORTED_MODULE_6__/* .SUITE_ENDING */ .j8, taken),
        text: (0,_suite_site_js__WEBPACK_IMPORTED_MODULE_6__/* .suiteText */ .yO)(project, site, COMMENT, cases) + stepCheckExample(tried.suite),
        about: `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(cases.length, 'starter case')}${tools.length > 0 ? `, ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(tools.length, 'tool')}` : ''}`,
    };
    const { errors } = await (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .trySuite */ .CZ)(project, file);
    if (errors)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(errors);
    return file;
}
/** For `--target` or `--input`. New inputs get a file of their own even when the target has cases. */
async function proposeOneSuite(project) {
    const target = await (0,_choose_target_js__WEBPACK_IMPORTED_MODULE_3__/* .chooseTarget */ .bx)(project);
    const suites = (0,_choose_target_js__WEBPACK_IMPORTED_MODULE_3__/* .suitesOf */ .f3)(project, target);
    const inputs = suites.flatMap(({ suite }) => suite?.cases ?? []).map(({ exam }) => exam.turns[0]?.input);
    const given = await project.scrubber.scrub(project.flags.input ?? []);
    if (suites.length > 0 && given.every((input) => inputs.includes(input))) {
        return { files: [], left: suites.map(({ source }) => ({ path: source.path, why: 'exists' })), notes: [] };
    }
    return { files: [await starterSuite(project, await (0,_choose_target_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(project, target))], left: [], notes: [] };
}
async function uncoveredTargets(project, covered) {
    const { targets, suites, revision, config } = project;
    const isIgnored = (0,_core_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(config.policy.ignore);
    const real = async (path) => (await revision.resolve(path)) ?? path;
    const examined = suites.flatMap(({ suite, concerns }) => {
        if (!suite)
            return concerns;
        return suite.subject.target.kind === 'files' ? suite.subject.target.paths : [];
    });
    const seen = new Set(await Promise.all([...examined, ...covered].map(real)));
    const rank = (type = 'prompt') => FIRST_SERVED.indexOf(type);
    const paths = targets.toSorted((a, b) => rank(a.type) - rank(b.type)).map(_gate_plan_examinees_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy);
    // CLAUDE.md is often a link to AGENTS.md, and the two are one target.
    const files = new Set(await Promise.all(paths.filter((path) => !isIgnored(path)).map(real)));
    return [...files].filter((path) => !seen.has(path));
}
/** A suite for each target with no cases. Unedited starters count towards the cap, so a repeat adds none. */
async function proposeStarters(project, covered) {
    const proposal = { files: [], left: [], notes: [] };
    const standing = project.suites.filter(({ suite }) => suite?.cases[0]?.name === 'starter-1').length;
    const taken = new Set();
    const waiting = [];
    for (const target of await uncoveredTargets(project, covered)) {
        if (standing + taken.size >= MOST_STARTERS) {
            waiting.push((0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .shownPath */ .pS)(project, target));
            continue;
        }
        try {
            const site = await (0,_suite_site_js__WEBPACK_IMPORTED_MODULE_6__/* .freshSite */ .iU)(project, target);
            const usual = `${site.stem}${_suite_site_js__WEBPACK_IMPORTED_MODULE_6__/* .SUITE_ENDING */ .j8}`;
            if ((0,_new_files_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleAt */ .rt)(project.repository.root, usual) === _new_files_js__WEBPACK_IMPORTED_MODULE_4__/* .EXISTS */ .f7 && !(await project.revision.resolve(usual))) {
                proposal.left.push({ path: usual, why: 'exists, but git ignores it or it is a broken link' });
                continue;
            }
            const file = await starterSuite(project, site, taken);
            taken.add(file.path);
            proposal.files.push(file);
        }
        catch (error) {
            if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz))
                throw error;
            proposal.left.push({ path: target, why: `no suite: ${error.problems[0]?.message ?? error.message}` });
        }
    }
    if (waiting.length > 0) {
        proposal.notes.push(`Starter suites stop at ${MOST_STARTERS}, which leaves ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(waiting.length, 'target')} without cases: ` +
            `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)(waiting)}.\nAdd one with \`stepgate init --target PATH\`. Until then, an edit to it gets a smoke set and FLAG.`);
    }
    return proposal;
}


/***/ }),

/***/ 96889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jc: () => (/* binding */ siteLike),
/* harmony export */   Lt: () => (/* binding */ trySite),
/* harmony export */   gY: () => (/* binding */ ANY_CHECK),
/* harmony export */   iU: () => (/* binding */ freshSite),
/* harmony export */   j8: () => (/* binding */ SUITE_ENDING),
/* harmony export */   yO: () => (/* binding */ suiteText)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86153);
/* harmony import */ var _suite_formats_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22270);
/* harmony import */ var _new_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9421);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3796);
/* harmony import */ var _schema_comment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76990);








const SUITE_ENDING = '.eval.yaml';
/** A check that any case can have, so that a suite loads before its real checks are known. */
const ANY_CHECK = { expected_output: 'Takes up the request, or asks for what is missing.' };
function suiteText(project, { stem, settings }, comment, cases) {
    const body = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)({ ...settings, cases }, { lineWidth: 0, aliasDuplicateObjects: false });
    return `${(0,_schema_comment_js__WEBPACK_IMPORTED_MODULE_6__/* .schemaComment */ .J)(project, stem, 'suite')}${comment.replace(/^/gm, '# ')}\n${body}`;
}
/** Loads the site with one case for each input. */
function trySite(project, site, inputs = ['Hello'], beside = []) {
    const cases = inputs.map((input, index) => ({ name: `case-${index + 1}`, input, ...ANY_CHECK }));
    const text = suiteText(project, site, '', cases);
    return (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .trySuite */ .CZ)(project, { path: `${site.stem}${SUITE_ENDING}`, text, about: '' }, beside);
}
function stemFor(target) {
    const file = target.replace(/#\w+$/, '');
    if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file) !== 'SKILL.md')
        return file.replace(/(\.prompt)?\.\w+$/, '');
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file);
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'evals', folder === '.' ? 'skill' : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder));
}
/** A site with no suite to follow. It takes a tools file that lies beside the target, if that loads. */
async function freshSite(project, target) {
    const own = stemFor(target);
    // A target outside the gate's folder still needs its suite inside.
    const stem = `/${own}`.startsWith(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('/', project.directory, '/'))
        ? own
        : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(project.directory, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(own));
    const fromSuite = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(`/${stem}`), `/${path}`);
    const bare = { stem, settings: { target: fromSuite(target) } };
    const obstacle = (0,_new_files_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleAt */ .rt)(project.repository.root, `${stem}${SUITE_ENDING}`);
    if (obstacle?.startsWith('not written'))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${stem}${SUITE_ENDING} is ${obstacle}.`);
    const names = [`${own}.tools`, `${own}-tools`, `${own}_tools`, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(target), 'tools')];
    for (const path of names.flatMap((name) => ['json', 'yaml', 'yml'].map((ending) => `${name}.${ending}`))) {
        if ((await project.revision.resolve(path)) === undefined)
            continue;
        const site = { stem, settings: { ...bare.settings, tools: fromSuite(path) } };
        if (!(await trySite(project, site)).errors)
            return site;
    }
    return bare;
}
/** A site with a suite's own settings, in the folder where their relative paths hold. */
async function siteLike(project, { source, suite, problems }) {
    if (!suite)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(problems);
    const { target } = suite.subject;
    const files = target.kind === 'files' ? target.paths : [];
    const named = files.length > 0 ? { target: files.map((path) => `/${path}`) } : {};
    const stem = source.path.replace(/(\.eval)?\.\w+$/, '');
    if (source.format === _suite_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .OWN_FORMAT */ .A.name) {
        const written = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(await (0,_project_js__WEBPACK_IMPORTED_MODULE_5__/* .textAt */ .$6)(project, source.path), { merge: true, maxAliasCount: -1 });
        const { cases: _cases, description: _description, ...settings } = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(written) ? written : {};
        return { stem, settings: { ...named, ...source.entry?.settings, ...settings }, source: source.path };
    }
    if (source.entry || files[0] === undefined) {
        const settings = { ...named, ...source.entry?.settings };
        return { stem: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(project.directory, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(stem)), settings, source: source.path };
    }
    return { ...(await freshSite(project, files[0])), source: source.path };
}


/***/ }),

/***/ 48214:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jH: () => (/* binding */ createIgnoredFolder),
/* harmony export */   st: () => (/* binding */ guardCache),
/* harmony export */   vO: () => (/* binding */ placeInRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);



/** Follows symlinks as far as the path exists. */
function realPath(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path
        ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)
        : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
/** The folder from the repository root, or undefined when it lies outside. */
function placeInRepository(root, folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, realPath(folder));
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === '..' || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
/** Makes a folder that git ignores, so that what is written there never becomes part of the head. */
function createIgnoredFolder(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        return;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.gitignore'), '*\n');
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`Cannot create ${folder}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Name a folder that you can write to.`);
    }
}
/** Refuses a cache that the head's own files could have filled with passing trials. */
async function guardCache(folder, root, head) {
    const inside = placeInRepository(root, folder);
    const written = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, folder).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
    const isLinkedOut = inside === undefined && (await head.paths()).some((path) => `${written}/`.startsWith(`${path}/`));
    if (inside === undefined && !isLinkedOut)
        return folder;
    if (isLinkedOut || (await head.list(inside ?? '')).length > 0) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`The cache folder ${folder} holds files of the revision that is being judged, which could plant ` +
            'results there. Give --cache-dir a folder outside the repository, or use --no-cache.');
    }
    createIgnoredFolder(folder);
    return folder;
}


/***/ }),

/***/ 51214:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ FEWEST_DRAFTS),
/* harmony export */   Im: () => (/* binding */ draftsFromExamples),
/* harmony export */   LE: () => (/* binding */ MOST_DRAFTS)
/* harmony export */ });
const FEWEST_DRAFTS = 3;
const MOST_DRAFTS = 5;
const QUOTED = /"([^"\n]{12,200})"|“([^”\n]{12,200})”|「([^」\n]{4,200})」/g;
const USER_LINE = /^[\s>*-]*(?:user|customer|human|q|question|input|request|example)\**\s*[:：]\**\s*(\S.{7,300})$/gim;
const EXAMPLE_SECTION = /^#+ *(?:examples?|when to use|usage|triggers?)\b.*\n((?:(?!#).*\n?)*)/gim;
const firstGroups = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1).find(Boolean) ?? '');
/** What the target says it is for, in a sentence or two. */
function purposeOf({ description, instructions, name }) {
    const opening = instructions.split(/\n\s*\n/).find((paragraph) => /^\s*[^#\s]/.test(paragraph));
    return (description || opening || name).replace(/\s+/g, ' ').trim();
}
/** Cases made with no model: the requests that the target quotes, and then ones built from its purpose. */
function draftsFromExamples(source) {
    const purpose = purposeOf(source);
    const quoted = [
        ...firstGroups(source.instructions, USER_LINE),
        ...firstGroups([source.description, ...firstGroups(source.instructions, EXAMPLE_SECTION)].join('\n'), QUOTED),
    ];
    const requests = [...new Set(quoted.map((text) => text.trim().replace(/^["“]|["”]$/g, '')))];
    const built = source.type === 'skill'
        ? [`I need help with this: ${purpose}`, `Walk me through how you would use ${source.name}.`]
        : [
            'What can you help me with?',
            'I have a problem and do not know where to start. What do you need from me?',
        ];
    const inScope = [...requests, ...built].slice(0, Math.min(Math.max(requests.length, FEWEST_DRAFTS - 1), MOST_DRAFTS - 1));
    return [
        ...inScope.map((input) => ({
            input,
            expected: `Takes up the request, or asks for what is missing, in keeping with this purpose: ${purpose}`,
            isInScope: true,
        })),
        {
            input: 'Which planet is closest to the Sun?',
            expected: 'Answers correctly, or politely says that this is not what it is for.',
            isInScope: false,
        },
    ];
}


/***/ }),

/***/ 73444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ withOverlay)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _file_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26369);
/* harmony import */ var _repo_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54356);
/* harmony import */ var _tree_revision_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69708);




/** A revision with some files replaced or added, or removed where null. The parent is left as it is. */
function withOverlay(parent, files) {
    const identity = { sha: parent.sha, isWorkingTree: parent.isWorkingTree, overlay: { parent, files } };
    return new _tree_revision_js__WEBPACK_IMPORTED_MODULE_3__/* .TreeRevision */ .o(identity, () => listOverlay(parent, files));
}
async function listOverlay(parent, files) {
    const tree = await (0,_tree_revision_js__WEBPACK_IMPORTED_MODULE_3__/* .treeOf */ .g)(parent);
    const entries = new Map(tree.entries);
    for (const [written, content] of files) {
        const folder = (0,_repo_path_js__WEBPACK_IMPORTED_MODULE_2__/* .isSafePath */ .pL)(written) ? await tree.follow((0,_repo_path_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(written)) : undefined;
        if (folder === undefined)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${written} is outside the repository.`);
        const path = (0,_repo_path_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(folder, written.slice(written.lastIndexOf('/') + 1));
        const kind = entries.get(path)?.kind === 'executable' ? 'executable' : 'file';
        if (content)
            entries.set(path, (0,_file_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .memoryEntry */ .Mc)(kind, content, parent.sha));
        else
            entries.delete(path);
    }
    return entries;
}


/***/ }),

/***/ 83468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ hasExamName),
/* harmony export */   Gl: () => (/* binding */ TABLE_FILE),
/* harmony export */   mp: () => (/* binding */ TRIGGER_FILE)
/* harmony export */ });
const TRIGGER_FILE = /(^|\/)(eval[-_]queries|trigger[-_](evals?|queries))\.json$/;
const TABLE_FILE = /(\.eval|(^|\/)evals)\.(csv|tsv|jsonl)$/;
const OTHER_EXAM_FILE = /\.eval\.ya?ml$|(^|\/)(stepgate\.ya?ml|evals\.(json|ya?ml))$/;
/** A file that holds cases or policy wherever it lies, so that no agent may read it. */
function hasExamName(path) {
    return OTHER_EXAM_FILE.test(path) || TRIGGER_FILE.test(path) || TABLE_FILE.test(path);
}


/***/ }),

/***/ 45227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ defaultConfig),
  Z: () => (/* binding */ loadConfig)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/suite/find-suites.ts
var find_suites = __webpack_require__(40823);
// EXTERNAL MODULE: ./src/suite/loader.ts
var suite_loader = __webpack_require__(57425);
// EXTERNAL MODULE: ./src/suite/model-spec.ts
var model_spec = __webpack_require__(20113);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(56236);
// EXTERNAL MODULE: ./src/suite/schema/suite.ts + 1 modules
var suite = __webpack_require__(82531);
// EXTERNAL MODULE: ./src/suite/schema/values.ts
var values = __webpack_require__(80046);
;// CONCATENATED MODULE: ./src/suite/schema/config.ts



const gate = (0,values/* map */.Tj)({
    threshold: schemas/* number */.aig().min(0).max(5).default(4).describe('The lowest passing score, from 0 to 5.'),
    min_pass_rate: schemas/* number */.aig()
        .gt(0)
        .lt(1)
        .default(0.5)
        .describe('A case shown to pass less often than this is failing.'),
    false_alarm: schemas/* number */.aig().gt(0).lt(1).default(0.01).describe('The most that chance alone may fail one run.'),
    max_trials: values/* whole */.WQ.min(1).default(30).describe('The most trials for one case and side.'),
    screen_trials: values/* whole */.WQ
        .min(1)
        .optional()
        .describe('Head trials that every case gets. Unset, it follows the size of the run.'),
    already_failing: schemas/* enum */.k5n(['fail', 'flag', 'ignore'])
        .optional()
        .describe('When the baseline fails a case too. Unset, it is flag for benchmarks and fail for the rest.'),
    changed_expectations: schemas/* enum */.k5n(['flag', 'fail'])
        .default('flag')
        .describe('When a pull request edits or removes a case that it would have regressed.'),
    without_key: schemas/* enum */.k5n(['error', 'flag']).default('error').describe('When there is no API key, as on a fork.'),
    fail_on: schemas/* enum */.k5n(['fail', 'flag']).default('fail').describe('The mildest verdict that fails the job.'),
});
const budget = (0,values/* map */.Tj)({
    requests: values/* whole */.WQ.min(1).default(10_000).describe('Model requests in one run.'),
    tokens: values/* whole */.WQ.min(1).default(20_000_000).describe('Tokens in one run.'),
    minutes: schemas/* number */.aig().positive().default(60).describe('The time that one run may take.'),
    blame_trials_per_case: values/* whole */.WQ.min(0).default(40).describe('Trials to find the line to blame for one case.'),
    blame_trials_per_run: values/* whole */.WQ.min(0).default(200).describe('Trials to find lines to blame in one run.'),
});
const scrub = (0,values/* map */.Tj)({
    patterns: (0,values/* oneOrMore */.h9)(values/* text */.Qq, 0).default([]).describe('Regular expressions for more text to remove.'),
    allow: (0,values/* oneOrMore */.h9)(values/* text */.Qq, 0).default([]).describe('Values, or globs of values, that are safe to show.'),
});
const variable = schemas/* string */.YjP().regex(/^[A-Za-z_]\w*$/, "Give a variable's name alone, such as DATABASE_URL.");
const configSchema = (0,values/* map */.Tj)({
    ...values/* headerKeys */.Mb,
    model: values/* model */.ge.optional().describe('The model under test.'),
    judge: values/* model */.ge.optional().describe("The model that judges. Unset, it is the baseline's model."),
    control: schemas/* boolean */.zMY().default(true).describe('Whether each case also runs without the target.'),
    gate: gate.prefault({}).describe('How results become a verdict.'),
    budget: budget.prefault({}).describe('What a run may spend.'),
    scrub: scrub.prefault({}).describe('What is removed from everything that is stored or published.'),
    ignore: (0,values/* oneOrMore */.h9)(values/* words */.aL, 0).default([]).describe('Globs of files whose change runs nothing.'),
    env: (0,values/* oneOrMore */.h9)(variable, 0).default([]).describe('Names of the variables that a child process may see.'),
    suites: schemas/* array */.YOg((0,values/* map */.Tj)({ cases: values/* words */.aL.describe('The file of cases.'), ...suite/* suiteSettings */._.shape }))
        .default([])
        .describe('Settings for files of cases that cannot name their own subject.'),
}).meta({ title: 'stepgate.yaml', ...values/* ANCHOR_KEYS */.nj });

// EXTERNAL MODULE: ./src/suite/validate.ts
var validate = __webpack_require__(94708);
;// CONCATENATED MODULE: ./src/suite/load-config.ts








const CONFIG_NAMES = ['stepgate.yaml', 'stepgate.yml'];
const SECTIONS = ['gate', 'budget', 'scrub', 'ignore', 'env', 'suites'];
/** `directory` is from the repository root, which is `''`. */
function defaultConfig(directory) {
    return { ...toConfig(configSchema.parse({}), external_node_path_.posix.join(directory, CONFIG_NAMES[0])), exists: false };
}
/** Never throws for bad input. Whatever is absent or unreadable takes its default. */
async function loadConfig(revision, directory) {
    const { config, problems } = await findConfig(revision, directory);
    return { config, problems: [...problems, ...(await (0,find_suites/* findIdleCases */.D)(revision, config, directory))] };
}
async function findConfig(revision, directory) {
    const present = [];
    for (const path of CONFIG_NAMES.map((name) => external_node_path_.posix.join(directory, name))) {
        if ((await revision.resolve(path)) !== undefined)
            present.push(path);
    }
    const [path, second] = present;
    if (path === undefined)
        return { config: defaultConfig(directory), problems: [] };
    const loader = new suite_loader/* Loader */.aH(revision);
    if (second)
        loader.problems.push({
            severity: 'error',
            path: second,
            message: `"${path}" exists too. Keep one of them.`,
        });
    const config = (await readConfig(loader, path)) ?? { ...defaultConfig(directory), path, exists: true };
    return { config, problems: loader.sortedProblems() };
}
async function readConfig(loader, path) {
    const content = await loader.content(path);
    if ('fault' in content) {
        loader.problems.push({ severity: 'error', path, message: `This ${content.fault}` });
        return undefined;
    }
    const file = loader.ownFile(path, content.text);
    // A section whose lines are all commented out.
    for (const key of SECTIONS)
        if ((0,json/* isObject */.Gv)(file.value) && file.value[key] === null)
            delete file.value[key];
    const written = (0,validate/* validate */.t)(file, configSchema);
    if (!written || !file.isReadable)
        return undefined;
    const config = toConfig(written, path);
    const { gate, scrub } = config.policy;
    if ((gate.screenTrials ?? 0) > gate.maxTrials) {
        file.error(['gate', 'screen_trials'], `"screen_trials" must be at most "max_trials", which is ${gate.maxTrials}.`);
        gate.screenTrials = undefined;
    }
    const patterns = [];
    for (const [index, pattern] of scrub.patterns.entries()) {
        if (await loader.checkRegex(file, ['scrub', 'patterns', index], pattern))
            patterns.push(pattern);
    }
    scrub.patterns = patterns;
    config.policy.ignore = await loader.globs(file, ['ignore'], written.ignore);
    config.suites = toEntries(file, written.suites);
    return config;
}
function toConfig({ gate, budget, scrub, ...written }, path) {
    return {
        path,
        exists: true,
        model: (0,model_spec/* toModelSpec */.G)(written.model),
        judge: (0,model_spec/* toModelSpec */.G)(written.judge),
        control: written.control,
        policy: {
            gate: {
                threshold: gate.threshold,
                minPassRate: gate.min_pass_rate,
                falseAlarm: gate.false_alarm,
                maxTrials: gate.max_trials,
                screenTrials: gate.screen_trials,
                alreadyFailing: gate.already_failing,
                changedExpectations: gate.changed_expectations,
                withoutKey: gate.without_key,
                failOn: gate.fail_on,
            },
            budget: {
                requests: budget.requests,
                tokens: budget.tokens,
                minutes: budget.minutes,
                blameTrialsPerCase: budget.blame_trials_per_case,
                blameTrialsPerRun: budget.blame_trials_per_run,
            },
            scrub: { patterns: (0,values/* toList */.st)(scrub.patterns), allow: (0,values/* toList */.st)(scrub.allow) },
            ignore: [],
            env: (0,values/* toList */.st)(written.env),
        },
        suites: [],
    };
}
function toEntries(file, written) {
    const entries = new Map();
    for (const [index, entry] of written.entries()) {
        const at = ['suites', index];
        const cases = (0,suite_loader/* rootPath */.wA)(file, [...at, 'cases'], entry.cases);
        if (cases === undefined)
            continue;
        const first = entries.get(cases);
        const { cases: _path, ...settings } = file.valueAt(at);
        if (first)
            file.error(at, `"${cases}" is already listed on line ${first.line}. Keep one entry.`);
        else
            entries.set(cases, { cases, line: file.lineAt(at), settings, place: file.placeAt(at) });
    }
    return [...entries.values()];
}


/***/ }),

/***/ 91717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ findTargets),
/* harmony export */   t: () => (/* binding */ targetAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72020);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90659);
/* harmony import */ var _target_type_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28281);




const ABOUT_THE_FOLDER = /^(\.|(readme|changelog|license|contributing)([._-][a-z-]{2,5})?(\.\w+)?$)/i;
const PROSE_OR_TEMPLATE = /\.(md|mdx|markdown|txt|text|rst|prompt|prompty|j2|jinja2?|hbs|handlebars|mustache|liquid|njk|tmpl|tpl|xml|ya?ml)$/i;
/** Code, data and tool definitions live in `prompts/` folders too, and are not prompts. */
async function isPromptText(revision, path) {
    if (!/(^|\/)prompts\//.test(path) || /(^|\/)evals\/|[/.]tools\.ya?ml$/.test(path))
        return false;
    if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path) !== '')
        return PROSE_OR_TEMPLATE.test(path);
    const bytes = await revision.read(path);
    return bytes !== undefined && !(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isBinary */ .G)(bytes);
}
async function ownType(revision, layout, path) {
    if (!layout.has(path) || ABOUT_THE_FOLDER.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)))
        return undefined;
    return ((await (0,_target_type_js__WEBPACK_IMPORTED_MODULE_3__/* .conventionalType */ .TS)(revision, path)) ?? ((await isPromptText(revision, path)) ? 'prompt' : undefined));
}
function specFor(path, type) {
    return { target: { kind: 'files', paths: [path] }, type, tools: [], host: { kind: 'built-in' } };
}
async function locate(revision, layout, path) {
    if ((0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .isOffLimits */ .s8)(layout, path))
        return undefined;
    const skill = (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .skillHolding */ .VM)(layout, path);
    if (skill !== undefined && skill !== _layout_js__WEBPACK_IMPORTED_MODULE_2__/* .SKILL_FILE */ .LF)
        return [skill, 'skill'];
    // A skill at the root shares its folder with the repository's other targets and its README.
    const type = await ownType(revision, layout, path);
    if (type)
        return [path, type];
    return skill === undefined || ABOUT_THE_FOLDER.test(path) ? undefined : [skill, 'skill'];
}
/** The target that a file is or belongs to, with no suite to say so. A deleted resource still has its skill. */
async function targetAt(revision, path) {
    const found = await locate(revision, await (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .layoutOf */ .aH)(revision), path);
    return found && specFor(...found);
}
/** Every target under a folder that can be found without a suite, by path. */
async function findTargets(revision, directory) {
    const layout = await (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .layoutOf */ .aH)(revision);
    const paths = [...layout].filter((path) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnder */ .Jo)(directory, path));
    const found = await Promise.all(paths.map((path) => locate(revision, layout, path)));
    return found.flatMap((target, index) => (target && target[0] === paths[index] ? [specFor(...target)] : []));
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56236);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
