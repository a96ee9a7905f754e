export const id = 733;
export const ids = [733];
export const modules = {

/***/ 40733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   httpTransport: () => (/* binding */ httpTransport),
/* harmony export */   serverAddress: () => (/* binding */ serverAddress),
/* harmony export */   takePort: () => (/* binding */ takePort)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _modelcontextprotocol_sdk_client_streamableHttp_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42931);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74296);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36419);
/* harmony import */ var _process_child_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26607);







const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];
const POLL_MS = 25;
const MOST_REDIRECTS = 3;
/** The written address, on the trial's port. A repository's file cannot point stepgate anywhere else. */
function serverAddress(written, port) {
    const filled = written.replaceAll('{port}', String(port));
    const url = URL.canParse(filled) ? new URL(filled) : undefined;
    const advice = 'Write it as http://127.0.0.1/mcp, and have the server listen on $PORT.';
    if (url?.protocol !== 'http:' || !LOOPBACK.includes(url.hostname)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SideError */ .YH(`The MCP url "${written}" is not an http address on this machine. ${advice}`);
    }
    if (url.port !== '' && url.port !== String(port)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SideError */ .YH(`The MCP url "${written}" has a fixed port, but each trial has its own server. ${advice}`);
    }
    url.port = String(port);
    return url;
}
/** A free port, which is added to `taken`. One that is taken may still be waiting for its server. */
async function takePort(taken) {
    for (;;) {
        const probe = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.createServer)().listen(0, '127.0.0.1');
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(probe, 'listening');
        const { port } = probe.address();
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(probe.close(), 'close');
        if (taken.has(port))
            continue;
        taken.add(port);
        return port;
    }
}
async function isListening({ hostname, port }) {
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)({ host: hostname.replace(/[[\]]/g, ''), port: Number(port) });
    const isOpen = await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'connect').then(() => true, () => false);
    socket.destroy();
    return isOpen;
}
/** A fetch that stays on the server's origin and reads only so much. */
function confinedFetch(origin, onFault) {
    let bytes = 0;
    const meter = (chunk, stream) => {
        bytes += chunk.length;
        if (bytes <= _core_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.hostOutputBytes)
            stream.enqueue(chunk);
        else {
            onFault(`sent more than ${_process_child_js__WEBPACK_IMPORTED_MODULE_6__/* .OUTPUT_LIMIT */ .o}.`);
            stream.terminate();
        }
    };
    return async (first, init) => {
        let url = new URL(first);
        for (let hops = 0; url.origin === origin && hops <= MOST_REDIRECTS; hops++) {
            const response = await fetch(url, { ...init, redirect: 'manual' });
            const next = [307, 308].includes(response.status) && response.headers.get('location');
            if (!next) {
                return response.body
                    ? new Response(response.body.pipeThrough(new TransformStream({ transform: meter })), response)
                    : response;
            }
            await response.body?.cancel();
            url = new URL(next, url);
        }
        throw new Error(`It redirects to ${url.origin}${url.pathname}, which is not followed.`);
    };
}
/** Waits until the server listens, or the signal aborts. */
async function httpTransport(url, signal, onFault) {
    while (!(await isListening(url)))
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS, undefined, { signal });
    return new _modelcontextprotocol_sdk_client_streamableHttp_js__WEBPACK_IMPORTED_MODULE_3__/* .StreamableHTTPClientTransport */ .j(url, { fetch: confinedFetch(url.origin, onFault) });
}


/***/ })

};
