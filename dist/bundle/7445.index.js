export const id = 7445;
export const ids = [7445];
export const modules = {

/***/ 52260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compare: () => (/* binding */ compare)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/gate/run-gate.ts
var run_gate = __webpack_require__(2064);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/gate/local/folders.ts
var folders = __webpack_require__(48214);
// EXTERNAL MODULE: ./src/git/repo-path.ts
var repo_path = __webpack_require__(54356);
// EXTERNAL MODULE: ./src/target/layout.ts
var target_layout = __webpack_require__(90659);
;// CONCATENATED MODULE: ./src/cli/compare/contender.ts






const statOf = (path) => (0,promises_.stat)(path).catch(() => undefined);
async function findContender(name, cwd, root) {
    const absolute = (0,external_node_path_.resolve)(cwd, name);
    const isFolder = (await statOf(absolute))?.isDirectory() ?? false;
    if (!(await statOf(isFolder ? (0,external_node_path_.join)(absolute, target_layout/* SKILL_FILE */.LF) : absolute))?.isFile())
        return undefined;
    const inside = (0,folders/* placeInRepository */.vO)(root, absolute);
    return { shown: inside ?? absolute, absolute, inside, isFolder };
}
/** The file that a suite would name as its target. */
function targetPathOf({ inside, isFolder }) {
    return inside !== undefined && isFolder ? (0,repo_path/* childOf */.GG)(inside, target_layout/* SKILL_FILE */.LF) : inside;
}
async function namesOnDisk(root, folder) {
    const names = [];
    for (const entry of await (0,promises_.readdir)((0,external_node_path_.join)(root, folder), { withFileTypes: true })) {
        if (entry.name === '.git' || entry.name === 'node_modules')
            continue;
        const name = (0,repo_path/* childOf */.GG)(folder, entry.name);
        if (entry.isDirectory())
            names.push(...(await namesOnDisk(root, name)));
        else if ((await statOf((0,external_node_path_.join)(root, name)))?.isFile())
            names.push(name);
    }
    return names;
}
/** Content by name in the folder. A lone file is named `''`. */
async function readContender(contender, tree) {
    const { absolute, inside, isFolder, shown } = contender;
    try {
        if (!isFolder)
            return new Map([['', await (0,promises_.readFile)(absolute)]]);
        // Git's listing leaves out what is ignored, unless the skill itself is.
        const listed = inside ? (await tree.list(inside)).map((path) => path.slice(inside.length + 1)) : [];
        const files = new Map();
        for (const name of listed.includes(target_layout/* SKILL_FILE */.LF) ? listed : await namesOnDisk(absolute, '')) {
            files.set(name, await (0,promises_.readFile)((0,external_node_path_.join)(absolute, name)));
        }
        return files;
    }
    catch (error) {
        throw new errors/* InputError */.dz(`Cannot read ${shown}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

;// CONCATENATED MODULE: ./src/cli/compare/rename-in-report.ts

function renameTarget(target, rename) {
    const blamed = target.cases.flatMap(({ blame }) => blame.map(({ path }) => path));
    const inAdvice = (advice) => [...new Set([target.tool, ...blamed])].reduce((text, path) => text.replaceAll(` ${path}`, () => ` ${rename(path)}`), advice);
    return {
        ...target,
        tool: target.tool.split(' + ').map(rename).join(' + '),
        recommendation: inAdvice(target.recommendation),
        _agent_feedback: inAdvice(target._agent_feedback),
        diffs: target.diffs.map((diff) => ({ ...diff, path: rename(diff.path) })),
        cases: target.cases.map((item) => ({
            ...item,
            blame: item.blame.map((edit) => ({ ...edit, path: rename(edit.path) })),
        })),
    };
}
/** Line numbers are the head's, so they must come with the path of the file that has those lines. */
function renameInReport(report, renaming) {
    const { place, isFolder, base, head } = renaming;
    const prefix = (0,repo_path/* childOf */.GG)(place, '');
    const rename = (path) => {
        if (isFolder)
            return path.startsWith(prefix) ? (0,repo_path/* childOf */.GG)(head, path.slice(prefix.length)) : path;
        return path === place || path.startsWith(`${place}#`) ? `${head}${path.slice(place.length)}` : path;
    };
    const suites = new Set(report.targets.flatMap(({ cases }) => cases.map(({ suite }) => suite)));
    return {
        ...report,
        targets: report.targets.map((target) => renameTarget(target, rename)),
        problems: report.problems.map((item) => suites.has(item.path) ? item : { ...item, path: rename(item.path) }),
        notes: [`The base is ${base || '.'}, and the head is ${head || '.'}.`, ...report.notes],
    };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/gate/plan/suite-pairs.ts
var suite_pairs = __webpack_require__(32839);
// EXTERNAL MODULE: ./src/git/overlay.ts
var overlay = __webpack_require__(73444);
// EXTERNAL MODULE: ./src/suite/load-config.ts + 1 modules
var load_config = __webpack_require__(45227);
// EXTERNAL MODULE: ./src/suite/target-paths.ts
var target_paths = __webpack_require__(67586);
;// CONCATENATED MODULE: ./src/cli/compare/choose-suites.ts




function targetFiles({ suite }) {
    return (0,target_paths/* targetPaths */.s)(suite?.subject.target);
}
async function arenaOf(resident, suites, tree) {
    const place = targetPathOf(resident);
    if (place === undefined)
        return undefined;
    const own = [];
    for (const found of suites) {
        // A broken suite is chosen too, so that the gate reports what is wrong with it.
        const paths = found.suite ? targetFiles(found) : found.concerns;
        const real = await Promise.all(paths.map(async (path) => (await tree.resolve(path)) ?? path));
        if (real.includes(place))
            own.push(found);
    }
    return own.length > 0 ? { suites: own, place, resident } : undefined;
}
/** A's suites, or else B's. A suite that is named need target neither. */
async function chooseArena([a, b], suites, named, tree) {
    const candidates = named ? [named] : suites;
    const arena = (await arenaOf(a, candidates, tree)) ?? (await arenaOf(b, candidates, tree));
    if (arena)
        return arena;
    if (!named) {
        throw new errors/* InputError */.dz(`No suite targets ${a.shown} or ${b.shown}. Name the cases to run with --suite FILE.`);
    }
    if (!named.suite)
        throw new errors/* InputError */.dz(named.problems);
    const [place, ...others] = targetFiles(named);
    if (place === undefined || others.length > 0) {
        throw new errors/* InputError */.dz(`The target of ${named.source.path} is not one file, so it is unclear what ${a.shown} should replace. ` +
            "Compare one of the target's own files with its new version.");
    }
    if (a.isFolder && !(0,target_layout/* isSkillFile */.C_)(place)) {
        throw new errors/* InputError */.dz(`${named.source.path} targets ${place}, which is not a skill. Compare two files.`);
    }
    return { suites: [named], place };
}

;// CONCATENATED MODULE: ./src/cli/compare/sides-of-files.ts












/** Takes away every other suite, so that a run of all suites is a run of the chosen ones. */
async function withoutSuites(tree, config, unwanted) {
    const overlay = new Map(unwanted.map(({ source }) => [source.path, null]));
    const kept = config.suites.map(({ cases }) => !overlay.has(cases));
    const bytes = kept.includes(false) && (await tree.read(config.path));
    if (bytes) {
        const written = (0,dist/* parse */.qg)((0,core_text/* decodeText */.g)(bytes), { merge: true, logLevel: 'error' });
        const suites = written.suites.filter((_entry, index) => kept[index]);
        overlay.set(config.path, Buffer.from(JSON.stringify({ ...written, suites }, null, 2)));
    }
    return overlay;
}
/** Puts a contender in the target's place. A skill's cases stay, and the contender's own stay behind. */
async function seat(contender, { place, resident, suites }, tree) {
    if (contender === resident && (await tree.resolve(place)))
        return new Map();
    const files = await readContender(contender, tree);
    if (!contender.isFolder)
        return new Map([[place, files.get('') ?? null]]);
    const folder = (0,repo_path/* folderOf */.yS)(place);
    const layout = new Set([...(await (0,target_layout/* layoutOf */.aH)(tree)), place]);
    const examFiles = new Set(suites.flatMap(({ suite }) => suite?.files ?? []));
    // A skill at the root shares its folder with the rest of the repository.
    const replaced = folder === '' ? [] : await tree.list(folder);
    const entries = [
        ...replaced.map((path) => [path, null]),
        ...[...files].map(([name, content]) => [(0,repo_path/* childOf */.GG)(folder, name), content]),
    ];
    return new Map(entries.filter(([path]) => path === place || !((0,target_layout/* isOffLimits */.s8)(layout, path) || examFiles.has(path))));
}
/** Two overlays of the working tree that differ only in which contender is the target. */
async function sidesOfFiles(repository, a, b, suiteFile) {
    if (a.isFolder !== b.isFolder) {
        throw new errors/* InputError */.dz(`One of ${a.shown} and ${b.shown} is a folder. Give two files, or two skill folders.`);
    }
    const tree = await repository.workingTree();
    const { config, problems } = await (0,load_config/* loadConfig */.Z)(tree, repository.prefix);
    if (problems.some(problem/* isError */.bJ))
        throw new errors/* InputError */.dz(problems);
    const suites = await (0,suite_pairs/* loadSuites */._k)(tree, config, repository.prefix);
    const suitePath = suiteFile && (0,folders/* placeInRepository */.vO)(repository.root, suiteFile);
    const named = suites.find(({ source }) => source.path === suitePath);
    if (suiteFile !== undefined && !named) {
        throw new errors/* InputError */.dz(`${suitePath ?? suiteFile} is not a suite here. \`stepgate validate\` lists them.`);
    }
    const arena = await chooseArena([a, b], suites, named, tree);
    const shared = await withoutSuites(tree, config, suites.filter((found) => !arena.suites.includes(found)));
    // Left where it is, the other version of a skill would compete with this one in the catalog.
    for (const path of [a, b].map(targetPathOf)) {
        if (path !== undefined && path !== arena.place && (0,target_layout/* isSkillFile */.C_)(path))
            shared.set(path, null);
    }
    const sideOf = async (contender) => (0,overlay/* withOverlay */.r)(tree, new Map([...shared, ...(await seat(contender, arena, tree))]));
    return {
        sides: await repository.sides(await sideOf(a), await sideOf(b)),
        renaming: {
            place: b.isFolder ? (0,repo_path/* folderOf */.yS)(arena.place) : arena.place,
            isFolder: b.isFolder,
            base: a.shown,
            head: b.shown,
        },
    };
}

// EXTERNAL MODULE: ./src/cli/gate-run.ts + 1 modules
var gate_run = __webpack_require__(15614);
;// CONCATENATED MODULE: ./src/cli/commands/compare.ts







async function resolveArguments(repository, names, { suite }, { cwd }) {
    const [a, b] = await Promise.all(names.map(async (name) => {
        const file = await findContender(name, cwd, repository.root);
        const commit = await repository.history.findCommit(name);
        if (!file && !commit)
            throw new errors/* InputError */.dz(`"${name}" is not a file, a skill folder or a revision.`);
        return { name, file, commit };
    }));
    if (a?.file && b?.file) {
        if (a.commit && b.commit && suite === undefined) {
            throw new errors/* InputError */.dz(`"${a.name}" and "${b.name}" name both paths and revisions. ` +
                `Write ./${a.name} for the path, or ${a.name}~0 for the revision.`);
        }
        return sidesOfFiles(repository, a.file, b.file, suite && (0,external_node_path_.resolve)(cwd, suite));
    }
    if (!a?.commit || !b?.commit) {
        const [path, revision] = a?.file ? names : names.toReversed();
        throw new errors/* InputError */.dz(`"${path}" is a path and "${revision}" is a revision. Give two of a kind.`);
    }
    if (suite !== undefined) {
        throw new errors/* InputError */.dz('--suite goes with two files. Two revisions run every suite; narrow them with --case.');
    }
    return {
        sides: await repository.sides(await repository.revision(a.commit), await repository.revision(b.commit)),
    };
}
async function compare(a, b, flags, io) {
    let renaming;
    const sidesIn = async (repository) => {
        const resolved = await resolveArguments(repository, [a, b], flags, io);
        renaming = resolved.renaming;
        return resolved.sides;
    };
    const command = ['compare', a, b, ...(flags.suite === undefined ? [] : ['--suite', flags.suite])];
    const report = await (0,gate_run/* withGateOptions */.S2)(sidesIn, flags, io, (options) => (0,run_gate/* runGate */.R)({ ...options, command, all: true }));
    return (0,gate_run/* deliver */.cK)(renaming ? renameInReport(report, renaming) : report, flags, io);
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

/***/ 32839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _k: () => (/* binding */ loadSuites),
/* harmony export */   c4: () => (/* binding */ renameTarget),
/* harmony export */   qS: () => (/* binding */ pairSuites)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86153);
/* harmony import */ var _suite_find_suites_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40823);
/* harmony import */ var _suite_load_suite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12799);
/* harmony import */ var _shortlist_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45177);




