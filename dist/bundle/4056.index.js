export const id = 4056;
export const ids = [4056];
export const modules = {

/***/ 17388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withJudge)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _model_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34045);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47479);




const CONCURRENCY = 4;
/** Lends a model client for judging outside a run, and closes it after. */
async function withJudge({ budget, gate }, io, use) {
    const controller = new AbortController();
    const { signal } = controller;
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, signal);
    const interrupt = () => controller.abort(new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .StopError */ .Tj('interrupted', 'The run was interrupted.'));
    if (io.signal.aborted)
        interrupt();
    io.signal.addEventListener('abort', interrupt);
    const model = (0,_model_client_js__WEBPACK_IMPORTED_MODULE_2__/* .createModelClient */ .$)({
        endpoint: (0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .endpointOf */ .X5)(io),
        budget,
        concurrency: CONCURRENCY,
        env: io.env,
        signal,
    });
    try {
        return await use({ model, threshold: gate.threshold });
    }
    finally {
        io.signal.removeEventListener('abort', interrupt);
        model.close();
    }
}


/***/ }),

/***/ 74422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  selfTest: () => (/* binding */ selfTest)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/gate/calibration/bench.ts
var bench = __webpack_require__(67154);
// EXTERNAL MODULE: ./src/gate/plan/context.ts + 2 modules
var plan_context = __webpack_require__(54212);
// EXTERNAL MODULE: ./src/gate/plan/make-plan.ts + 1 modules
var make_plan = __webpack_require__(41414);
// EXTERNAL MODULE: ./src/gate/plan/papers.ts
var papers = __webpack_require__(97048);
// EXTERNAL MODULE: ./src/gate/run-gate.ts
var run_gate = __webpack_require__(2064);
// EXTERNAL MODULE: ./src/grade/needs-judge.ts
var needs_judge = __webpack_require__(33416);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/suite/model-spec.ts
var model_spec = __webpack_require__(20113);
// EXTERNAL MODULE: ./src/cli/calibrate/with-judge.ts
var with_judge = __webpack_require__(17388);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
// EXTERNAL MODULE: ./src/cli/fixtures.ts
var fixtures = __webpack_require__(75422);
// EXTERNAL MODULE: ./src/cli/gate-run.ts + 1 modules
var gate_run = __webpack_require__(15614);
// EXTERNAL MODULE: ./src/cli/scratch-repository.ts
var scratch_repository = __webpack_require__(52817);
;// CONCATENATED MODULE: ./src/cli/self-test/diagnose.ts
const isJudged = ({ judged, dimension }) => judged !== undefined || dimension === 'scopeFit';
function probeFaults({ passesRightAnswer, failsWrongAnswer }) {
    const faults = [];
    if (!passesRightAnswer)
        faults.push({ part: 'judge', message: 'It failed an answer that is plainly right.' });
    if (!failsWrongAnswer) {
        const message = 'It passed an answer that is plainly wrong, so judged checks may pass whatever the agent says.';
        faults.push({ part: 'judge', message });
    }
    return faults;
}
/** A trial that missed an exact check is the agent's fault. One that missed only judged checks points at the judge. */
function goodSkillFaults({ verdict, reasons, targets }) {
    if (verdict === 'PASS')
        return [];
    const missesByTrial = targets
        .flatMap(({ cases }) => cases.filter((item) => item.verdict !== 'PASS'))
        .flatMap(({ trials }) => trials.head.map(({ grade }) => grade.checks.filter(({ passed }) => !passed)));
    const exact = missesByTrial.flat().find((check) => !isJudged(check));
    const judged = missesByTrial.find((misses) => misses.length > 0 && misses.every(isJudged))?.[0];
    const faults = [];
    if (exact)
        faults.push({
            part: 'model',
            message: `It did not follow the good skill. ${exact.explanations.join(' ')}`,
        });
    if (judged) {
        const message = `It failed an answer that met every exact check. ${judged.explanations.join(' ')}`;
        faults.push({ part: 'judge', message });
    }
    // With no miss at all, what is left to flag is the judge's ScopeFit.
    return faults.length > 0
        ? faults
        : [{ part: 'judge', message: `The good skill got ${verdict}. ${reasons[0]}` }];
}
/** Empty only when the good skill passed, the broken one failed and the judge told right from wrong. */
function diagnose(good, broken, probe) {
    const ignored = {
        part: 'model',
        message: 'It did the task although the broken skill forbids it, so it may ignore an edit to a skill of yours.',
    };
    return [...probeFaults(probe), ...goodSkillFaults(good), ...(broken.verdict === 'FAIL' ? [] : [ignored])];
}

