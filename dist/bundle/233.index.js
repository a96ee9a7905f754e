export const id = 233;
export const ids = [233];
export const modules = {

/***/ 23753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ withLocalOptions),
/* harmony export */   BT: () => (/* binding */ endpointIn),
/* harmony export */   Wm: () => (/* binding */ selectionOf),
/* harmony export */   jH: () => (/* binding */ createIgnoredFolder),
/* harmony export */   vO: () => (/* binding */ placeInRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83179);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43397);




function endpointIn(env, given = {}) {
    return {
        apiKey: (given.apiKey ?? env.OPENAI_API_KEY)?.trim() || undefined,
        baseUrl: (given.baseUrl ?? env.OPENAI_BASE_URL)?.trim() || undefined,
    };
}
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
/** Undefined when the run is not narrowed. */
function selectionOf(run) {
    const { suites = [], tag: tags = [], case: caseGlob } = run;
    return suites.length + tags.length > 0 || caseGlob !== undefined ? { suites, tags, caseGlob } : undefined;
}
/** Gives `use` the gate's options for the repository around `cwd`, and closes it after. */
async function withLocalOptions(sidesIn, run, use) {
    const { cwd, env, endpoint, model, concurrency, trials, signal, onProgress, onTrial, onSetup } = run;
    const passedOn = { env, endpoint, model, concurrency, trials, signal, onProgress, onTrial, onSetup };
    // A failure to open it is thrown from `sides`, and so becomes a report.
    const opening = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h)(cwd, env);
    const repository = await opening.catch(() => undefined);
    const resolving = opening.then(sidesIn);
    // It starts at once, and its failure is for whoever asks for the sides.
    resolving.catch(() => { });
    const sides = () => resolving;
    const [cacheDir, recordDir, replayDir] = [run.cacheDir, run.record, run.replay].map((dir) => dir === undefined ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, dir));
    const recordings = recordDir ?? replayDir;
    try {
        return await use({
            ...passedOn,
            sides,
            recordDir,
            replayDir,
            directory: repository?.prefix ?? '',
            only: selectionOf(run),
            cache: cacheDir
                ? async () => guardCache(cacheDir, (await opening).root, (await sides()).head)
                : undefined,
            recordingsInRepository: repository && recordings && placeInRepository(repository.root, recordings),
        });
    }
    finally {
        await resolving.catch(() => { });
        await repository?.close();
    }
}


/***/ }),

/***/ 70754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ validateWorkingTree)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83179);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43397);
/* harmony import */ var _hosts_unsent_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33155);
/* harmony import */ var _load_find_suites_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60438);
/* harmony import */ var _load_load_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92946);
/* harmony import */ var _load_load_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58276);
/* harmony import */ var _plan_blind_spots_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75969);
/* harmony import */ var _plan_suite_pairs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8806);
/* harmony import */ var _plan_variants_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10668);
/* harmony import */ var _run_scrubber_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37588);










/** The files that would run if `suites:` listed them. Until then their faults stop nothing. */
async function loadUnlisted(revision, config, directory) {
    const idle = (await (0,_load_find_suites_js__WEBPACK_IMPORTED_MODULE_3__/* .findIdleCases */ .D)(revision, config, directory)).filter(({ format }) => format.needsOnlyEntry);
    const sources = await (0,_load_load_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .splitByTarget */ .nW)(revision, idle.map(({ path, format }) => ({ path, format: format.name })));
    return Promise.all(sources.map((source) => (0,_load_load_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .loadSuite */ .bu)(revision, source, config)));
}
/** Loads every suite and its target, and calls no model. */
async function validateRevision(revision, directory) {
    const { config, problems: ofConfig } = await (0,_load_load_config_js__WEBPACK_IMPORTED_MODULE_4__/* .loadConfig */ .Z)(revision, directory);
    const found = await (0,_plan_suite_pairs_js__WEBPACK_IMPORTED_MODULE_7__/* .loadSuites */ ._k)(revision, config, directory);
    const unlisted = await loadUnlisted(revision, config, directory);
    const loaded = found.flatMap(({ suite }) => suite ?? []);
    const ofTargets = await Promise.all(loaded.map(async (suite) => {
        const { variant, fault } = await (0,_plan_variants_js__WEBPACK_IMPORTED_MODULE_8__/* .loadAlone */ .Ar)(revision, suite, directory);
        if (!variant)
            return (0,_plan_variants_js__WEBPACK_IMPORTED_MODULE_8__/* .targetProblems */ .Ke)(suite, fault);
        return [...variant.target.warnings, ...(await (0,_hosts_unsent_js__WEBPACK_IMPORTED_MODULE_2__/* .unsentWarnings */ .L)(suite, variant.target))];
    }));
    const problems = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctProblems */ .Jk)([
        ...ofConfig,
        ...found.flatMap((item) => item.problems),
        ...(0,_load_load_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .straySharedMarks */ .P_)(found, config.path),
        ...ofTargets.flat(),
        ...unlisted.flatMap((item) => item.problems.map((problem) => ({ ...problem, severity: 'warning' }))),
        ...(await (0,_plan_blind_spots_js__WEBPACK_IMPORTED_MODULE_6__/* .deadDependencies */ .iL)(revision, loaded)),
    ]);
    return {
        suites: loaded.map(({ path, target, cases }) => ({
            path,
            target: (0,_plan_variants_js__WEBPACK_IMPORTED_MODULE_8__/* .labelOf */ .Wy)(target),
            cases: cases.length,
        })),
        problems,
        policy: config.policy,
    };
}
async function validateWorkingTree(cwd, run) {
    const repository = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .openRepository */ .h)(cwd, run.env);
    try {
        const { policy, ...found } = await validateRevision(await repository.workingTree(), repository.prefix);
        return await (0,_run_scrubber_js__WEBPACK_IMPORTED_MODULE_9__/* .scrubberFor */ .u)(run, policy).scrub(found);
    }
    finally {
        await repository.close();
    }
}


