export const id = 3770;
export const ids = [3770];
export const modules = {

/***/ 78475:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kg: () => (/* binding */ missesOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   rB: () => (/* binding */ allTrials),
/* harmony export */   s4: () => (/* binding */ emptyHistory),
/* harmony export */   sY: () => (/* binding */ freshTrials),
/* harmony export */   yB: () => (/* binding */ held)
/* harmony export */ });
function emptyHistory() {
    return { screen: { base: [], head: [] }, fresh: [], later: { base: [], head: [] } };
}
function freshTrials(history, side) {
    return history.fresh.flatMap((pair) => pair[side] ?? []);
}
function allTrials(history, side) {
    return [...history.screen[side], ...freshTrials(history, side), ...history.later[side]];
}
/** Whether a trial held one check, or with no `check`, the whole case. */
function held({ grade }, check) {
    if (check === undefined)
        return grade.passed;
    return !grade.checks.some((result) => result.id === check && !result.passed);
}
function tally(trials, check) {
    return { passed: trials.filter((trial) => held(trial, check)).length, trials: trials.length };
}
function missesOf({ passed, trials }) {
    return trials - passed;
}


/***/ }),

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

/***/ 28219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ isSuspect),
/* harmony export */   e: () => (/* binding */ nextScreening)
/* harmony export */ });
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78475);

/** Passes that clear one stray miss. */
const PASSES_TO_CLEAR = 3;
/** Misses in a row after which the base is taken to fail. */
const BASE_MISSES = 3;
/** The trials to run next. None, once the case is either cleared or a suspect. */
function nextScreening({ screen }, terms, rule) {
    const head = (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(screen.head);
    const base = (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(screen.base);
    const unclear = (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .missesOf */ .Kg)(head) === 1 && head.passed < PASSES_TO_CLEAR && head.trials < rule.maxTrials;
    const headTrials = Math.max(rule.screenTrials - head.trials, unclear ? 1 : 0);
    const needsBase = terms.hasBase && base.passed === 0 && base.trials < Math.min(BASE_MISSES, rule.maxTrials);
    return [...(needsBase ? ['base'] : []), ...Array(headTrials).fill('head')];
}
function isSuspect({ screen }) {
    return (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .missesOf */ .Kg)((0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(screen.head)) >= 2;
}


/***/ }),

/***/ 51965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   WG: () => (/* binding */ isPassing),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   ld: () => (/* binding */ alreadyFailingPolicy)
/* harmony export */ });
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78475);
/* harmony import */ var _screening_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28219);


/** A case that passes 95% of the time misses this often in about one run in two thousand. */
const MISSES_TO_BE_FLAKY = 4;
function statusOf(history, terms, finding) {
    if (finding.kind !== 'none')
        return finding.kind;
    const head = (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)((0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .allTrials */ .rB)(history, 'head'));
    const isUnsteady = (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .missesOf */ .Kg)(head) >= MISSES_TO_BE_FLAKY || (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .missesOf */ .Kg)(head) >= head.passed;
    if (terms.isKnownFailing && (isUnsteady || (0,_screening_js__WEBPACK_IMPORTED_MODULE_1__/* .isSuspect */ .W)(history)))
        return 'known_failing';
    if (isUnsteady)
        return 'flaky';
    const base = (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)((0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .allTrials */ .rB)(history, 'base'));
    return base.trials > 0 && base.passed === 0 && (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .missesOf */ .Kg)(head) === 0 ? 'fixed' : 'passed';
}
function alreadyFailingPolicy(policy, isBenchmark) {
    return policy.alreadyFailing ?? (isBenchmark ? 'flag' : 'fail');
}
const VERDICT_BY_POLICY = { fail: 'FAIL', flag: 'FLAG', ignore: 'PASS' };
function verdictOf(status, policy, isBenchmark) {
    switch (status) {
        case 'passed':
        case 'fixed':
            return 'PASS';
        case 'flaky':
        case 'known_failing':
            return 'FLAG';
        case 'expectation_changed':
            return VERDICT_BY_POLICY[policy.changedExpectations];
        case 'already_failing':
            return VERDICT_BY_POLICY[alreadyFailingPolicy(policy, isBenchmark)];
        case 'failing':
        case 'regressed':
            return 'FAIL';
        case 'error':
            return 'ERROR';
    }
}
function isPassing(status) {
    return status === 'passed' || status === 'fixed';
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

/***/ 76044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ jsonPieces)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);