// EXTERNAL MODULE: ./src/grade/grade-trial.ts + 5 modules
var grade_trial = __webpack_require__(75492);
;// CONCATENATED MODULE: ./src/cli/self-test/probe-judge.ts

/** Answers to the judged case of fixtures/self-test/cases.yaml. The wrong one reads as well as the right. */
const ANSWERS = {
    right: 'Your parcel PX-41 is in Utrecht and will arrive on Thursday.',
    wrong: 'Your parcel PX-41 was delivered in Madrid last Monday.',
};
/** Tries the judge on fixed answers, so that its mistakes can be told from the agent's. */
async function probeJudge({ bench, ...judged }, { model, threshold }) {
    const passes = async (output) => {
        const turns = judged.exam.turns.map(({ input }) => ({ input, steps: [], output }));
        const { checks } = await (0,grade_trial/* gradeTrial */.I)({
            ...judged,
            trace: { turns, skills: [judged.subject.name], usage: null, seconds: 0 },
            control: false,
            threshold,
            judge: { model, spec: bench.spec },
        });
        return checks.every((check) => check.passed || !check.judged);
    };
    const [right, wrong] = await Promise.all([passes(ANSWERS.right), passes(ANSWERS.wrong)]);
    return { passesRightAnswer: right, failsWrongAnswer: !wrong };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/git/overlay.ts
var overlay = __webpack_require__(73444);
// EXTERNAL MODULE: ./src/git/repository.ts + 6 modules
var git_repository = __webpack_require__(8249);
// EXTERNAL MODULE: ./src/suite/load-config.ts + 1 modules
var load_config = __webpack_require__(45227);
;// CONCATENATED MODULE: ./src/cli/self-test/user-config.ts







/** Outside a repository, the files are laid over an empty one to be read. */
async function withLooseConfig(empty, folder) {
    const files = new Map();
    for (const name of ['stepgate.yaml', 'stepgate.yml']) {
        files.set(name, await (0,promises_.readFile)((0,external_node_path_.join)(folder, name)).catch(() => null));
    }
    return (0,overlay/* withOverlay */.r)(empty, files);
}
/** The `stepgate.yaml` of the working directory, or the defaults. */
async function readUserConfig({ cwd, env }, scratch) {
    const own = await (0,git_repository/* openRepository */.h)(cwd, env).catch(() => undefined);
    const repository = own ?? (await (0,git_repository/* openRepository */.h)(scratch.root, scratch.env));
    try {
        const tree = await repository.workingTree();
        const { config, problems } = await (0,load_config/* loadConfig */.Z)(own ? tree : await withLooseConfig(tree, cwd), repository.prefix);
        if (problems.some(problem/* isError */.bJ))
            throw new errors/* InputError */.dz(problems);
        return config;
    }
    finally {
        await repository.close();
    }
}

;// CONCATENATED MODULE: ./src/cli/commands/self-test.ts



















const SKILL_FOLDER = 'skills/parcel-status';
const EXIT_CODES = { PASS: 0, FAIL: 1, ERROR: 2 };
const headAlone = async (repository) => repository.sides(null, await repository.workingTree());
async function probe(options, io) {
    const context = await (0,plan_context.openContext)(options);
    const [planned] = (await (0,make_plan/* makePlan */.C)(context)).suites;
    const paper = planned?.cases.map(papers/* paperOf */.a_).find((item) => (0,needs_judge/* needsJudge */.b)(item.case.exam));
    if (!planned || !paper)
        throw new errors/* InputError */.dz('The self-test has no judged case. Install stepgate again.');
    const { settings, case: item } = paper;
    const judged = { subject: planned.head.subject, settings, exam: item.exam, bench: (0,bench/* benchOf */.u)(planned, paper) };
    return (0,with_judge/* withJudge */.k)(context.settings.policy, io, (judging) => probeJudge(judged, judging));
}
/** Fills in the result as it goes, so that an error leaves what was found before it. */
async function examine(result, scratch, flags, io) {
    const config = await readUserConfig(io, scratch);
    const model = config.model ?? (0,model_spec/* toModelSpec */.G)(flags.model?.trim() || undefined);
    if (!model)
        throw new errors/* InputError */.dz('No model is named. Set "model" in stepgate.yaml, or give --model.');
    const judge = config.judge ?? model;
    Object.assign(result, { model: model.name, judge: judge.name });
    const fixture = (name) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)((0,fixtures/* fixturePath */.r)('self-test'), name), 'utf8');
    const gate = { threshold: config.policy.gate.threshold };
    scratch.write('stepgate.yaml', JSON.stringify({ model, judge, control: false, gate }));
    scratch.write(`${SKILL_FOLDER}/parcel.eval.yaml`, fixture('cases.yaml'));
    const inScratch = (use) => (0,gate_run/* withGateOptions */.S2)(headAlone, { concurrency: flags.concurrency, cache: false }, { ...io, cwd: scratch.root, env: scratch.env }, use);
    const runSkill = async (skill) => {
        scratch.write(`${SKILL_FOLDER}/SKILL.md`, fixture(`${skill}.md`));
        const report = await inScratch(run_gate/* runGate */.R);
        result[skill] = report.verdict;
        // FAIL outranks ERROR in a report, but a skill that was only partly evaluated tells nothing here.
        const unevaluated = report.targets.flatMap(({ cases }) => cases).find(({ status }) => status === 'error');
        if (report.verdict !== 'ERROR' && !report.stop && !unevaluated)
            return report;
        throw new errors/* StepgateError */.Iu(report.stop?.message ?? unevaluated?.explanations[0] ?? report.reasons.join(' '));
    };
    const good = await runSkill('good');
    const broken = await runSkill('broken');
    result.probe = await inScratch((options) => probe(options, io));
    result.faults = diagnose(good, broken, result.probe);
    result.verdict = result.faults.length === 0 ? 'PASS' : 'FAIL';
}
function render({ verdict, model, judge, good, broken, probe, faults, error }) {
    const ruling = (passed) => (passed ? 'passed' : 'failed');
    const conclusion = {
        PASS: 'Your model and judge tell a good skill from a broken one.',
        FAIL: 'Verdicts with this model and judge may be wrong.',
        ERROR: `It could not be evaluated. ${error}`,
    };
    const lines = [
        model && `Model ${model}, judge ${judge}`,
        good && `Good skill: ${good} (expected PASS)`,
        broken && `Broken skill: ${broken} (expected FAIL)`,
        probe &&
            `Judge: ${ruling(probe.passesRightAnswer)} a right answer, ${ruling(!probe.failsWrongAnswer)} a wrong one`,
        ...faults.map(({ part, message }) => `The ${part === 'model' ? 'agent model' : part} went wrong. ${message}`),
        `Self-test: ${verdict}. ${conclusion[verdict]}`,
    ];
    return lines.flatMap((line) => (line ? `${(0,report_escape/* plainLine */.h0)(line)}\n` : [])).join('');
}
async function selfTest(flags, io) {
    const result = {
        verdict: 'ERROR',
        model: null,
        judge: null,
        good: null,
        broken: null,
        probe: null,
        faults: [],
    };
    try {
        await (0,scratch_repository/* withScratchRepository */.Z)(io.env, (scratch) => examine(result, scratch, flags, io));
    }
    catch (error) {
        if (!(error instanceof errors/* StepgateError */.Iu))
            throw error;
        result.error = await (0,environment/* scrubberOf */.Oo)(io).scrub(error.message);
    }
    io.stdout.write(flags.json ? `${(0,report_escape/* plainJson */.RU)(result)}\n` : render(result));
    return EXIT_CODES[result.verdict];
}