async function loadSuites(revision, config, directory, shortlist = 'all') {
    const sources = (await (0,_suite_find_suites_js__WEBPACK_IMPORTED_MODULE_0__/* .findSuites */ .f)(revision, config, directory)).filter(({ path, entry }) => shortlist === 'all' || entry || shortlist.has(path));
    return Promise.all(sources.map(async (source) => ({ source, ...(await (0,_suite_load_suite_js__WEBPACK_IMPORTED_MODULE_1__/* .loadSuite */ .b)(revision, source, config)) })));
}
/** The spec with its target's files under the names that the other side has for them. */
function renameTarget(spec, rename) {
    const { target } = spec;
    if (target.kind === 'files')
        return { ...spec, target: { ...target, paths: target.paths.map(rename) } };
    return target.kind === 'constant' ? { ...spec, target: { ...target, path: rename(target.path) } } : spec;
}
/** Pairs suites by path, then by git's renames, then by target. */
async function pairSuites({ sides, settings, changed, directory, all, }) {
    const shortlist = all ? 'all' : await (0,_shortlist_js__WEBPACK_IMPORTED_MODULE_2__/* .shortlistOf */ .I)(sides, directory);
    const [heads, bases] = await Promise.all([
        loadSuites(sides.head, settings.head, directory, shortlist),
        sides.base ? loadSuites(sides.base, settings.base, directory, shortlist) : [],
    ]);
    const unpaired = new Map(bases.map((base) => [base.source.path, base]));
    const take = (base) => {
        if (base)
            unpaired.delete(base.source.path);
        return base;
    };
    const pairs = heads.map((head) => ({ head, base: take(unpaired.get(changed.onBase(head.source.path))) }));
    for (const pair of pairs) {
        if (pair.base || !pair.head.suite)
            continue;
        const target = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalJson */ .dj)(renameTarget(pair.head.suite.subject, changed.onBase).target);
        pair.base = take([...unpaired.values()].find(({ suite }) => (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalJson */ .dj)(suite?.subject.target) === target));
    }
    return [...pairs, ...[...unpaired.values()].map((base) => ({ base }))];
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

