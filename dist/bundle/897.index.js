export const id = 897;
export const ids = [897];
export const modules = {

/***/ 38175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ agreementText),
/* harmony export */   g: () => (/* binding */ agreementOf)
/* harmony export */ });
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37711);

function agreementOf(pairs) {
    const marks = pairs.length;
    const agreed = pairs.filter(({ reviewer, judge }) => reviewer === judge).length;
    const byReviewer = pairs.filter(({ reviewer }) => reviewer).length;
    const byJudge = pairs.filter(({ judge }) => judge).length;
    // Scaled by marks², so that the undefined case is an exact zero.
    const byChance = byReviewer * byJudge + (marks - byReviewer) * (marks - byJudge);
    const room = marks * marks - byChance;
    return {
        marks,
        agreed,
        rate: marks === 0 ? null : agreed / marks,
        kappa: room === 0 ? null : (agreed * marks - byChance) / room,
    };
}
/** "9 of 10 marks (90%, kappa 0.80)". */
function agreementText({ marks, agreed, rate, kappa }) {
    const percent = rate === null ? 'n/a' : `${Math.round(rate * 100)}%`;
    return `${agreed} of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(marks, 'mark')} (${percent}, kappa ${kappa?.toFixed(2) ?? 'n/a'})`;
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

/***/ 30897:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkCalibration: () => (/* binding */ checkCalibration)
/* harmony export */ });
/* harmony import */ var _compare_agreement_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38175);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_group_by_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(84920);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37711);
/* harmony import */ var _git_repo_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54356);
/* harmony import */ var _grade_needs_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33416);
/* harmony import */ var _plan_papers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97048);
/* harmony import */ var _bench_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67154);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11938);
/* harmony import */ var _rejudge_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86256);