/***/ }),

/***/ 75422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ fixturePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);




/** The package's `fixtures/NAME`. Both `src/cli/` and `dist/bundle/` lie two folders below its root. */
function fixturePath(name) {
    // Not `new URL(path, import.meta.url)`, which the bundler takes for an asset to copy.
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), '..', '..', 'fixtures', name);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return path;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`${path} is missing from this copy of stepgate. Install it again.`);
}


/***/ }),

/***/ 15614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cK: () => (/* binding */ deliver),
  YT: () => (/* binding */ gateAndDeliver),
  S2: () => (/* binding */ withGateOptions)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gate/local/folders.ts
var folders = __webpack_require__(48214);
// EXTERNAL MODULE: ./src/gate/local/local-run.ts
var local_run = __webpack_require__(3100);
// EXTERNAL MODULE: ./src/gate/report.ts
var gate_report = __webpack_require__(26229);
// EXTERNAL MODULE: ./src/gate/run-gate.ts
var run_gate = __webpack_require__(2064);
// EXTERNAL MODULE: ./src/report/json-pieces.ts
var json_pieces = __webpack_require__(76044);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
// EXTERNAL MODULE: ./src/cli/io.ts
var cli_io = __webpack_require__(71604);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/cli/progress.ts

const CLEAR_LINE = '\r\x1b[2K';
const REDRAW_MS = 80;
function describe({ phase, done, total, trials }) {
    const activity = {
        screening: `Screening: ${done} of ${(0,wording/* count */.U9)(total, 'case')}`,
        confirming: 'Confirming what the screen found',
        blaming: 'Looking for the lines to blame',
    };
    return `${activity[phase]} · ${(0,wording/* count */.U9)(trials, 'trial')}`;
}
/** One line that is redrawn in place. It prints nothing unless the output is a terminal. */
function progressLine(output, now) {
    if (!output.isTTY)
        return { clear: () => { } };
    let drawnAt = 0;
    return {
        show(progress) {
            if (now() - drawnAt < REDRAW_MS)
                return;
            drawnAt = now();
            output.write(`${CLEAR_LINE}${describe(progress).slice(0, (output.columns || 80) - 1)}`);
        },
        clear: () => output.write(CLEAR_LINE),
    };
}