/***/ 40823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ findIdleCases),
/* harmony export */   f: () => (/* binding */ findSuites)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22270);
/* harmony import */ var _loader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57425);



const INSTALLED = /(^|\/)node_modules\//;
const routesOf = new WeakMap();
/** The suites below a folder and those that the config lists, sorted by path. */
async function findSuites(revision, config, directory) {
    const sources = [];
    for (const [path, route] of await unlistedRoutes(revision, config, directory)) {
        if (route && 'name' in route)
            sources.push({ path, format: route.name });
    }
    for (const entry of config.suites) {
        const route = await routeOf(revision, entry.cases, true);
        sources.push({ path: entry.cases, format: (route && 'name' in route ? route : _formats_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_FORMAT */ .A).name, entry });
    }
    return sources.sort((a, b) => (a.path < b.path ? -1 : 1));
}
/** A warning for each file of cases that is no suite as it stands. */
async function findIdleCases(revision, config, directory) {
    return (await unlistedRoutes(revision, config, directory)).flatMap(([path, route]) => route && 'hint' in route ? [{ severity: 'warning', path, line: 1, message: route.hint }] : []);
}
async function unlistedRoutes(revision, config, directory) {
    const prefix = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, './').replace(/^\.\/$/, '');
    const listed = new Set(config.suites.map(({ cases }) => cases));
    const routes = routesOf.get(revision) ?? new Map();
    routesOf.set(revision, routes);
    const isClaimed = (path) => _formats_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h.some((format) => format.claims(path, false));
    const paths = (await revision.paths()).filter((path) => path.startsWith(prefix) && isClaimed(path) && !listed.has(path) && !INSTALLED.test(path));
    for (const path of paths)
        if (!routes.has(path))
            routes.set(path, routeOf(revision, path, false));
    return Promise.all(paths.map(async (path) => [path, await routes.get(path)]));
}
async function routeOf(revision, path, isListed) {
    for (const format of _formats_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h) {
        if (!format.claims(path, isListed))
            continue;
        if (!format.recognises)
            return format;
        const content = await (0,_loader_js__WEBPACK_IMPORTED_MODULE_2__/* .readContent */ .c_)(revision, path);
        const text = 'text' in content ? content.text : '';
        const answer = await format.recognises({ revision, path, text, isListed });
        if (answer)
            return answer === true ? format : answer;
    }
    return undefined;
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

/***/ 12799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ loadSuite)
/* harmony export */ });
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(652);
/* harmony import */ var _exam_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83468);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22270);
/* harmony import */ var _loader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57425);
/* harmony import */ var _schema_suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82531);
/* harmony import */ var _target_ref_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53951);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94708);
/* harmony import */ var _written_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31862);








