export const id = 5509;
export const ids = [5509];
export const modules = {

/***/ 55509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   formatMarks: () => (/* binding */ formatMarks),
/* harmony export */   parseMarks: () => (/* binding */ parseMarks)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56236);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86153);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72020);




const VERSION = 1;
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP();
const checks = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ kind: text }));
const mark = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: text,
    suite: text,
    case: text,
    holds: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: text, label: text }),
    judge: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ passed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), score: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), reason: text, model: text, fingerprint: text }),
    subject: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: text }),
    settings: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ testers: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ prompt: text, scale: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() })) }),
    exam: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        history: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ role: text, content: text })),
        turns: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ input: text, checks })),
        checks,
    }),
    trace: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        turns: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ input: text, output: text, steps: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ tool: text })) })),
    }),
});
const file = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(VERSION), marks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(mark) });
/** Throws an InputError for a damaged or newer file. `path` names it in that error. */
function parseMarks(bytes, path) {
    const damaged = (fault) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${path} is damaged: ${fault}. Restore it from git, or move it away to start again.`);
    let written;
    try {
        written = JSON.parse((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g)(bytes));
    }
    catch (error) {
        throw damaged(`it is not JSON (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)})`);
    }
    if ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(written) && typeof written.version === 'number' && written.version > VERSION) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${path} has version ${written.version}, and this stepgate reads version ${VERSION}. Upgrade stepgate.`);
    }
    const [issue] = file.safeParse(written).error?.issues ?? [];
    if (issue)
        throw damaged(`at ${issue.path.join('.') || 'the top'}, ${issue.message}`);
    // The schema names only what must be there, so its own output would drop the rest.
    return written.marks;
}
function formatMarks(marks) {
    return `${JSON.stringify({ version: VERSION, marks }, null, 2)}\n`;
}


/***/ })

};
