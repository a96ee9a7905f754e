export const id = 2246;
export const ids = [2246];
export const modules = {

/***/ 14991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ ratio),
/* harmony export */   hm: () => (/* binding */ worstOf),
/* harmony export */   xJ: () => (/* binding */ severityOf)
/* harmony export */ });
const SEVERITY = ['PASS', 'FLAG', 'ERROR', 'FAIL'];
/** FAIL outranks ERROR, which outranks FLAG. */
function severityOf(verdict) {
    return SEVERITY.indexOf(verdict);
}
function worstOf(verdicts) {
    return verdicts.reduce((worst, next) => (severityOf(next) > severityOf(worst) ? next : worst), 'PASS');
}
function ratio({ passed, trials }) {
    return `${passed}/${trials}`;
}


/***/ }),

/***/ 84920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 82853:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _O: () => (/* binding */ emptyReport),
  AE: () => (/* binding */ scrubReport),
  $: () => (/* binding */ stoppedBy)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/scrub/scrubbed.ts
/** For the one report that is published when scrubbing fails. It must hold no text but our own. */
function ownWords(value) {
    return value;
}

;// CONCATENATED MODULE: ./src/gate/assemble/envelope.ts




function emptyReport(directory, startedAt) {
    return {
        schemaVersion: 1,
        verdict: 'ERROR',
        reasons: [],
        base: null,
        head: '',
        headIsWorkingTree: false,
        directory,
        createdAt: new Date(startedAt).toISOString(),
        failOn: 'fail',
        usage: { requests: 0, inputTokens: 0, outputTokens: 0, trials: 0, cachedTrials: 0, seconds: 0 },
        targets: [],
        broadDrops: [],
        problems: [],
        flags: [],
        notes: [],
    };
}
function stoppedBy(error) {
    if (error instanceof errors/* StopError */.Tj)
        return { stop: { kind: error.kind, message: error.message } };
    if (!(error instanceof errors/* StepgateError */.Iu)) {
        const message = `stepgate failed unexpectedly: ${(0,errors/* messageOf */.bD)(error)}`;
        return { stop: { kind: 'bug', message }, notes: [String(error?.stack ?? error)] };
    }
    const problems = error instanceof errors/* InputError */.dz ? error.problems : [];
    const [first, ...rest] = problems.filter(problem/* isError */.bJ);
    const more = rest.length > 0 ? ` (and ${(0,wording/* count */.U9)(rest.length, 'more error')})` : '';
    return {
        stop: { kind: 'input', message: first ? `${(0,problem/* formatProblem */.Vw)(first)}${more}` : error.message },
        problems,
    };
}
/** When scrubbing fails, nothing is left of the report but that error. */
async function scrubReport(report, scrubber) {
    try {
        return await scrubber.scrub(report);
    }
    catch (error) {
        const cause = error instanceof errors/* StepgateError */.Iu ? ` ${error.message}` : '';
        const message = `The results could not be scrubbed of secrets, so they are withheld.${cause}`;
        const { base, head, createdAt, shard } = report;
        const withheld = {
            ...emptyReport('', Date.parse(createdAt)),
            base,
            head,
            shard: shard && { ...shard, targets: [] },
        };
        return ownWords({ ...withheld, reasons: [message], stop: { kind: 'bug', message } });
    }
}


/***/ }),

/***/ 47249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ conclude),
/* harmony export */   m: () => (/* binding */ withoutKeyUnder)
/* harmony export */ });
/* harmony import */ var _compare_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14991);
/* harmony import */ var _core_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84920);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37711);