function judgedSuite(planned) {
    const judged = planned.cases.filter((item) => (0,_grade_needs_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .needsJudge */ .b)((0,_plan_papers_js__WEBPACK_IMPORTED_MODULE_3__/* .paperOf */ .a_)(item).case.exam));
    const first = judged.find(({ current }) => current) ?? judged[0];
    if (!first)
        return [];
    const bench = (0,_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .benchOf */ .u)(planned, (0,_plan_papers_js__WEBPACK_IMPORTED_MODULE_3__/* .paperOf */ .a_)(first));
    const formers = judged.flatMap(({ current, former }) => {
        if (!current || !former || !(0,_grade_needs_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .needsJudge */ .b)(former.case.exam))
            return [];
        const before = (0,_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .benchOf */ .u)(planned, former);
        const after = { spec: bench.spec, testers: { ...before.testers, ...bench.testers } };
        const { exam } = former.case;
        return (0,_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .benchFingerprint */ .J)(before, exam) === (0,_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .benchFingerprint */ .J)(after, exam) ? [] : [before];
    });
    return [{ path: planned.suite.path, bench, former: formers[0] }];
}
/** A change does not mark its own exam, so the head's marks count only when the baseline has none. */
async function readMarks({ sides, directory }) {
    const path = (0,_git_repo_path_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(directory, _marks_js__WEBPACK_IMPORTED_MODULE_6__/* .CALIBRATION_FILE */ .gw);
    for (const revision of [sides.base, sides.head]) {
        const bytes = await revision?.read(path);
        const marks = bytes ? (await __webpack_require__.e(/* import() */ 5509).then(__webpack_require__.bind(__webpack_require__, 55509))).parseMarks(bytes, path) : [];
        if (marks.length > 0)
            return marks;
    }
    return [];
}
/** Testers belong to their suite, but a judge's model can be tried on any suite's marks. */
function benchOn(mark, bench, isOwn) {
    return (0,_rejudge_js__WEBPACK_IMPORTED_MODULE_5__/* .benchFor */ .wL)(mark, isOwn ? bench : { spec: bench.spec, testers: {} });
}
/** The marks that a suite's new judge may rule on differently. */
function hearingsFor({ bench, former }, marks, own) {
    if (!former)
        return [];
    return (own.length > 0 ? own : marks).flatMap((mark) => {
        const before = benchOn(mark, former, own.length > 0);
        const after = benchOn(mark, bench, own.length > 0);
        const differs = (0,_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .benchFingerprint */ .J)(before, mark.exam) !== (0,_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .benchFingerprint */ .J)(after, mark.exam);
        return differs ? [{ mark, bench: after }] : [];
    });
}
/** A judge is random too, so a new disagreement counts only when it comes twice. */
async function hear({ mark, bench }, judging) {
    const first = await (0,_rejudge_js__WEBPACK_IMPORTED_MODULE_5__/* .rejudge */ .N9)(mark, bench, judging);
    return (0,_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .agrees */ .ie)(mark) && !(0,_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .agrees */ .ie)(first) ? (0,_rejudge_js__WEBPACK_IMPORTED_MODULE_5__/* .rejudge */ .N9)(mark, bench, judging) : first;
}
async function compareJudges(hearings, judging) {
    const settled = await Promise.allSettled(hearings.map((hearing) => hear(hearing, judging)));
    const faults = settled.flatMap((result) => (result.status === 'rejected' ? [result.reason] : []));
    if (faults.length > 0)
        throw faults.find((fault) => fault instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StopError */ .Tj) ?? faults[0];
    const recorded = hearings.map(({ mark }) => mark);
    const fresh = settled.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
    const [before, after] = [(0,_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .agreementOn */ .uJ)(recorded), (0,_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .agreementOn */ .uJ)(fresh)];
    const figures = `${(0,_compare_agreement_js__WEBPACK_IMPORTED_MODULE_7__/* .agreementText */ .G)(after)}, against ${(0,_compare_agreement_js__WEBPACK_IMPORTED_MODULE_7__/* .agreementText */ .G)(before)} on record`;
    if (after.agreed >= before.agreed) {
        return { flags: [], notes: [`The judge changes, and agrees with the reviewer on ${figures}.`] };
    }
    const lost = fresh.filter((mark, index) => !(0,_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .agrees */ .ie)(mark) && (0,_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .agrees */ .ie)(recorded[index]));
    const names = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3)([...new Set(lost.map((mark) => mark.case))]);
    return {
        flags: [
            `The judge changes, and its agreement with the reviewer falls to ${figures}. It now differs on ${names}.`,
        ],
        notes: [],
    };
}
function recordNotes(suites, marks, ownOf) {
    const nameOf = ({ bench }) => bench.spec ? `The judge ${bench.spec.name}` : 'The judge';
    return [...(0,_core_group_by_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$)(suites, nameOf)].map(([name, group]) => {
        const ruled = marks.filter((mark) => {
            const owner = group.find((suite) => ownOf(suite).includes(mark));
            if (owner)
                return (0,_rejudge_js__WEBPACK_IMPORTED_MODULE_5__/* .isJudgedBy */ .nV)(mark, owner.bench);
            return group.some(({ bench }) => (0,_rejudge_js__WEBPACK_IMPORTED_MODULE_5__/* .isJudgedBy */ .nV)(mark, benchOn(mark, bench, false)));
        });
        return ruled.length > 0
            ? `${name} agrees with the reviewer on ${(0,_compare_agreement_js__WEBPACK_IMPORTED_MODULE_7__/* .agreementText */ .G)((0,_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .agreementOn */ .uJ)(ruled))}.`
            : `${name} was never calibrated. Run \`stepgate calibrate\` to see how often it agrees with you.`;
    });
}
/** Calls the judge only when the change alters it. Rejects only with a StopError. */
async function checkCalibration(suites, context, judge) {
    const judged = suites.flatMap(judgedSuite);
    if (judged.length === 0)
        return { flags: [], notes: [] };
    try {
        const marks = await readMarks(context);
        const bySuite = (0,_core_group_by_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$)(marks, (mark) => context.changed.onHead(mark.suite));
        const ownOf = ({ path }) => bySuite.get(path) ?? [];
        const all = judged.flatMap((suite) => hearingsFor(suite, marks, ownOf(suite)));
        const keyOf = ({ mark, bench }) => `${mark.id} ${(0,_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .benchFingerprint */ .J)(bench, mark.exam)}`;
        const hearings = [...new Map(all.map((hearing) => [keyOf(hearing), hearing])).values()];
        if (hearings.length === 0)
            return { flags: [], notes: recordNotes(judged, marks, ownOf) };
        return await compareJudges(hearings, { model: judge, threshold: context.settings.policy.gate.threshold });
    }
    catch (error) {
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .StopError */ .Tj)
            throw error;
        if (judged.some(({ former }) => former)) {
            const flag = `The judge changes, and the marked sample could not be judged again. ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`;
            return { flags: [flag], notes: [] };
        }
        return { flags: [], notes: [`The judge's calibration is unknown. ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`] };
    }
}