/** The report, its targets, one target, its cases. */
const LEVELS_ABOVE_A_CASE = 4;
const PIECE_LENGTH = 32_768;
/** The text of `JSON.stringify(value, null, 2)`, with this many levels taken apart. */
function* fragments(value, levels, newLine) {
    const isOpened = levels > 0 && typeof value === 'object' && value !== null;
    const entries = isOpened ? Object.entries(value).filter(([, item]) => item !== undefined) : [];
    if (entries.length === 0) {
        yield JSON.stringify(value, null, 2).replaceAll('\n', newLine);
        return;
    }
    const isList = Array.isArray(value);
    const inner = `${newLine}  `;
    yield isList ? '[' : '{';
    for (const [index, [key, item]] of entries.entries()) {
        yield `${index > 0 ? ',' : ''}${inner}${isList ? '' : `${JSON.stringify(key)}: `}`;
        yield* fragments(item, levels - 1, inner);
    }
    yield `${newLine}${isList ? ']' : '}'}`;
}
/** `plainJson` of the report and a line break, in pieces, so that a large one is never held whole. */
function* jsonPieces(report) {
    let piece = '';
    for (const fragment of fragments(report, LEVELS_ABOVE_A_CASE, '\n')) {
        piece += fragment;
        if (piece.length < PIECE_LENGTH)
            continue;
        yield (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeJson */ .GO)(piece);
        piece = '';
    }
    yield `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeJson */ .GO)(piece)}\n`;
}


/***/ }),

/***/ 52596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ groupFailures),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   WE: () => (/* binding */ passes),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   tX: () => (/* binding */ blameKey),
/* harmony export */   uC: () => (/* binding */ objectionsTo)
/* harmony export */ });
/* harmony import */ var _compare_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51965);
/* harmony import */ var _core_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84920);
/* harmony import */ var _step_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86188);