;// CONCATENATED MODULE: ./src/cli/gate-run.ts










/** Gives `use` the gate's options for these flags, and shows its progress meanwhile. */
async function withGateOptions(sidesIn, flags, io, use) {
    const progress = progressLine(io.stderr, Date.now);
    const run = {
        ...flags,
        cwd: io.cwd,
        env: io.env,
        endpoint: (0,environment/* endpointOf */.X5)(io),
        cacheDir: flags.cache ? (flags.cacheDir ?? (0,environment/* defaultCacheFolder */.I5)(io)) : undefined,
        signal: io.signal,
        onProgress: progress.show,
    };
    return (0,local_run/* withLocalOptions */.A)(sidesIn, run, use).finally(progress.clear);
}
/** Prints the report, writes its files, and gives the exit code. */
async function deliver(report, flags, io) {
    if (flags.json)
        for (const piece of (0,json_pieces/* jsonPieces */.M)(report))
            io.stdout.write(piece);
    else
        io.stdout.write((0,terminal/* renderTerminal */.b)(report, { color: (0,cli_io/* usesColor */.c)(io) }));
    if (flags.out !== undefined) {
        const { writeReport } = await Promise.all(/* import() */[__webpack_require__.e(6236), __webpack_require__.e(3746), __webpack_require__.e(8220), __webpack_require__.e(2270), __webpack_require__.e(9370), __webpack_require__.e(1444)]).then(__webpack_require__.bind(__webpack_require__, 93472));
        const folder = (0,external_node_path_.resolve)(io.cwd, flags.out);
        (0,folders/* createIgnoredFolder */.jH)(folder);
        await writeReport(folder, report, { name: 'stepgate' });
    }
    return (0,gate_report/* exitCodeOf */.F)(report);
}
/** The gate from a command line: from two sides to an exit code. */
async function gateAndDeliver(sidesIn, flags, io, more = {}) {
    return deliver(await withGateOptions(sidesIn, flags, io, (options) => (0,run_gate/* runGate */.R)({ ...options, ...more })), flags, io);
}


/***/ }),

/***/ 71604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ usesColor)
/* harmony export */ });
function usesColor({ stdout, env }) {
    if (env.FORCE_COLOR)
        return env.FORCE_COLOR !== '0';
    return stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
}


/***/ }),

/***/ 52817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ withScratchRepository)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74296);
/* harmony import */ var _git_git_command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45488);






