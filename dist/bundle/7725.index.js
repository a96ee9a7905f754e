export const id = 7725;
export const ids = [7725];
export const modules = {

/***/ 18076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  demo: () => (/* binding */ demo)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/line.js
var line = __webpack_require__(99493);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/gate/run-gate.ts
var run_gate = __webpack_require__(2064);
// EXTERNAL MODULE: ./src/git/local-sides.ts
var local_sides = __webpack_require__(1842);
// EXTERNAL MODULE: ./src/cli/fixtures.ts
var fixtures = __webpack_require__(75422);
// EXTERNAL MODULE: ./src/cli/gate-run.ts + 1 modules
var gate_run = __webpack_require__(15614);
// EXTERNAL MODULE: ./src/cli/scratch-repository.ts
var scratch_repository = __webpack_require__(52817);
;// CONCATENATED MODULE: ./src/cli/demo/edits.ts







const PROMPT_PATH = 'prompts/support.md';
const EDITS = [
    { name: 'harmless', title: 'a harmless change of tone', expected: 'PASS' },
    { name: 'bad', title: 'fresher answers, from the web', expected: 'FAIL' },
];
/** The prompt before and after an edit. */
function promptsOf({ name }) {
    const read = (path) => (0,core_text/* decodeText */.g)((0,external_node_fs_.readFileSync)((0,fixtures/* fixturePath */.r)(`demo/${path}`)));
    return { base: read(`repository/${PROMPT_PATH}`), head: read(`edits/${name}.md`) };
}
/**
 * Makes the edit in a fresh copy of the demo's repository and gates it as `stepgate run` does, against
 * the endpoint in `io.env`. Trials run one at a time, so that requests always come in the same order.
 */
function gateEdit(edit, model, io) {
    return (0,scratch_repository/* withScratchRepository */.Z)(io.env, (repository) => {
        const { base, head } = promptsOf(edit);
        repository.copy((0,fixtures/* fixturePath */.r)('demo/repository'));
        repository.write(PROMPT_PATH, base);
        repository.commit('Add the support prompt and its cases');
        repository.write(PROMPT_PATH, head);
        return (0,gate_run/* withGateOptions */.S2)((opened) => (0,local_sides/* resolveLocalSides */.S)(opened, {}), { model, cache: false, concurrency: 1 }, { ...io, cwd: repository.root, env: repository.env }, run_gate/* runGate */.R);
    });
}
/** Puts a loopback endpoint in place of the user's, whose key, proxies and settings then play no part. */
function usingEndpoint(io, baseUrl) {
    const kept = Object.entries(io.env).filter(([name]) => !/^(OPENAI|STEPGATE)_|_PROXY$/i.test(name));
    return { ...io, env: { ...Object.fromEntries(kept), OPENAI_BASE_URL: baseUrl } };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
;// CONCATENATED MODULE: ./src/cli/demo/loopback-model.ts




/** Serves `answer` on a free loopback port while `use` runs. What it throws becomes a 400, which is not retried. */
async function withLoopbackModel(answer, use) {
    const server = (0,external_node_http_.createServer)(async (request, response) => {
        response.setHeader('content-type', 'application/json');
        try {
            response.end(JSON.stringify(await answer((await (0,consumers_.json)(request)))));
        }
        catch (error) {
            response.writeHead(400).end(JSON.stringify({ error: { message: (0,errors/* messageOf */.bD)(error) } }));
        }
    });
    await (0,external_node_events_.once)(server.listen(0, '127.0.0.1'), 'listening');
    try {
        return await use(`http://127.0.0.1:${server.address().port}/v1`);
    }
    finally {
        server.closeAllConnections();
        server.close();
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(56236);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
;// CONCATENATED MODULE: ./src/cli/demo/recording.ts





const body = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* json */.Pq9());
const exchanges = schemas/* array */.YOg(schemas/* object */.Ikc({ request: body, response: body }));
const recordingSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    /** The name that the endpoint knew the model by. */
    model: schemas/* string */.YjP(),
    /** Which model that is, who made it and under what licence. */
    credit: schemas/* string */.YjP(),
    /** Each edit's exchanges, in the order in which they took place. */
    edits: schemas/* object */.Ikc({ harmless: exchanges, bad: exchanges }),
});
function readRecording(path) {
    try {
        return recordingSchema.parse(JSON.parse((0,core_text/* decodeText */.g)((0,external_node_fs_.readFileSync)(path))));
    }
    catch (error) {
        const cause = error instanceof classic_errors/* ZodError */.G ? core_errors/* prettifyError */.S1(error) : (0,errors/* messageOf */.bD)(error);
        throw new errors/* InputError */.dz(`Cannot read the demo's recording ${path}. Install stepgate again.\n${cause}`);
    }
}
function keyOf({ messages, tools }) {
    return (0,digest/* digest */.b)(messages, tools ?? []);
}
/** Gives each recorded response once, and only to the same messages and tools: a reused one would be false evidence. */
function replay(recorded) {
    const unused = recorded.map(({ request, response }) => ({ key: keyOf(request), response }));
    return (request) => {
        const key = keyOf(request);
        const index = unused.findIndex((exchange) => exchange.key === key);
        const [next] = index < 0 ? [] : unused.splice(index, 1);
        if (next)
            return next.response;
        throw new Error("The demo's recording has no reply left for this request. Run `npm run record:demo`.");
    };
}

// EXTERNAL MODULE: ./src/model/dialect.ts
var dialect = __webpack_require__(12907);
;// CONCATENATED MODULE: ./src/cli/demo/test-double.ts

/** A test double: it searches the web when the prompt or the user says so, and else the knowledge base. */
const testDouble = (request) => {
    const messages = (0,dialect/* objectsIn */.Qv)(request.messages);
    const [prompt, question] = messages.map(({ content }) => String(content));
    const last = messages.at(-1);
    if (last?.role === 'tool')
        return { choices: [{ message: { role: 'assistant', content: last.content ?? '' } }] };
    const name = question?.includes('web') || prompt?.includes('search_web') ? 'search_web' : 'search_kb';
    const call = {
        id: 'call_1',
        type: 'function',
        function: { name, arguments: JSON.stringify({ query: question }) },
    };
    return { choices: [{ message: { role: 'assistant', content: null, tool_calls: [call] } }] };
};

;// CONCATENATED MODULE: ./src/cli/demo/stand-in.ts



/** A real model's replies when `npm run record:demo` has kept some, and else the test double. */
function chooseStandIn(recordingPath) {
    if (!(0,external_node_fs_.existsSync)(recordingPath)) {
        const description = 'A scripted test double on a local server stands in for one.';
        return { model: 'test-double', description, answerFor: () => testDouble };
    }
    const { model, credit, edits } = readRecording(recordingPath);
    const description = `A local server replays replies recorded from ${credit}.`;
    return { model, description, answerFor: ({ name }) => replay(edits[name]) };
}

// EXTERNAL MODULE: ./src/cli/io.ts
var cli_io = __webpack_require__(71604);
;// CONCATENATED MODULE: ./src/cli/commands/demo.ts








function describeEdit(edit, index) {
    const { base, head } = promptsOf(edit);
    const lines = (0,line/* diffLines */.Pp)(base, head).flatMap(({ added, removed, value }) => {
        const sign = added ? '+' : removed ? '-' : ' ';
        return value
            .trimEnd()
            .split('\n')
            .map((line) => `  ${sign} ${line}`.trimEnd());
    });
    return [`== Edit ${index + 1} of ${EDITS.length} to ${PROMPT_PATH}: ${edit.title}`, '', ...lines].join('\n');
}
/** Exits 0 only when each edit gets the verdict that it should. */
async function demo(io) {
    const standIn = chooseStandIn((0,external_node_path_.join)((0,fixtures/* fixturePath */.r)('demo'), 'recording.json'));
    io.stdout.write('This gates two edits to a prompt in a temporary git repository, as `stepgate run` would.\n');
    io.stdout.write(`No model is called. ${standIn.description}\n`);
    for (const [index, edit] of EDITS.entries()) {
        io.stdout.write(`\n${describeEdit(edit, index)}\n\n`);
        const report = await withLoopbackModel(standIn.answerFor(edit), (baseUrl) => gateEdit(edit, standIn.model, usingEndpoint(io, baseUrl)));
        io.stdout.write((0,terminal/* renderTerminal */.b)(report, { color: (0,cli_io/* usesColor */.c)(io) }));
        if (report.verdict !== edit.expected) {
            io.stderr.write(`stepgate: the demo expected ${edit.expected} and got ${report.verdict}.\n`);
            return 2;
        }
    }
    return 0;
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

/***/ 55543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86153);


/** Names plain data by its content. The order of object keys does not matter. */
function digest(...parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(parts)).digest('hex').slice(0, 32);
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

/***/ 1842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ resolveLocalSides)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);