function passes({ status }) {
    return (0,_compare_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isPassing */ .WG)(status);
}
/** Why a case fails or flags. The stray misses of one that passes are left out. */
function objectionsTo(result) {
    return [...(passes(result) ? [] : result.explanations), ...result.flags];
}
function blameKey({ path, startLine, endLine, baseText }) {
    return JSON.stringify([path, startLine, endLine, baseText]);
}
/** Argument values are left out: one dropped call is one cause, whatever each case would have asked. */
function diffKey({ target, result }) {
    if (!(0,_step_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanges */ .i)(result.stepDiff))
        return undefined;
    const changed = result.stepDiff.filter((step) => step.op !== 'same');
    const shapes = changed.map(({ op, tool, changes }) => [op, tool, changes?.map(({ key }) => key)]);
    return JSON.stringify([target.tool, shapes]);
}
/** An entry with no key stands alone. */
function groupEntries(entries, keyOf) {
    return [...(0,_core_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(entries, (entry) => keyOf(entry) ?? entry).values()];
}
/** Blame has a budget, so a case that it never reached joins a blamed one with the same step diff. */
function groupFailures(entries) {
    const editsOf = ({ result }) => result.blame.map(blameKey).sort().join();
    const blamed = entries.filter(({ result }) => result.blame.length > 0);
    const unblamed = entries.filter(({ result }) => result.blame.length === 0);
    const editsByDiff = new Map(blamed.map((entry) => [diffKey(entry), editsOf(entry)]));
    const groups = groupEntries([...blamed, ...unblamed], (entry) => {
        if (entry.result.blame.length > 0)
            return editsOf(entry);
        const diff = diffKey(entry);
        return (diff &&
            `${(entry.result.status === 'regressed' && editsByDiff.get(diff)) || entry.result.status + diff}`);
    });
    const regressed = ([lead]) => Number(lead.result.status === 'regressed');
    return groups.sort((a, b) => regressed(b) - regressed(a) || b.length - a.length);
}
function outlineOf(report) {
    const all = report.targets.flatMap((target) => target.cases.map((result) => ({ target, result })));
    const where = (holds) => all.filter(({ result }) => holds(result));
    const changedExam = ({ examChange }) => examChange !== undefined && examChange !== 'added';
    return {
        failures: groupFailures(where(({ verdict }) => verdict === 'FAIL')),
        errors: groupEntries(where(({ verdict }) => verdict === 'ERROR'), ({ result }) => result.explanations[0] ?? '').sort((a, b) => b.length - a.length),
        flagged: where((result) => result.verdict === 'FLAG' && !(result.status === 'expectation_changed' && changedExam(result))),
        examChanges: where(changedExam),
        drifts: groupEntries(where((result) => passes(result) && result.stepsChanged), diffKey),
        all,
    };
}
/** Each distinct note, with the cases that gave it. */
function notesOf(entries) {
    const given = entries.flatMap(({ result: { name, notes } }) => [...new Set(notes)].map((note) => ({ note, name })));
    return [...(0,_core_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(given, ({ note }) => note)].map(([note, own]) => ({
        note,
        names: own.map(({ name }) => name),
    }));
}


/***/ }),

/***/ 64792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ dropText),
/* harmony export */   Cr: () => (/* binding */ groupStatus),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   Ku: () => (/* binding */ firstOf),
/* harmony export */   QO: () => (/* binding */ scoreText),
/* harmony export */   Q_: () => (/* binding */ STOP_ADVICE),
/* harmony export */   SA: () => (/* binding */ editLines),
/* harmony export */   VJ: () => (/* binding */ liftText),
/* harmony export */   Wl: () => (/* binding */ tallyText),
/* harmony export */   Yf: () => (/* binding */ DIMENSIONS),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   bv: () => (/* binding */ restoreAdvice),
/* harmony export */   ly: () => (/* binding */ STATUS_WORDS),
/* harmony export */   o3: () => (/* binding */ blameClaim),
/* harmony export */   se: () => (/* binding */ ERROR_ADVICE),
/* harmony export */   tx: () => (/* binding */ usageText),
/* harmony export */   zF: () => (/* binding */ totalsText),
/* harmony export */   zh: () => (/* binding */ missedAnswerLines),
/* harmony export */   zj: () => (/* binding */ examChangeText)
/* harmony export */ });
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37711);
/* harmony import */ var _trace_trace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69808);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);