/** Never throws for bad input. The config's model, judge and control are not folded in. */
async function loadSuite(revision, source, config) {
    const { path } = source;
    const loader = new _loader_js__WEBPACK_IMPORTED_MODULE_1__/* .Loader */ .aH(revision);
    const entry = source.entry && entryLayer(loader, source.entry, config.path);
    const content = await loader.content(path);
    let suite;
    if ('text' in content) {
        const format = _formats_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h.find(({ name }) => name === source.format) ?? _formats_js__WEBPACK_IMPORTED_MODULE_0__/* .OWN_FORMAT */ .A;
        suite = await format.read(loader, { path, text: content.text, entry });
    }
    else if (entry)
        entry.file.error(['cases'], `"${path}" ${content.fault}`);
    else
        loader.problems.push({ severity: 'error', path, message: `This ${content.fault}` });
    // A reader that yields nothing and finds no fault says that the file is some other tool's.
    const isForeign = !suite && !loader.problems.some(_core_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .isError */ .bJ);
    if (isForeign && entry)
        entry.file.error(['cases'], `"${path}" holds no cases that stepgate can read.`);
    if (!loader.knowsTarget && !isForeign)
        await (0,_target_ref_js__WEBPACK_IMPORTED_MODULE_3__/* .guessConcerns */ .P)(loader, path);
    if (suite)
        loader.problems.push(...exposure(suite));
    const problems = loader.sortedProblems();
    const loaded = { problems, concerns: [...loader.concerns], casesRead: suite?.cases.length ?? 0 };
    return suite && !problems.some(_core_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .isError */ .bJ) ? { suite, ...loaded } : loaded;
}
/** A skill lets the agent read its whole folder, except for files that are named as cases. */
function exposure({ path, subject: { target } }) {
    const skills = target.kind === 'files' ? target.paths.filter((file) => /(^|\/)SKILL\.md$/.test(file)) : [];
    const folder = skills
        .map((skill) => skill.slice(0, -'SKILL.md'.length))
        .find((own) => path.startsWith(own));
    if (folder === undefined || (0,_exam_names_js__WEBPACK_IMPORTED_MODULE_6__/* .hasExamName */ .BL)(path) || path.startsWith(`${folder}evals/`))
        return [];
    // A repository that is one skill does not show the agent its hidden folders.
    if (folder === '' && path.startsWith('.'))
        return [];
    const message = `The agent could read these cases, since they lie in its skill's folder. Move them to "${folder}evals/".`;
    return [{ severity: 'error', path, line: 1, message }];
}
function entryLayer(loader, entry, configPath) {
    // Validation edits the data that it is given, and the config is shared.
    const { settings, place = { line: entry.line } } = structuredClone(entry);
    const file = new _written_file_js__WEBPACK_IMPORTED_MODULE_7__/* .WrittenFile */ .iF(configPath, settings, place, loader.problems, true);
    loader.concerns.add(configPath);
    if (place.damaged)
        file.error([], `"${entry.cases}" cannot be loaded until this entry is corrected.`);
    const written = (0,_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .validate */ .t)(file, _schema_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .suiteSettings */ ._);
    return written && { file, written };
}