/***/ }),

/***/ 11938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gw: () => (/* binding */ CALIBRATION_FILE),
/* harmony export */   ie: () => (/* binding */ agrees),
/* harmony export */   uJ: () => (/* binding */ agreementOn)
/* harmony export */ });
/* harmony import */ var _compare_agreement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38175);

const CALIBRATION_FILE = 'stepgate.calibration.json';
const agrees = ({ holds, judge }) => holds === judge.passed;
function agreementOn(marks) {
    return (0,_compare_agreement_js__WEBPACK_IMPORTED_MODULE_0__/* .agreementOf */ .g)(marks.map(({ holds, judge }) => ({ reviewer: holds, judge: judge.passed })));
}


/***/ }),

/***/ 86256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N9: () => (/* binding */ rejudge),
/* harmony export */   b1: () => (/* binding */ rulingOf),
/* harmony export */   nV: () => (/* binding */ isJudgedBy),
/* harmony export */   wL: () => (/* binding */ benchFor)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _grade_grade_trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75492);
/* harmony import */ var _bench_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67154);



function rulingOf({ passed, judged }, bench, exam) {
    // A `semantic` matcher can miss before the judge is asked, and then there is no score.
    const { score = passed ? 5 : 0, reason = '' } = judged ?? {};
    return { passed, score, reason, model: bench.spec?.name ?? '', fingerprint: (0,_bench_js__WEBPACK_IMPORTED_MODULE_2__/* .benchFingerprint */ .J)(bench, exam) };
}
/** A Tester that the suite no longer has judges as it was stored. */
function benchFor({ settings }, { spec, testers }) {
    return { spec, testers: { ...settings.testers, ...testers } };
}
function isJudgedBy(mark, bench) {
    return mark.judge.fingerprint === (0,_bench_js__WEBPACK_IMPORTED_MODULE_2__/* .benchFingerprint */ .J)(benchFor(mark, bench), mark.exam);
}
/** The mark with a fresh ruling from this bench. */
async function rejudge(mark, today, { model, threshold }) {
    const { subject, exam, trace } = mark;
    const bench = benchFor(mark, today);
    const { checks } = await (0,_grade_grade_trial_js__WEBPACK_IMPORTED_MODULE_1__/* .gradeTrial */ .I)({
        subject,
        exam,
        trace,
        settings: { ...mark.settings, testers: bench.testers, judge: bench.spec },
        control: false,
        threshold,
        judge: { model, spec: bench.spec },
    });
    // An id is a position, which differs when the case was reordered between the run and the marking.
    const namesakes = checks.filter(({ label }) => label === mark.check.label);
    const result = namesakes.length === 1 ? namesakes[0] : checks.find(({ id }) => id === mark.check.id);
    if (result)
        return { ...mark, judge: rulingOf(result, bench, exam) };
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TrialError */ .ZD(`The stored case "${mark.case}" has no check ${mark.check.id}. Remove the mark with id ${mark.id}.`, false);
}


/***/ })

};