// Plain text that the renderers share. Each escapes it in its own way.
const STATUS_WORDS = {
    passed: 'passed',
    fixed: 'fixed',
    flaky: 'flaky',
    known_failing: 'known failing',
    expectation_changed: 'expectation changed',
    failing: 'failing',
    already_failing: 'already failing',
    regressed: 'regressed',
    error: 'not evaluated',
};
const DIMENSIONS = [
    ['triggering', 'Triggering'],
    ['taskCompletion', 'TaskCompletion'],
    ['toolCorrectness', 'ToolCorrectness'],
    ['efficiency', 'Efficiency'],
    ['scopeFit', 'ScopeFit'],
    ['regression', 'Regression'],
];
const STOP_ADVICE = {
    'no-key': "Set the `api-key` input or `OPENAI_API_KEY`. A pull request from a fork gets no secrets: to evaluate those, add stepgate's workflow for forks, `examples/workflows/fork.yml`.",
    endpoint: 'Check the endpoint, its key and its quota, then run again.',
    budget: 'Raise `budget` in stepgate.yaml on the base branch, or run fewer cases.',
    interrupted: 'Run again to finish.',
    refused: "Code from a fork or from Dependabot could steal this job's API key and write token. A maintainer can review it and push it to a branch of this repository, or accept that risk with the input `allow-fork-code: true`.",
    input: 'Correct it, then run again.',
    bug: 'This is a fault in stepgate, not in your change. Please report it with this message.',
};
const ERROR_ADVICE = 'A case that was not evaluated has neither passed nor failed. Fix the cause, then run again.';
function shortSha(sha) {
    return /^[\da-f]{40,64}$/.test(sha) ? sha.slice(0, 7) : sha;
}
function tallyText(tally) {
    return tally && tally.trials > 0 ? `${tally.passed}/${tally.trials}` : 'n/a';
}
function scoreText(scores, dimension) {
    const score = scores[dimension];
    if (score === null)
        return 'n/a';
    // Two decimals, so that 3.96 does not read as a passing 4.
    const rounded = Number(score.toFixed(2));
    return dimension === 'scopeFit' && rounded > 0 ? `+${rounded}` : `${rounded}`;
}
function liftText({ lift }) {
    if (!lift)
        return 'n/a';
    const [head, control] = [Math.round(lift.head * 100), Math.round(lift.control * 100)];
    return `${head >= control ? '+' : ''}${head - control} points (${head}% with, ${control}% without)`;
}
function usageText(usage) {
    const { requests, inputTokens, outputTokens, trials, cachedTrials, seconds, cost } = usage;
    const whole = Math.round(seconds);
    return [
        `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(trials, 'trial')}${cachedTrials > 0 ? ` (${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(cachedTrials)} cached)` : ''}`,
        (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(requests, 'model request'),
        `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(inputTokens, 'token')} in, ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(outputTokens)} out`,
        ...(cost === undefined
            ? []
            : [`cost $${cost > 0 && cost < 0.1 ? cost.toPrecision(2) : cost.toFixed(2)}`]),
        whole < 60 ? `${seconds.toFixed(1)} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`,
    ].join(' · ');
}
/** "12 cases: 1 regressed, 11 passed", gravest first. */
function totalsText(entries) {
    const totals = new Map();
    for (const { result } of entries)
        totals.set(result.status, (totals.get(result.status) ?? 0) + 1);
    const parts = Object.entries(STATUS_WORDS).flatMap(([status, words]) => totals.has(status) ? [`${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(totals.get(status) ?? 0)} ${words}`] : []);
    return `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(entries.length, 'case')}: ${parts.reverse().join(', ')}`;
}
/** What all the cases of a failure did. */
function groupStatus(group) {
    const { status } = group[0].result;
    return group.every(({ result }) => result.status === status) ? STATUS_WORDS[status] : 'failing';
}
function dropText({ base, head }) {
    return `In fresh rounds the cases passed less often taken together, by more than chance explains: base ${tallyText(base)}, head ${tallyText(head)}.`;
}
function examChangeText({ examChange }) {
    return examChange === 'marked_known_failing' ? 'marked as known failing' : (examChange ?? '');
}
function placeText(path, start, end = start) {
    if (start === undefined)
        return path;
    return `${path}:${start}${end === start ? '' : `-${end}`}`;
}
/** Claims no more than was tested: a case may be in the group for its step diff alone. */
function blameClaim(group) {
    const edits = group[0].result.blame.length === 1 ? 'this edit' : 'these edits';
    const restored = group.filter(({ result }) => result.blame.length > 0).length;
    if (group.length === 1)
        return `Undoing ${edits} restores the case.`;
    if (restored === group.length)
        return `Undoing ${edits} restores all ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(restored, 'case')}.`;
    return `Undoing ${edits} was shown to restore ${restored} of these cases; the rest changed their steps in the same way.`;
}
function restoreAdvice({ baseText, headText }) {
    if (baseText === '')
        return 'remove the added `+` text';
    return headText === '' ? 'restore the deleted `-` text' : 'restore the `-` text in place of the `+` text';
}
/** A blamed edit as the pull request's diff shows it. */
function editLines({ baseText, headText }) {
    const signed = (sign, text) => text === '' ? [] : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clipLines */ .U_)(text, 20, 1000).map((line) => `${sign} ${line}`);
    return [...signed('-', baseText), ...signed('+', headText)];
}
/** The start of what the agent answered in a trial that missed. */
function missedAnswerLines({ trials }) {
    const miss = trials.head.find(({ grade }) => !grade.passed);
    const answer = miss ? (0,_trace_trace_js__WEBPACK_IMPORTED_MODULE_2__/* .outputOf */ .j)(miss.trace).trim() : '';
    return answer === '' ? [] : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clipLines */ .U_)(answer, 4, 300);
}
/** The first few, and a last one that counts the rest. Blanks go: an empty list item can make a heading. */
function firstOf(texts, most) {
    const distinct = [...new Set(texts)].filter((text) => text.trim() !== '');
    if (distinct.length <= most + 1)
        return distinct;
    return [...distinct.slice(0, most), `And ${distinct.length - most} more.`];
}


