export const id = 5566;
export const ids = [5566];
export const modules = {

/***/ 5566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderPreview: () => (/* binding */ renderPreview)
/* harmony export */ });
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(652);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37711);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);



function cost({ trials, requests, tokens }) {
    return `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(trials, 'trial')}, about ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(requests, 'request')} and ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(Number(tokens.toPrecision(2)), 'token')}`;
}
function total({ suites, withoutCases, estimate, budget, isOverBudget }) {
    if (suites.length === 0)
        return withoutCases.length > 0 ? [] : ['Nothing would run: this change affects no suite.'];
    const allowed = `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(budget.requests, 'request')} and ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(budget.tokens, 'token')}`;
    return [
        `In all: ${cost(estimate)}, with an empty cache. A suspect case adds about 15 trials.`,
        isOverBudget
            ? `That is over the budget of ${allowed}, so the run would be refused.`
            : `The budget is ${allowed}.`,
    ];
}
/** What `run --dry-run` prints. */
function renderPreview(preview) {
    const lines = [
        ...preview.suites.flatMap(({ path, target, model, why, cases, estimate }) => [
            `${path} would run, because ${why}.`,
            `\t${target}${model === null ? '' : `, on ${model}`}`,
            `\t${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(cases.length, 'case')}: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(cases, 5)}`,
            `\t${cost(estimate)}`,
        ]),
        ...preview.withoutCases.map((target) => `${target} changed and has no cases, so it would flag.`),
        ...preview.problems.map((problem) => `${problem.severity}: ${(0,_core_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .formatProblem */ .Vw)(problem)}`),
        ...total(preview),
    ];
    return lines.map((line) => `${line.startsWith('\t') ? '  ' : ''}${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLine */ .h0)(line)}\n`).join('');
}


/***/ })

};