/** In the order that a reviewer should read them: what is said of one case, and of several. */
const PREDICATES = {
    regressed: ['regressed', 'regressed'],
    failing: ['fails', 'fail'],
    expectation_changed: [
        'would have regressed, but was edited or removed',
        'would have regressed, but were edited or removed',
    ],
    already_failing: ['fails on both sides', 'fail on both sides'],
    error: ['could not be evaluated', 'could not be evaluated'],
    flaky: ['is flaky', 'are flaky'],
    known_failing: ['is known to fail', 'are known to fail'],
    passed: ['passes, but needs a look', 'pass, but need a look'],
    fixed: ['now passes, but needs a look', 'now pass, but need a look'],
};
function describeCases(status, cases) {
    const [first] = cases;
    const subject = `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(cases.length, 'case')} ${PREDICATES[status][cases.length === 1 ? 0 : 1]}`;
    if (status === 'error')
        return `${subject}. ${first?.explanations[0]}`;
    const named = cases.map(({ name, evidence }) => `${name} (${evidence})`);
    return `${subject}: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(named, 2)}.`;
}
function caseCauses({ targets, stop }) {
    const noted = targets
        .flatMap(({ cases }) => cases)
        .filter(({ verdict, status }) => verdict !== 'PASS' && !(stop && status === 'error'));
    return Object.keys(PREDICATES).flatMap((status) => [
        ...(0,_core_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(noted.filter((item) => item.status === status), ({ verdict }) => verdict),
    ].map(([verdict, cases]) => ({
        verdict,
        reason: describeCases(status, cases),
    })));
}
function targetCauses({ targets }) {
    const flagged = targets.flatMap(({ tool, flags }) => flags.map((flag) => ({ tool, flag })));
    return [...(0,_core_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(flagged, ({ flag }) => flag)].map(([flag, group]) => ({
        verdict: 'FLAG',
        reason: `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(group.map(({ tool }) => tool))}: ${flag}`,
    }));
}
function whyItPasses({ targets, base, shard }) {
    const cases = targets.flatMap((target) => target.cases);
    if (cases.length === 0 && shard)
        return `Shard ${shard.index}/${shard.count} has no case to run.`;
    if (cases.length === 0)
        return 'This change affects no prompt, skill or suite, so nothing was run.';
    const ignored = cases.filter(({ status }) => status === 'already_failing').length;
    const passing = cases.length - ignored;
    const passes = `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(passing, 'case')} ${passing === 1 ? 'passes' : 'pass'}`;
    const rest = ignored > 0 ? ` The policy ignores ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(ignored, 'case')} that the baseline fails too.` : '';
    return `${passes}${base === null ? ', with no baseline to compare' : ', and nothing regressed'}.${rest}`;
}
function withoutKeyUnder(policy) {
    return policy?.gate.withoutKey === 'flag' ? 'FLAG' : 'ERROR';
}
/** `withoutKey` is the verdict of a run that had no key, which the policy may lower to FLAG. */
function conclude(findings, withoutKey) {
    const { stop, broadDrops, flags } = findings;
    const causes = [
        ...(stop
            ? [{ verdict: stop.kind === 'no-key' ? withoutKey : 'ERROR', reason: stop.message }]
            : []),
        ...broadDrops
            .filter(({ proved }) => proved)
            .map(({ suite, base, head }) => ({
            verdict: 'FAIL',
            reason: `The pass rate fell across ${suite ?? 'all suites'}: base ${(0,_compare_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .ratio */ .CG)(base)}, head ${(0,_compare_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .ratio */ .CG)(head)}.`,
        })),
        ...caseCauses(findings),
        ...targetCauses(findings),
        ...flags.map((reason) => ({ verdict: 'FLAG', reason })),
    ];
    const ranked = causes.toSorted((a, b) => (0,_compare_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .severityOf */ .xJ)(b.verdict) - (0,_compare_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .severityOf */ .xJ)(a.verdict));
    return {
        verdict: (0,_compare_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .worstOf */ .hm)(causes.map(({ verdict }) => verdict)),
        reasons: ranked.length > 0 ? ranked.map(({ reason }) => reason) : [whyItPasses(findings)],
    };
}


/***/ }),

/***/ 58354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ endpointIn)
/* harmony export */ });
function endpointIn(env, given = {}) {
    return {
        apiKey: (given.apiKey ?? env.OPENAI_API_KEY)?.trim() || undefined,
        baseUrl: (given.baseUrl ?? env.OPENAI_BASE_URL)?.trim() || undefined,
    };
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

/***/ 2064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ runGate)
/* harmony export */ });
/* harmony import */ var _assemble_envelope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82853);
/* harmony import */ var _assemble_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47249);
/* harmony import */ var _plan_shortlist_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45177);
/* harmony import */ var _run_scrubber_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96103);