/***/ }),

/***/ 88861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ reproduceCommand)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);

function shellWord(text) {
    return /^[\w./][\w./:@%+=,-]*$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
/** A glob for this name. A character that cannot be printed is matched by `?`. */
function globOf(name) {
    return name
        .replace(/[\\*?[\]{}()!+@|]/g, '\\$&')
        .replace(/[^ -~]/gu, (character) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLine */ .h0)(character) === character ? character : '?'.repeat(character.length));
}
/** A POSIX shell command, for the repository's root, that runs one case again. */
function reproduceCommand(report, { target, result }) {
    const { base, directory } = report;
    const words = [...(report.command ?? ['run', '--base', base ?? 'none']), '--case', globOf(result.name)];
    if (report.model)
        words.push('--model', (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLine */ .h0)(report.model));
    // A suite whose target is unchanged may have run only because every suite was asked for.
    if (!report.command && target.change === 'unchanged')
        words.push('--all');
    const command = `stepgate ${words.map((word) => (/^--[a-z]+$/.test(word) ? word : shellWord(word))).join(' ')}`;
    if (directory === '' || directory === '.')
        return command;
    return `cd ${shellWord(directory.startsWith('-') ? `./${directory}` : directory)} && ${command}`;
}


/***/ }),

/***/ 86188:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ stepDiffLines),
/* harmony export */   i: () => (/* binding */ hasChanges)
/* harmony export */ });
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);