/***/ }),

/***/ 90659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ isSkillFile),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   LF: () => (/* reexport safe */ _suite_skill_evals_find_skill_js__WEBPACK_IMPORTED_MODULE_2__.LF),
/* harmony export */   VM: () => (/* binding */ skillHolding),
/* harmony export */   Zv: () => (/* reexport safe */ _suite_folders_js__WEBPACK_IMPORTED_MODULE_3__.Z),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   o5: () => (/* binding */ filesBehind),
/* harmony export */   s8: () => (/* binding */ isOffLimits),
/* harmony export */   tD: () => (/* binding */ isKnowledge)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_repo_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54356);
/* harmony import */ var _suite_exam_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83468);
/* harmony import */ var _suite_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85533);
/* harmony import */ var _suite_skill_evals_find_skill_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62825);
/* harmony import */ var _per_revision_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61122);







const readLayout = (0,_per_revision_js__WEBPACK_IMPORTED_MODULE_4__/* .perRevision */ .b)(async (revision) => new Set(await revision.paths()));
function layoutOf(revision) {
    return readLayout(revision, '');
}
function isSkillFile(path) {
    return path === _suite_skill_evals_find_skill_js__WEBPACK_IMPORTED_MODULE_2__/* .SKILL_FILE */ .LF || path.endsWith(`/${_suite_skill_evals_find_skill_js__WEBPACK_IMPORTED_MODULE_2__/* .SKILL_FILE */ .LF}`);
}
function isUnder(folder, path) {
    return folder === '' || path.startsWith(`${folder}/`);
}
/** Part of the exam, or an installed package: never a target, and never shown to the agent. */
function isOffLimits(layout, path) {
    if ((0,_suite_exam_names_js__WEBPACK_IMPORTED_MODULE_5__/* .hasExamName */ .BL)(path) || /(^|\/)node_modules\//.test(path))
        return true;
    return (path.includes('evals/') &&
        (0,_suite_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Z)(path).some((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder) === 'evals' &&
            (layout.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join((0,_git_repo_path_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(folder), _suite_skill_evals_find_skill_js__WEBPACK_IMPORTED_MODULE_2__/* .SKILL_FILE */ .LF)) || layout.has(`${folder}/evals.json`))));
}
/** Whether a file of a knowledge folder is a document. A suite may name a folder that is itself off limits. */
function isKnowledge(layout, folder, path) {
    return isOffLimits(layout, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'file')) ? !(0,_suite_exam_names_js__WEBPACK_IMPORTED_MODULE_5__/* .hasExamName */ .BL)(path) : !isOffLimits(layout, path);
}
/** The `SKILL.md` of the nearest skill whose folder holds the path. */
function skillHolding(layout, path) {
    const skill = (0,_suite_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Z)(path)
        .map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, _suite_skill_evals_find_skill_js__WEBPACK_IMPORTED_MODULE_2__/* .SKILL_FILE */ .LF))
        .find((candidate) => layout.has(candidate));
    // A repository that is one skill also holds its workflows and editor settings.
    return skill === _suite_skill_evals_find_skill_js__WEBPACK_IMPORTED_MODULE_2__/* .SKILL_FILE */ .LF && path.startsWith('.') ? undefined : skill;
}
/** A path, the symlinked folders on the way to it, and the file that it names in the end. */
async function filesBehind(revision, path) {
    const [layout, real] = await Promise.all([layoutOf(revision), revision.resolve(path)]);
    if (real === undefined || real === path)
        return [path];
    return [path, ...(0,_suite_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Z)(path).filter((folder) => layout.has(folder)), real];
}


/***/ }),

/***/ 61122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ perRevision)
/* harmony export */ });
/** Remembers what was read from a revision, by key, for as long as that revision is in use. */
function perRevision(read) {
    const revisions = new WeakMap();
    return (revision, key) => {
        const known = revisions.get(revision) ?? new Map();
        const value = known.get(key) ?? read(revision, key);
        revisions.set(revision, known.set(key, value));
        return value;
    };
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