/** The whole gate. Whatever goes wrong becomes an ERROR report, so this never rejects. */
async function runGate(options) {
    const { directory, command, fork, shard, now = Date.now } = options;
    const startedAt = now();
    const report = {
        ...(0,_assemble_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .emptyReport */ ._O)(directory, startedAt),
        command,
        model: options.model,
        fromFork: fork && true,
        shard: shard && { ...shard, run: null, broadDropFalseAlarm: 0, withoutKey: 'ERROR', targets: [] },
    };
    let policy;
    let scrubber;
    try {
        const sides = await options.sides();
        report.base = sides.base?.sha ?? null;
        report.head = sides.head.sha;
        report.headIsWorkingTree = sides.head.isWorkingTree;
        const shortlist = options.all || shard ? 'all' : await (0,_plan_shortlist_js__WEBPACK_IMPORTED_MODULE_2__/* .shortlistOf */ .I)(sides, directory);
        if (shortlist === 'all' || shortlist.size > 0) {
            const [{ openContext }, { fillReport }] = await Promise.all([
                Promise.all(/* import() */[__webpack_require__.e(6236), __webpack_require__.e(3746), __webpack_require__.e(4006), __webpack_require__.e(8220), __webpack_require__.e(2270), __webpack_require__.e(2359)]).then(__webpack_require__.bind(__webpack_require__, 54212)),
                Promise.all(/* import() */[__webpack_require__.e(6236), __webpack_require__.e(3746), __webpack_require__.e(4006), __webpack_require__.e(8220), __webpack_require__.e(2270), __webpack_require__.e(3361), __webpack_require__.e(1866), __webpack_require__.e(1414), __webpack_require__.e(5717)]).then(__webpack_require__.bind(__webpack_require__, 28668)),
            ]);
            const context = await openContext(options, sides);
            policy = context.settings.policy;
            scrubber = (0,_run_scrubber_js__WEBPACK_IMPORTED_MODULE_3__/* .scrubberFor */ .u)(options, policy);
            await fillReport(report, context, scrubber, options);
        }
    }
    catch (error) {
        Object.assign(report, (0,_assemble_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .stoppedBy */ .$)(error));
    }
    report.usage.seconds = (now() - startedAt) / 1000;
    return (0,_assemble_envelope_js__WEBPACK_IMPORTED_MODULE_0__/* .scrubReport */ .AE)({ ...report, ...(0,_assemble_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .conclude */ .E)(report, (0,_assemble_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutKeyUnder */ .m)(policy)) }, scrubber ?? (0,_run_scrubber_js__WEBPACK_IMPORTED_MODULE_3__/* .scrubberFor */ .u)(options));
}


/***/ }),

/***/ 5177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ validateWorkingTree)
/* harmony export */ });
/* unused harmony export validateRevision */
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(652);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8249);
/* harmony import */ var _suite_load_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45227);
/* harmony import */ var _target_catalog_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95211);
/* harmony import */ var _plan_examinees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4431);
/* harmony import */ var _plan_suite_pairs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32839);
/* harmony import */ var _run_scrubber_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96103);