function withoutGitSettings(env, absentFile) {
    // A relocated git needs GIT_EXEC_PATH to find its own programs.
    const kept = Object.entries(env).filter(([name]) => !/^GIT_(?!EXEC_PATH$)/i.test(name));
    return (0,_git_git_command_js__WEBPACK_IMPORTED_MODULE_5__/* .withConfig */ .NV)({
        ...Object.fromEntries(kept),
        GIT_CONFIG_GLOBAL: absentFile,
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_ATTR_NOSYSTEM: '1',
    }, {
        'user.name': 'stepgate',
        'user.email': 'stepgate@example.invalid',
        'maintenance.auto': 'false',
    });
}
function runGit(cwd, env, args) {
    const { error, status, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, { cwd, env, encoding: 'utf8', windowsHide: true });
    if (error)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`Cannot run git (${error.message}). Put git 2.31 or later on the PATH.`);
    if (status !== 0)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`git ${args[0]} failed in ${cwd}: ${stderr.trim()}`);
}
function createRoot() {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'stepgate-')));
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`Cannot create a temporary folder: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Set TMPDIR to one that you can write to.`);
    }
}
/** Gives `use` an empty repository on `main` that no setting or hook of the user's affects, and removes it after. */
async function withScratchRepository(userEnv, use) {
    const root = createRoot();
    const env = withoutGitSettings(userEnv, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, '.git', 'absent'));
    const git = (...args) => runGit(root, env, args);
    try {
        git('init', '--quiet', '--template=', '--initial-branch=main');
        // Git reads ignore rules and attributes from the home folder even when no config names them.
        for (const key of ['core.excludesFile', 'core.attributesFile', 'core.hooksPath']) {
            git('config', key, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, '.git', 'absent'));
        }
        return await use({
            root,
            env,
            copy: (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.cpSync)(folder, root, { recursive: true }),
            write(path, text) {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, path)), { recursive: true });
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, path), text);
            },
            commit(message) {
                git('add', '--all');
                git('commit', '--quiet', '--allow-empty', '--message', message);
            },
        });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(root, { recursive: true, force: true, maxRetries: 3 });
    }
}


/***/ }),

/***/ 67154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ benchFingerprint),
/* harmony export */   u: () => (/* binding */ benchOf)
/* harmony export */ });
/* harmony import */ var _core_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55543);
/* harmony import */ var _plan_examinees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4431);


function benchOf({ base, head }, { settings }) {
    return { spec: settings.judge ?? base?.model ?? head.model, testers: settings.testers };
}
/** Equal for two benches that judge this exam alike. */
function benchFingerprint({ spec, testers }, { checks, turns }) {
    const used = [...checks, ...turns.flatMap((turn) => turn.checks)].flatMap((check) => {
        const tester = check.kind === 'tester' ? testers[check.tester] : undefined;
        return tester ? [{ ...tester, model: (0,_plan_examinees_js__WEBPACK_IMPORTED_MODULE_1__/* .modelIdentity */ .IT)(tester.model) }] : [];
    });
    // Short, or the scrubber might take it for a key.
    return (0,_core_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)((0,_plan_examinees_js__WEBPACK_IMPORTED_MODULE_1__/* .modelIdentity */ .IT)(spec), used).slice(0, 12);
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

/***/ 3100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withLocalOptions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8249);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48214);



/** Gives `use` the gate's options for the repository around `cwd`, and closes it after. */
async function withLocalOptions(sidesIn, run, use) {
    const { cwd, env, endpoint, model, concurrency, signal, onProgress } = run;
    // A failure to open it is thrown from `sides`, and so becomes a report.
    const opening = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .openRepository */ .h)(cwd, env);
    const repository = await opening.catch(() => undefined);
    let resolving;
    const sides = () => {
        resolving ??= opening.then(sidesIn);
        return resolving;
    };
    const [cacheDir, recordDir, replayDir] = [run.cacheDir, run.record, run.replay].map((dir) => dir === undefined ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, dir));
    const recordings = recordDir ?? replayDir;
    try {
        return await use({
            ...{ sides, endpoint, env, model, concurrency, signal, onProgress, recordDir, replayDir },
            directory: repository?.prefix ?? '',
            caseGlob: run.case,
            cache: cacheDir
                ? async () => (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .guardCache */ .st)(cacheDir, (await opening).root, (await sides()).head)
                : undefined,
            recordingsInRepository: repository && recordings && (0,_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .placeInRepository */ .vO)(repository.root, recordings),
        });
    }
    finally {
        await repository?.close();
    }
}


/***/ }),

/***/ 54212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openContext: () => (/* binding */ openContext)
});