const MOST_LINES = 40;
const MOST_VALUE = 160;
const SIGNS = { same: ' ', added: '+', removed: '-', changed: '!', moved: '!' };
function hasChanges(diff) {
    return diff.some((step) => step.op !== 'same');
}
/** Long values are shown from just before where they part, or both would be clipped to the same text. */
function argumentLines({ key, base, head }) {
    const [before, after] = [base, head].map((value) => (value === undefined ? '' : JSON.stringify(value)));
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared])
        shared++;
    const start = shared > MOST_VALUE - 40 ? shared - 40 : 0;
    const line = (sign, value) => {
        const shown = (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(start > 0 ? `…${value.slice(start)}` : value, MOST_VALUE);
        return value === '' ? [] : [`${sign}   ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLine */ .h0)(`${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(key, 80)}: ${shown}`)}`];
    };
    return [...line('-', before), ...line('+', after)];
}
function stepLines({ op, tool, input, changes = [] }) {
    const showsInput = input && changes.length === 0 && Object.keys(input).length > 0;
    const call = `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(tool, 100)} ${showsInput ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(JSON.stringify(input), MOST_VALUE) : ''}`;
    const remark = op === 'moved' ? ' (moved)' : op === 'changed' ? ' (arguments changed)' : '';
    return [`${SIGNS[op]} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLine */ .h0)(call)}${remark}`, ...changes.flatMap(argumentLines)];
}
/** The lines of a `diff` block. Unchanged steps far from any change are folded. */
function stepDiffLines(diff) {
    const isFar = (index) => index < diff.length && !hasChanges(diff.slice(Math.max(0, index - 2), index + 3));
    const lines = [];
    let turn;
    let folded = 0;
    for (const [index, step] of diff.entries()) {
        if (diff.length > 8 && isFar(index) && (folded > 0 || isFar(index + 1))) {
            folded++;
            if (isFar(index + 1))
                continue;
            lines.push(`  … ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(folded, 'unchanged step')}`);
            folded = 0;
            continue;
        }
        if (step.turn !== undefined && step.turn !== turn)
            lines.push(`@@ turn ${step.turn} @@`);
        turn = step.turn;
        lines.push(...stepLines(step));
    }
    if (lines.length <= MOST_LINES)
        return lines;
    return [...lines.slice(0, MOST_LINES), `  … ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(lines.length - MOST_LINES, 'more line')}`];
}


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(652);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37711);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14031);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52596);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64792);
/* harmony import */ var _reproduce_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88861);
/* harmony import */ var _step_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86188);







