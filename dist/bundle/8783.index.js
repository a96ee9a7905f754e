export const id = 8783;
export const ids = [8783];
export const modules = {

/***/ 68783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verifyOnDisk: () => (/* binding */ verifyOnDisk)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Runs `verify` for a trial whose workspace was in memory, by laying those files over a copy of the side. */
function verifyOnDisk(checkouts, request, trace) {
    // An absolute path is one that the model wrote outside the workspace.
    const written = Object.entries(trace.files ?? {}).filter(([path]) => !node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(path));
    return checkouts.withCopy(request.subject, async (copy) => {
        await copy.write(request.exam.files);
        await copy.write(Object.fromEntries(written));
        return { ...trace, ...(await copy.verify(request)) };
    });
}


/***/ })

};