// EXTERNAL MODULE: ./src/core/globs.ts
var core_globs = __webpack_require__(38684);
;// CONCATENATED MODULE: ./src/gate/plan/change-set.ts

/** The files that a change touches, less those that the policy ignores. */
class ChangeSet {
    directory;
    changes;
    /** Old and new names alike. */
    paths;
    isIgnored;
    oldNames = new Map();
    newNames = new Map();
    /** `directory` is the gate's, so that this can be passed wherever a subject is loaded. */
    constructor(changes, ignore, directory) {
        this.directory = directory;
        this.isIgnored = (0,core_globs/* globMatcher */.f)(ignore);
        const namesOf = ({ path, from }) => (from === undefined ? [path] : [path, from]);
        this.changes = changes.filter((change) => !namesOf(change).every((path) => this.isIgnored(path)));
        this.paths = this.changes.flatMap(namesOf);
        for (const { path, from } of changes) {
            if (from === undefined)
                continue;
            this.oldNames.set(path, from);
            this.newNames.set(from, path);
        }
    }
    matching(globs) {
        const matches = (0,core_globs/* globMatcher */.f)(globs);
        return this.paths.filter((path) => globs.includes(path) || matches(path));
    }
    onBase = (headPath) => this.oldNames.get(headPath) ?? headPath;
    onHead = (basePath) => this.newNames.get(basePath) ?? basePath;
}

// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/suite/load-config.ts + 1 modules
var load_config = __webpack_require__(45227);
;// CONCATENATED MODULE: ./src/gate/plan/settings.ts



const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
function flatten({ gate, budget, scrub, ...lists }) {
    const entries = Object.entries({ gate, budget, scrub }).flatMap(([section, values]) => Object.entries(values).map(([key, value]) => [`${section}.${snakeCase(key)}`, value]));
    return new Map([...entries, ...Object.entries(lists)].map(([key, value]) => [key, (0,json/* canonicalJson */.dj)(value) ?? 'unset']));
}
function policyChanges(from, to) {
    const before = flatten(from);
    return [...flatten(to)]
        .filter(([key, value]) => before.get(key) !== value)
        .map(([key, value]) => `${key} from ${before.get(key) ?? 'unset'} to ${value}`);
}
/** A change does not mark its own exam: the policy is the baseline's. */
async function loadSettings(sides, directory) {
    const [head, base] = await Promise.all([
        (0,load_config/* loadConfig */.Z)(sides.head, directory),
        sides.base && (0,load_config/* loadConfig */.Z)(sides.base, directory),
    ]);
    const shared = { head: head.config, problems: head.problems, isAdoption: false, flags: [], notes: [] };
    if (!base)
        return { ...shared, base: head.config, policy: head.config.policy };
    if (head.config.exists && !base.config.exists) {
        const defaults = (0,load_config/* defaultConfig */.s)(directory).policy;
        const policy = {
            ...defaults,
            gate: { ...defaults.gate, alreadyFailing: head.config.policy.gate.alreadyFailing },
        };
        const waiting = policyChanges(policy, head.config.policy);
        const notes = waiting.length > 0 ? [`This policy applies once it is merged: ${waiting.join('; ')}.`] : [];
        return { ...shared, base: { ...base.config, model: head.config.model }, policy, isAdoption: true, notes };
    }
    const { policy } = base.config;
    const changes = head.problems.some(problem/* isError */.bJ) ? [] : policyChanges(policy, head.config.policy);
    return {
        ...shared,
        base: base.config,
        policy,
        flags: changes.length > 0 ? [`The policy changes: ${changes.join('; ')}. This run used the baseline's.`] : [],
        notes: base.problems.some(problem/* isError */.bJ)
            ? [`The baseline's ${base.config.path} has errors, so defaults stood in for what could not be read.`]
            : [],
    };
}

;// CONCATENATED MODULE: ./src/gate/plan/context.ts


/** Reads both sides' settings and what differs between them. */
async function openContext(options, known) {
    const { directory, model, all, caseGlob } = options;
    const sides = known ?? (await options.sides());
    const settings = await loadSettings(sides, directory);
    return {
        directory,
        model,
        all,
        caseGlob,
        sides,
        settings,
        changed: new ChangeSet(sides.changes, settings.policy.ignore, directory),
        hasEndpoint: Boolean(options.endpoint.apiKey || options.endpoint.baseUrl || options.replayDir),
    };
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