/***/ }),

/***/ 46929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SP: () => (/* binding */ resolveLocalSides),
/* harmony export */   pe: () => (/* binding */ defaultBranchName),
/* harmony export */   xM: () => (/* binding */ remoteDefaultOfCheckout)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83179);

const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];
const ADVICE = 'Name the baseline with --base REF, or grade the head alone with --base none.';
/** The head defaults to the working tree, and the base to its merge base with the default branch. */
async function resolveLocalSides(repository, refs) {
    const [head, base, branch] = await Promise.all([
        refs.head === undefined ? repository.workingTree() : repository.revision(refs.head),
        refs.base === undefined || refs.base === 'none' ? null : repository.revision(refs.base),
        refs.base === undefined ? findDefaultBranch(repository.git) : undefined,
    ]);
    const hasNoCommits = /^0+$/.test(head.sha);
    if (refs.base !== undefined || hasNoCommits)
        return repository.sides(base, head);
    if (!branch) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`Found no default branch: there is no origin/HEAD, and none of ${USUAL_BRANCHES.join(', ')}. ${ADVICE}`);
    }
    const mergeBase = await repository.history.mergeBase(branch.sha, head.sha);
    if (mergeBase)
        return repository.sides(await repository.revision(mergeBase), head);
    const cause = (await repository.history.isShallow())
        ? 'in this shallow clone. Run `git fetch --unshallow` to get it'
        : 'because they share no history';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${refs.head ?? 'HEAD'} has no merge base with ${branch.name} ${cause}. ${ADVICE}`);
}
async function listBranches(git, ...patterns) {
    const format = '--format=%(refname) %(objectname) %(symref)';
    return (await git.records(['for-each-ref', format, ...patterns], '\n')).map((record) => {
        const [ref = '', sha = '', target] = record.split(' ');
        return { ref, sha, name: (target || ref).replace(/^refs\/(?:heads|remotes)\//, '') };
    });
}
/** The remote's copy comes first: a pull request goes there, and the local one may be stale or ahead. */
async function findDefaultBranch(git) {
    const usual = [
        'refs/remotes/origin/HEAD',
        ...USUAL_BRANCHES.flatMap((name) => [`refs/remotes/origin/${name}`, `refs/heads/${name}`]),
    ];
    const branches = await listBranches(git, ...usual);
    const [found] = usual.flatMap((wanted) => branches.filter(({ ref }) => ref === wanted));
    return found ?? (await listBranches(git, 'refs/remotes/*/HEAD'))[0] ?? soleBranch(git);
}
/** With a remote, a lone branch may be a single-branch clone of a feature, which is not its own baseline. */
async function soleBranch(git) {
    const [branches, remotes] = await Promise.all([
        listBranches(git, 'refs/heads'),
        git.records(['remote'], '\n'),
    ]);
    return branches.length === 1 && remotes.length === 0 ? branches[0] : undefined;
}
async function currentBranchName(git) {
    return (await git.attempt(['branch', '--show-current'])).stdout.trim();
}
function withoutRemote({ ref, name }) {
    return ref.startsWith('refs/remotes/') ? name.slice(name.indexOf('/') + 1) : name;
}
/** For a workflow, which must name some branch: without a default, the one that is checked out. */
async function defaultBranchName(git) {
    const branch = await findDefaultBranch(git);
    return branch ? withoutRemote(branch) : (await currentBranchName(git)) || 'main';
}
/** The default branch's name on its remote, as in `origin/main`, while the local branch of that name is checked out. */
async function remoteDefaultOfCheckout(git) {
    const [branch, current] = await Promise.all([findDefaultBranch(git), currentBranchName(git)]);
    return branch && branch.name !== current && withoutRemote(branch) === current ? branch.name : undefined;
}


/***/ }),

/***/ 62316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   fe: () => (/* binding */ toSteps),
/* harmony export */   s$: () => (/* binding */ checkArgument)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56236);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83179);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79942);



const stepList = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    tool: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1),
    input: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).optional(),
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    batch: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
}));
/** A caller without types must not get a pass from a misspelt key. */
function checkArgument(name, schema, value) {
    const { error } = schema.safeParse(value);
    if (!error)
        return;
    const faults = error.issues.map(({ path, message }) => `${[name, ...path].join('.')}: ${message}.`);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(faults.join('\n'));
}
/** The value as JSON has it, so a date is its text. A bigint is read as its digits would be. */
function toJson(value) {
    const text = JSON.stringify(value, (_key, item) => typeof item === 'bigint' ? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(String(item)) : item);
    return text === undefined ? undefined : JSON.parse(text);
}
function toSteps(name, given) {
    const steps = toJson(given);
    checkArgument(name, stepList, steps);
    return steps;
}


/***/ }),

/***/ 39233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gate: () => (/* binding */ gate),
/* harmony export */   renderComment: () => (/* binding */ renderComment),
/* harmony export */   validate: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56236);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1677);
/* harmony import */ var _gate_local_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23753);
/* harmony import */ var _gate_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70754);
/* harmony import */ var _git_local_sides_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46929);
/* harmony import */ var _report_render_comment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23296);
/* harmony import */ var _schema_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11642);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62316);









const text = zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional();
const repositoryKeys = { cwd: text, env: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({}).optional() };
const gateKeys = {
    ...repositoryKeys,
    base: text,
    head: text,
    all: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY().optional(),
    case: text,
    model: text,
    apiKey: text,
    baseUrl: text,
    cacheDir: text,
    concurrency: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().int().min(1).optional(),
    signal: zod__WEBPACK_IMPORTED_MODULE_8__/* ["instanceof"] */ .Nlp(AbortSignal).optional(),
    onProgress: zod__WEBPACK_IMPORTED_MODULE_8__/* ["function"] */ .fHH().optional(),
};
async function gate(options) {
    (0,_arguments_js__WEBPACK_IMPORTED_MODULE_7__/* .checkArgument */ .s$)('options', zod__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej(gateKeys), options);
    const { cwd = '.', env = process.env, all } = options;
    return (0,_gate_local_run_js__WEBPACK_IMPORTED_MODULE_2__/* .withLocalOptions */ .Ak)((repository) => (0,_git_local_sides_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveLocalSides */ .SP)(repository, options), { ...options, cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd), env, endpoint: (0,_gate_local_run_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointIn */ .BT)(env, options) }, (local) => (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .runGate */ .R)({ ...local, all }));
}
async function validate(options) {
    (0,_arguments_js__WEBPACK_IMPORTED_MODULE_7__/* .checkArgument */ .s$)('options', zod__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej(repositoryKeys), options);
    const { cwd = '.', env = process.env } = options;
    return (0,_gate_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .validateWorkingTree */ ._)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd), { endpoint: (0,_gate_local_run_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointIn */ .BT)(env), env });
}
async function renderComment(report, options) {
    (0,_arguments_js__WEBPACK_IMPORTED_MODULE_7__/* .checkArgument */ .s$)('report', _schema_report_js__WEBPACK_IMPORTED_MODULE_6__/* .reportSchema */ .Qh, report);
    const { name = 'stepgate', maxBytes = 60_000, repositoryUrl, runUrl } = options;
    // Every report was scrubbed when it was made. Doing it again, without its policy, would remove allowed values.
    return (0,_report_render_comment_js__WEBPACK_IMPORTED_MODULE_5__/* .renderComment */ .w)(report, { name, maxBytes, repositoryUrl, runUrl });
}


/***/ })

};