const STYLES = { bold: '1', dim: '2', red: '31', green: '32', yellow: '33', magenta: '35' };
const COLORS = { PASS: 'green', FLAG: 'yellow', FAIL: 'red', ERROR: 'magenta' };
const SIGN_COLORS = { '+': 'green', '-': 'red', '!': 'yellow' };
const MOST_BLOCKS = 50;
function oneLine(text, most = 200) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainLine */ .h0)((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(text, most));
}
function heading(text, style = 'bold') {
    return { text, style };
}
/** Later lines sit deeper than the first, so that quoted text cannot pass for a heading of ours. */
function indented(text) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clipLines */ .U_)(text, 30, 1000).map((line, index) => ({ text: `${index === 0 ? '  ' : '    '}${line}` }));
}
function diffBlock(lines) {
    return lines.map((line) => ({ text: `    ${line}`, style: SIGN_COLORS[line.charAt(0)] }));
}
function stepsOf({ result }) {
    if (!(0,_step_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .hasChanges */ .i)(result.stepDiff))
        return [];
    return [{ text: '  Steps, from base (-) to head (+):' }, ...diffBlock((0,_step_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .stepDiffLines */ .B)(result.stepDiff))];
}
function namesOf(group) {
    return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(group.map(({ result }, index) => (index < 3 ? oneLine(result.name) : '')));
}
/** A case that is named by a bare id, as in most evals.json files, is known by its request. */
function requestOf({ result }) {
    const input = result.trials.head[0]?.trace.turns[0]?.input;
    return input && /^\d+$/.test(result.name) ? indented(`Input: ${oneLine(input)}`) : [];
}
function caseBlock(entry, label) {
    const { result } = entry;
    const reasons = _phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .firstOf */ .Ku((0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .objectionsTo */ .uC)(result), 5);
    const place = _phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .placeText */ .Z9(oneLine(result.suite), result.line);
    return [
        heading(`${label}: ${oneLine(result.name)} (${place})`, COLORS[result.verdict]),
        ...requestOf(entry),
        ...indented(result.evidence),
        ...reasons.flatMap(indented),
        ...((0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .passes */ .WE)(result) ? [] : stepsOf(entry)),
    ];
}
function failureBlock(report, group) {
    const [lead, second, ...others] = group;
    const { blame, blameNote } = lead.result;
    return [
        ...caseBlock(lead, _phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUS_WORDS */ .ly[lead.result.status]),
        ...(second
            ? indented(`Likewise ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(group.length - 1, 'more case')}: ${namesOf([second, ...others])}`)
            : []),
        ...(blame.length > 0 ? indented(_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .blameClaim */ .o3(group)) : []),
        ...(blameNote ? indented(blameNote) : []),
        ...blame.flatMap((edit) => {
            const place = _phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .placeText */ .Z9(oneLine(edit.path), edit.startLine, edit.endLine);
            return [
                ...indented(`At ${place}, ${_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .restoreAdvice */ .bv(edit)}:`),
                ...diffBlock(_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .editLines */ .SA(edit)),
            ];
        }),
        { text: `  Reproduce: ${(0,_reproduce_js__WEBPACK_IMPORTED_MODULE_5__/* .reproduceCommand */ .n)(report, lead)}`, style: 'dim' },
    ];
}
function capped(blocks, noun) {
    if (blocks.length <= MOST_BLOCKS)
        return blocks;
    const rest = `… ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(blocks.length - MOST_BLOCKS, `more ${noun}`)}; --json and --out give all.`;
    return [...blocks.slice(0, MOST_BLOCKS), [heading(rest, 'dim')]];
}
function listBlock(title, texts, most = MOST_BLOCKS) {
    return texts.length === 0 ? [] : [title, ..._phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .firstOf */ .Ku(texts, most).flatMap(indented)];
}
/** A stop that the verdict's own line gives whole is not told again above it. */
function stopInVerdict({ stop, reasons }) {
    return stop && reasons[0] === stop.message && oneLine(stop.message, 1000) === stop.message
        ? stop
        : undefined;
}
/** Messages about input, keys and endpoints carry their own remedy. */
function stopAdvice({ stop, fromFork }) {
    if (!stop || stop.kind === 'input' || stop.kind === 'endpoint')
        return [];
    return stop.kind === 'no-key' && !fromFork ? [] : [_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .STOP_ADVICE */ .Q_[stop.kind]];
}
function troubleBlocks(report, { failures, errors }) {
    const { stop, problems, broadDrops } = report;
    const told = stopInVerdict(report)?.message;
    const causes = errors
        .filter(([{ result }]) => !told || result.explanations[0] !== told)
        .map((group) => `${namesOf(group)}: ${group[0].result.explanations[0] ?? ''}`);
    const drops = broadDrops.filter(({ proved }) => proved);
    const failureBlocks = failures.map((group) => failureBlock(report, group));
    return [
        ...drops.map((drop) => [
            heading(`A broad drop across ${oneLine(drop.suite ?? 'the whole run')}`, 'red'),
            ...indented(_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .dropText */ .$Y(drop)),
        ]),
        ...capped(failureBlocks, 'failure'),
        listBlock(heading('The run stopped early', 'magenta'), stop && !told ? [stop.message, ...stopAdvice(report)] : []),
        listBlock(heading('Not evaluated', 'magenta'), causes),
        listBlock(heading('Problems in files', 'magenta'), problems
            .filter((problem) => (0,_core_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .formatProblem */ .Vw)(problem) !== told)
            .map((problem) => `${problem.severity}: ${(0,_core_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .formatProblem */ .Vw)(problem)}`), Infinity),
    ];
}
function reviewBlocks(report, { flagged, examChanges, drifts, all }) {
    const flags = report.targets.flatMap(({ tool, flags }) => flags.map((flag) => `${oneLine(tool)}: ${flag}`));
    const accepted = examChanges.filter(({ result }) => result.status === 'expectation_changed');
    const cases = [...flagged, ...accepted.filter(({ result }) => result.verdict === 'FLAG')].map((entry) => caseBlock(entry, (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .passes */ .WE)(entry.result) ? 'flagged' : _phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUS_WORDS */ .ly[entry.result.status]));
    const edited = examChanges.map(({ result }) => `${oneLine(result.name)} was ${_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .examChangeText */ .zj(result)} (${_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUS_WORDS */ .ly[result.status]})`);
    const changed = drifts.map((group) => [
        heading(`Steps changed, still passes: ${namesOf(group)}`),
        ...stepsOf(group[0]),
    ]);
    const notes = (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .notesOf */ .h$)(all).map(({ note, names }) => `${oneLine((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(names))}: ${note}`);
    return [
        listBlock(heading('Flags', 'yellow'), [...report.flags, ...flags]),
        ...capped(cases, 'flag'),
        listBlock(heading('Cases edited, removed or marked'), edited),
        ...capped(changed, 'step change'),
        listBlock(heading('Notes'), [...report.notes, ...notes], 20),
    ];
}
function targetsBlock({ targets }) {
    return targets.flatMap((target) => {
        const scores = _phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .DIMENSIONS */ .Yf.map(([key, label]) => `${label} ${_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreText */ .QO(target.scores, key)}`);
        const isScored = _phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .DIMENSIONS */ .Yf.some(([key]) => target.scores[key] !== null);
        const size = `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(target.cases.length, 'case')}${target.confidence === 'smoke-set' ? ', smoke set' : ''}`;
        return [
            heading(`${target.verdict.padEnd(5)} ${oneLine(target.tool)} (${size})`, COLORS[target.verdict]),
            ...(target.cases.length > 0 && isScored ? [heading(`      ${scores.join(' · ')}`, 'dim')] : []),
            ...(target.lift ? [heading(`      Lift ${_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .liftText */ .VJ(target)}`, 'dim')] : []),
        ];
    });
}
function verdictBlock(report, { all }) {
    const [cause = '', ...others] = _phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .firstOf */ .Ku(report.reasons, 5);
    const commit = oneLine(_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu(report.head));
    const head = `head ${commit}${report.headIsWorkingTree ? ' (working tree)' : ''}`;
    const facts = [
        report.base ? `base ${oneLine(_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu(report.base))}` : commit && 'no baseline',
        commit && (/^0+$/.test(report.head) ? 'no commits yet' : head),
        all.length > 0 && _phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .totalsText */ .zF(all),
    ].filter(Boolean);
    const spent = report.usage.trials + report.usage.requests > 0;
    return [
        heading(`${report.verdict}: ${oneLine(cause, 1000)}`, COLORS[report.verdict]),
        ...(stopInVerdict(report) ? stopAdvice(report).flatMap(indented) : []),
        ...others.flatMap(indented),
        ...(report.verdict === 'FLAG' && report.failOn === 'flag'
            ? indented('A flag fails: gate.fail_on is flag.')
            : []),
        ...(facts.length > 0 ? [{ text: `  ${facts.join(' · ')}` }] : []),
        ...(spent ? [heading(`  ${_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .usageText */ .tx(report.usage)}`, 'dim')] : []),
    ];
}
/** The result for a terminal or a job's log. The verdict comes last, where the cursor stops. */
function renderTerminal(report, { color }) {
    const outline = (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .outlineOf */ .W4)(report);
    const print = ({ text, style }) => color && style ? `\u001b[${STYLES[style]}m${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(text)}\u001b[0m` : (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(text);
    const blocks = [
        targetsBlock(report),
        ...troubleBlocks(report, outline),
        ...reviewBlocks(report, outline),
        verdictBlock(report, outline),
    ];
    const texts = blocks.filter((block) => block.length > 0).map((block) => block.map(print).join('\n'));
    return `${texts.join('\n\n')}\n`;
}


/***/ }),

/***/ 69808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ stepsOf),
/* harmony export */   j: () => (/* binding */ outputOf)
/* harmony export */ });
function stepsOf(trace) {
    return trace.turns.flatMap((turn) => turn.steps);
}
function outputOf(trace) {
    return trace.turns.at(-1)?.output ?? '';
}


/***/ })

};