/** Loads every suite and its target, and calls no model. */
async function validateRevision(revision, directory) {
    const { config, problems: ofConfig } = await (0,_suite_load_config_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfig */ .Z)(revision, directory);
    const found = await (0,_plan_suite_pairs_js__WEBPACK_IMPORTED_MODULE_4__/* .loadSuites */ ._k)(revision, config, directory);
    const loaded = found.flatMap(({ suite }) => suite ?? []);
    const ofTargets = await Promise.all(loaded.map(async (suite) => {
        const catalog = await (0,_target_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .chooseCatalog */ .t)(revision, suite.subject, suite.settings.catalog, directory);
        const { examinee, fault } = await (0,_plan_examinees_js__WEBPACK_IMPORTED_MODULE_3__/* .loadExaminee */ .xt)(revision, suite.subject, undefined, catalog, {
            directory,
            isIgnored: () => false,
        });
        return examinee?.subject.warnings ?? (0,_plan_examinees_js__WEBPACK_IMPORTED_MODULE_3__/* .targetProblems */ .Ke)(suite, fault);
    }));
    const problems = (0,_core_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .distinctProblems */ .Jk)([
        ...ofConfig,
        ...found.flatMap((item) => item.problems),
        ...ofTargets.flat(),
    ]);
    return {
        suites: loaded.map(({ path, subject, cases }) => ({
            path,
            target: (0,_plan_examinees_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(subject),
            cases: cases.length,
        })),
        problems,
        policy: config.policy,
    };
}
async function validateWorkingTree(cwd, run) {
    const repository = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_0__/* .openRepository */ .h)(cwd, run.env);
    try {
        const { policy, ...found } = await validateRevision(await repository.workingTree(), repository.prefix);
        return await (0,_run_scrubber_js__WEBPACK_IMPORTED_MODULE_5__/* .scrubberFor */ .u)(run, policy).scrub(found);
    }
    finally {
        await repository.close();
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

/***/ 20199:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   fe: () => (/* binding */ toSteps),
/* harmony export */   s$: () => (/* binding */ checkArgument)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56236);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);


const stepList = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    tool: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1),
    input: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).optional(),
    error: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    batch: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
}));
/** A caller without types must not get a pass from a misspelt key. */
function checkArgument(name, schema, value) {
    const { error } = schema.safeParse(value);
    if (!error)
        return;
    const faults = error.issues.map(({ path, message }) => `${[name, ...path].join('.')}: ${message}.`);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(faults.join('\n'));
}
/** The value as JSON has it, so a date is its text. */
function toJson(value) {
    const text = JSON.stringify(value);
    return text === undefined ? undefined : JSON.parse(text);
}
function toSteps(name, given) {
    const steps = toJson(given);
    checkArgument(name, stepList, steps);
    return steps;
}


/***/ }),

/***/ 68216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gate: () => (/* binding */ gate),
/* harmony export */   validate: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56236);
/* harmony import */ var _gate_local_endpoint_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58354);
/* harmony import */ var _gate_local_local_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3100);
/* harmony import */ var _gate_run_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2064);
/* harmony import */ var _gate_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5177);
/* harmony import */ var _git_local_sides_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1842);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20199);








const text = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional();
const repositoryKeys = { cwd: text, env: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({}).optional() };
const gateKeys = {
    ...repositoryKeys,
    base: text,
    head: text,
    all: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
    case: text,
    model: text,
    apiKey: text,
    baseUrl: text,
    cacheDir: text,
    concurrency: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().int().min(1).optional(),
    signal: zod__WEBPACK_IMPORTED_MODULE_6__/* ["instanceof"] */ .Nlp(AbortSignal).optional(),
    onProgress: zod__WEBPACK_IMPORTED_MODULE_6__/* ["function"] */ .fHH().optional(),
};
async function gate(options) {
    (0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .checkArgument */ .s$)('options', zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej(gateKeys), options);
    const { cwd = '.', env = process.env, all } = options;
    return (0,_gate_local_local_run_js__WEBPACK_IMPORTED_MODULE_1__/* .withLocalOptions */ .A)((repository) => (0,_git_local_sides_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveLocalSides */ .S)(repository, options), { ...options, cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd), env, endpoint: (0,_gate_local_endpoint_js__WEBPACK_IMPORTED_MODULE_7__/* .endpointIn */ .B)(env, options) }, (local) => (0,_gate_run_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .runGate */ .R)({ ...local, all }));
}
async function validate(options) {
    (0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .checkArgument */ .s$)('options', zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej(repositoryKeys), options);
    const { cwd = '.', env = process.env } = options;
    return (0,_gate_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .validateWorkingTree */ ._)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd), { endpoint: (0,_gate_local_endpoint_js__WEBPACK_IMPORTED_MODULE_7__/* .endpointIn */ .B)(env), env });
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