const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];
const REF_FORMAT = '--format=%(refname) %(objectname) %(symref)';
const ADVICE = 'Name the baseline with --base REF, or grade the head alone with --base none.';
/** The head defaults to the working tree, and the base to its merge base with the default branch. */
async function resolveLocalSides(repository, refs) {
    const [head, base, branch] = await Promise.all([
        refs.head === undefined ? repository.workingTree() : repository.revision(refs.head),
        refs.base === undefined || refs.base === 'none' ? null : repository.revision(refs.base),
        refs.base === undefined ? findDefaultBranch(repository) : undefined,
    ]);
    const hasNoCommits = /^0+$/.test(head.sha);
    if (refs.base !== undefined || hasNoCommits)
        return repository.sides(base, head);
    if (!branch) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`Found no default branch: there is no origin/HEAD, and none of ${USUAL_BRANCHES.join(', ')}. ${ADVICE}`);
    }
    const mergeBase = branch.sha === head.sha ? head.sha : await repository.history.mergeBase(branch.sha, head.sha);
    if (mergeBase)
        return repository.sides(await repository.revision(mergeBase), head);
    const cause = (await repository.history.isShallow())
        ? 'in this shallow clone. Run `git fetch --unshallow` to get it'
        : 'because they share no history';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${refs.head ?? 'HEAD'} has no merge base with ${branch.name} ${cause}. ${ADVICE}`);
}
/** The remote's copy comes first: a pull request goes there, and the local one may be stale or ahead. */
async function findDefaultBranch({ git }) {
    const usual = [
        'refs/remotes/origin/HEAD',
        ...USUAL_BRANCHES.flatMap((name) => [`refs/remotes/origin/${name}`, `refs/heads/${name}`]),
    ];
    const records = await git.records(['for-each-ref', REF_FORMAT, ...usual, 'refs/remotes/*/HEAD'], '\n');
    const found = usual.map((ref) => records.find((record) => record.startsWith(`${ref} `))).find(Boolean) ??
        records.find((record) => record.includes('/HEAD ')) ??
        (await soleBranch(git));
    if (!found)
        return undefined;
    const [ref = '', sha = '', target] = found.split(' ');
    return { name: (target || ref).replace(/^refs\/(?:heads|remotes)\//, ''), sha };
}
/** With a remote, a lone branch may be a single-branch clone of a feature, which is not its own baseline. */
async function soleBranch(git) {
    const [branches, remotes] = await Promise.all([
        git.records(['for-each-ref', '--count=2', REF_FORMAT, 'refs/heads'], '\n'),
        git.records(['remote'], '\n'),
    ]);
    return branches.length === 1 && remotes.length === 0 ? branches[0] : undefined;
}


/***/ }),

/***/ 12907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fs: () => (/* binding */ usageOf),
/* harmony export */   Qs: () => (/* binding */ callReader),
/* harmony export */   Qv: () => (/* binding */ objectsIn),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   gI: () => (/* binding */ paramsOf),
/* harmony export */   io: () => (/* binding */ isStrict)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86153);

/** The user's parameters, less those that would stream the reply or that are refused without tools. */
function paramsOf({ model, tools }) {
    const { stream: _stream, stream_options: _options, ...params } = model.params;
    if (tools?.length)
        return params;
    const { tool_choice: _choice, parallel_tool_calls: _parallel, ...rest } = params;
    return rest;
}
function objectsIn(list) {
    return Array.isArray(list) ? list.filter(_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) : [];
}
/** The visible text of content that is a string or a list of parts. */
function textOf(content) {
    if (typeof content === 'string')
        return content;
    if (!Array.isArray(content))
        return '';
    const texts = content.map((part) => {
        if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(part))
            return part;
        return /reasoning|thinking/.test(String(part.type)) ? '' : (part.text ?? part.refusal);
    });
    return texts.filter((text) => typeof text === 'string').join('');
}
function usageOf(usage) {
    if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(usage))
        return null;
    const inputTokens = usage.prompt_tokens ?? usage.input_tokens;
    const outputTokens = usage.completion_tokens ?? usage.output_tokens ?? 0;
    if (typeof inputTokens !== 'number' || typeof outputTokens !== 'number')
        return null;
    // No request is free, so zeros are a server's placeholder.
    const counted = inputTokens >= 0 && outputTokens >= 0 && inputTokens + outputTokens > 0;
    return counted ? { inputTokens, outputTokens } : null;
}
/**
 * Reads one call of a reply. A missing or repeated id is replaced in `holder` too,
 * because the replayed call must match the result that answers it.
 */
function callReader(request, idKey) {
    const taken = new Set();
    return (holder, fields) => {
        const given = holder[idKey];
        let id = typeof given === 'string' ? given : '';
        for (let serial = taken.size; !id || taken.has(id); serial++) {
            id = `call_at_${request.messages.length}_${serial}`;
        }
        taken.add(id);
        holder[idKey] = id;
        const written = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(fields.arguments ?? fields.input ?? '');
        return { id, name: (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(fields.name ?? ''), arguments: written.trim() ? written : '{}' };
    };
}
const NOT_STRICT = ['allOf', 'oneOf', 'not', 'if', 'patternProperties', 'prefixItems', 'uniqueItems'];
/** Whether OpenAI's strict mode takes this schema: closed objects, with every property required. */
function isStrict(schema) {
    if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema))
        return true;
    if (NOT_STRICT.some((keyword) => keyword in schema))
        return false;
    const properties = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema.properties) ? schema.properties : {};
    if ([schema.type].flat().includes('object')) {
        const required = Array.isArray(schema.required) ? schema.required : [];
        if (schema.additionalProperties !== false)
            return false;
        if (!Object.keys(properties).every((name) => required.includes(name)))
            return false;
    }
    const definitions = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema.$defs) ? Object.values(schema.$defs) : [];
    return [...Object.values(properties), ...definitions, ...objectsIn(schema.anyOf), schema.items].every(isStrict);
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


/***/ })

};
