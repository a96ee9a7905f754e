export const id = 690;
export const ids = [690];
export const modules = {

/***/ 47690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openWithServer: () => (/* binding */ openWithServer)
});

// EXTERNAL MODULE: ./.bundle-src/core/errors.ts
var errors = __webpack_require__(83179);
// EXTERNAL MODULE: ./.bundle-src/core/json.ts
var json = __webpack_require__(79942);
// EXTERNAL MODULE: ./.bundle-src/core/wording.ts
var wording = __webpack_require__(38502);
// EXTERNAL MODULE: ./.bundle-src/hosts/built-in/session.ts + 2 modules
var session = __webpack_require__(63550);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/client/index.js + 30 modules
var client = __webpack_require__(3244);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/types.js + 1 modules
var types = __webpack_require__(330);
// EXTERNAL MODULE: ./.bundle-src/core/version.ts
var version = __webpack_require__(29698);
// EXTERNAL MODULE: ./.bundle-src/hosts/process/child.ts
var process_child = __webpack_require__(38868);
// EXTERNAL MODULE: ./.bundle-src/hosts/process/shell.ts
var shell = __webpack_require__(43320);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/client/streamableHttp.js + 10 modules
var streamableHttp = __webpack_require__(42931);
// EXTERNAL MODULE: ./.bundle-src/core/limits.ts
var limits = __webpack_require__(37888);
;// CONCATENATED MODULE: ./.bundle-src/hosts/mcp/http-transport.ts








const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];
const POLL_MS = 25;
const MOST_REDIRECTS = 3;
/** The written address, on the trial's port. A repository's file cannot point stepgate anywhere else. */
function serverAddress(written, port) {
    const filled = written.replaceAll('{port}', String(port));
    const url = URL.canParse(filled) ? new URL(filled) : undefined;
    const advice = 'Write it as http://127.0.0.1/mcp, and have the server listen on $PORT.';
    if (url?.protocol !== 'http:' || !LOOPBACK.includes(url.hostname)) {
        throw new errors/* SideError */.YH(`The MCP url "${written}" is not an http address on this machine. ${advice}`);
    }
    if (url.port !== '' && url.port !== String(port)) {
        throw new errors/* SideError */.YH(`The MCP url "${written}" has a fixed port, but each trial has its own server. ${advice}`);
    }
    url.port = String(port);
    return url;
}
/** A free port, which is added to `taken`. One that is taken may still be waiting for its server. */
async function takePort(taken) {
    for (;;) {
        const probe = (0,external_node_net_.createServer)().listen(0, '127.0.0.1');
        await (0,external_node_events_.once)(probe, 'listening');
        const { port } = probe.address();
        await (0,external_node_events_.once)(probe.close(), 'close');
        if (taken.has(port))
            continue;
        taken.add(port);
        return port;
    }
}
async function isListening({ hostname, port }) {
    const socket = (0,external_node_net_.connect)({ host: hostname.replace(/[[\]]/g, ''), port: Number(port) });
    const isOpen = await (0,external_node_events_.once)(socket, 'connect').then(() => true, () => false);
    socket.destroy();
    return isOpen;
}
/** A fetch that stays on the server's origin and reads only so much. */
function confinedFetch(origin, onFault) {
    let bytes = 0;
    const meter = (chunk, stream) => {
        bytes += chunk.length;
        if (bytes <= limits/* LIMITS */.b.hostOutputBytes)
            stream.enqueue(chunk);
        else {
            onFault(`sent more than ${process_child/* OUTPUT_LIMIT */.oJ}.`);
            stream.terminate();
        }
    };
    return async (first, init) => {
        let url = new URL(first);
        const body = typeof init?.body === 'string' ? (0,json/* withRelayedNumbers */.nu)(init.body) : init?.body;
        for (let hops = 0; url.origin === origin && hops <= MOST_REDIRECTS; hops++) {
            const response = await fetch(url, { ...init, body, redirect: 'manual' });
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
        await (0,promises_.setTimeout)(POLL_MS, undefined, { signal });
    return new streamableHttp/* StreamableHTTPClientTransport */.j(url, { fetch: confinedFetch(url.origin, onFault) });
}

;// CONCATENATED MODULE: ./.bundle-src/hosts/mcp/connection.ts










/**
 * MCP over a child that is already started. The SDK's own transport starts the process itself, with
 * variables of its choosing, and ends only that one process.
 */
class ChildTransport {
    child;
    onmessage;
    onclose;
    constructor(child) {
        this.child = child;
    }
    async start() {
        (0,external_node_readline_.createInterface)({ input: this.child.stdout }).on('line', (line) => {
            // Other lines are logs, such as the banner of `npm run`.
            const { data } = types/* JSONRPCMessageSchema */.OR.safeParse((0,json/* parseJson */.qF)(line));
            if (data)
                this.onmessage?.(data);
        });
        void this.child.ended.then(() => this.onclose?.());
    }
    async send(message) {
        this.child.stdin.write(`${(0,json/* withRelayedNumbers */.nu)(JSON.stringify(message))}\n`);
    }
    async close() {
        this.child.end();
    }
}
const MOST_PAGES = 1000;
/** The SDK's own timeout would look like an error of the server's, so it is put out of reach. */
const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };
/** Most servers also write the data as text, or wrap the text in one key. The model needs it only once. */
function repeats(data, parts) {
    const values = Object.values(data);
    const forms = [data, ...(values.length === 1 ? values : [])].map(json/* canonicalJson */.dj);
    const items = parts.map((part) => (0,json/* parseJson */.qF)(part) ?? part);
    return [...parts, ...items, parts, items].some((said) => forms.includes((0,json/* canonicalJson */.dj)(said)));
}
function answerOf({ content, structuredContent, isError }) {
    const parts = content.map((block) => {
        if (block.type === 'text')
            return block.text;
        if (block.type === 'resource_link')
            return block.uri;
        return block.type === 'resource' && 'text' in block.resource ? block.resource.text : `[${block.type}]`;
    });
    const data = structuredContent;
    const beside = data === undefined || repeats(data, parts) ? [] : [(0,json/* asText */.e1)(data)];
    const result = parts.length > 0 ? [...parts, ...beside].join('\n') : (data ?? '');
    return isError ? { error: (0,json/* asText */.e1)(result) || 'The tool failed.' } : { result };
}
/** How a server refuses `initialize`: it lacks our version or the method. Over HTTP, only the text shows that. */
const NO_HANDSHAKE = /-32022|-32601|protocol version|2026-07-28/i;
/** One trial's session with a started server. */
class Connection {
    child;
    url;
    label;
    timeoutSeconds;
    /** Spent in tool calls. */
    seconds = 0;
    client = new client/* Client */.K({ name: 'stepgate', version: version/* VERSION */.x });
    broken = new AbortController();
    failure;
    constructor(child, 
    /** Without one, it speaks over standard input and output. */
    url, label, timeoutSeconds) {
        this.child = child;
        this.url = url;
        this.label = label;
        this.timeoutSeconds = timeoutSeconds;
        const { signal } = this.broken;
        this.failure = new Promise((_resolve, reject) => {
            signal.addEventListener('abort', () => reject(signal.reason));
        });
        this.failure.catch(() => { });
        void child.ended.then((code) => {
            if (child.hasOverflowed)
                this.refuse(`printed more than ${process_child/* OUTPUT_LIMIT */.oJ}.`);
            this.broken.abort(new errors/* CrashError */.id((0,process_child/* withOutput */.Wq)(`${label} exited with code ${code}.`, child.stderr.text())));
        });
    }
    open() {
        return this.within(this.timeoutSeconds, async () => {
            const { child, url, broken, refuse } = this;
            const transport = url ? await httpTransport(url, broken.signal, refuse) : new ChildTransport(child);
            await this.client.connect(transport, NO_TIMEOUT).catch((error) => {
                if (NO_HANDSHAKE.test((0,errors/* messageOf */.bD)(error))) {
                    refuse(`refused the handshake: ${(0,errors/* messageOf */.bD)(error)}\nstepgate speaks MCP up to ${types/* LATEST_PROTOCOL_VERSION */.aE}. If the server speaks only 2026-07-28 or later, have it also accept that version.`);
                }
                throw error;
            });
            const tools = this.client.getServerCapabilities()?.tools ? await this.listTools() : [];
            return { instructions: this.client.getInstructions() ?? '', tools };
        });
    }
    /** A refusal by the server is an answer, which the model can act on. */
    async call(name, input) {
        const started = performance.now();
        const request = { method: 'tools/call', params: { name, arguments: input } };
        const answer = await this.within(this.timeoutSeconds - this.seconds, () => this.client.request(request, types/* CallToolResultSchema */.TF, NO_TIMEOUT).then(answerOf, (error) => {
            if (error instanceof types/* McpError */.Nh && this.child.isRunning)
                return { error: error.message };
            throw error;
        }));
        this.seconds += (performance.now() - started) / 1000;
        return answer;
    }
    close() {
        return this.client.close();
    }
    async listTools() {
        const tools = new Map();
        let cursor;
        for (let pages = 0; pages < MOST_PAGES; pages++) {
            const request = { method: 'tools/list', params: { cursor } };
            const page = await this.client.request(request, types/* ListToolsResultSchema */.WT, NO_TIMEOUT);
            for (const { name, description = '', inputSchema } of page.tools) {
                tools.set(name, { name, description, parameters: { properties: {}, ...inputSchema } });
            }
            cursor = page.nextCursor;
            if (!cursor)
                return [...tools.values()];
        }
        throw new Error(`Its list of tools had not ended after ${(0,wording/* count */.U9)(MOST_PAGES, 'page')}.`);
    }
    refuse = (fault) => this.broken.abort(new errors/* TrialError */.ZD(`${this.label} ${fault}`, false));
    async within(seconds, work) {
        const explain = (sentence) => new errors/* TrialError */.ZD((0,process_child/* withOutput */.Wq)(sentence, this.child.stderr.text()));
        const expire = () => this.broken.abort(explain((0,shell/* timedOut */.iU)(this.label, this.timeoutSeconds)));
        const timer = setTimeout(expire, Math.max(0, seconds) * 1000);
        try {
            return await Promise.race([this.failure, work()]);
        }
        catch (error) {
            if (!this.child.isRunning)
                await this.child.ended;
            this.broken.signal.throwIfAborted();
            throw explain(`${this.label} did not answer as an MCP server: ${(0,errors/* messageOf */.bD)(error)}`);
        }
        finally {
            clearTimeout(timer);
        }
    }
}

;// CONCATENATED MODULE: ./.bundle-src/hosts/mcp/tool-names.ts

const LONGEST = 64;
const SUFFIX = 8;
/** MCP allows names that model APIs refuse. The model gets a safe name, and all else uses the real one. */
class ToolNames {
    safe = new Map();
    real = new Map();
    constructor(names) {
        const taken = new Set(names);
        for (const name of names) {
            let safe = name.replace(/[^\w-]/g, '_').slice(0, LONGEST);
            if (safe === name)
                continue;
            if (taken.has(safe))
                safe = `${safe.slice(0, LONGEST - SUFFIX - 1)}_${(0,json/* digest */.br)(name).slice(0, SUFFIX)}`;
            taken.add(safe);
            this.safe.set(name, safe);
            this.real.set(safe, name);
        }
    }
    forModel(name) {
        return this.safe.get(name) ?? name;
    }
    /** Mocks and history are written with real names. */
    translate(request) {
        const { caseSpec, settings } = request;
        const mocks = (written) => Object.fromEntries(Object.entries(written).map(([name, list]) => [this.forModel(name), list]));
        const history = caseSpec.history.map((message) => {
            if (message.role !== 'assistant')
                return message;
            const toolCalls = message.toolCalls.map((call) => ({ ...call, name: this.forModel(call.name) }));
            return { ...message, toolCalls };
        });
        return {
            ...request,
            caseSpec: { ...caseSpec, history, mocks: mocks(caseSpec.mocks) },
            settings: { ...settings, mocks: mocks(settings.mocks) },
        };
    }
    restore(trace) {
        const turns = trace.turns.map((turn) => ({
            ...turn,
            steps: turn.steps.map((step) => ({ ...step, tool: this.real.get(step.tool) ?? step.tool })),
        }));
        return { ...trace, turns };
    }
}

;// CONCATENATED MODULE: ./.bundle-src/hosts/mcp/session.ts







/** The case's files are the server's to reach, so the model gets no file tools of the built-in host's. */
const withoutFiles = (trial) => ({
    ...trial,
    caseSpec: { ...trial.caseSpec, files: {} },
});
/** Whether a target's server has ever started, or why it cannot. */
const starts = new WeakMap();
/** The ports that running servers were given. */
const ports = new Set();
/** A server that has started before, or that lost its port to another program, is tried again. */
function startFailure({ target, context }, error) {
    if (!(error instanceof errors/* TrialError */.ZD) || context.signal.aborted)
        return error;
    if (starts.get(target) === true || /EADDRINUSE|address already in use/i.test(error.message)) {
        return new errors/* TrialError */.ZD(error.message);
    }
    const failure = new errors/* SideError */.YH(`The server could not start. ${error.message}`);
    starts.set(target, failure);
    return failure;
}
async function startServer(trial, { command, url }) {
    const known = starts.get(trial.target);
    if (known instanceof errors/* SideError */.YH)
        throw known;
    const copy = await trial.checkout();
    await copy.write(trial.caseSpec.files);
    const port = url === undefined ? 0 : await takePort(ports);
    trial.defer(async () => void ports.delete(port));
    const address = url === undefined ? undefined : serverAddress(url, port);
    const child = address
        ? copy.start(command.replaceAll('{port}', address.port), { role: 'tool', env: { PORT: address.port } })
        : copy.start(command, { role: 'tool' });
    const label = `The MCP server "${command}"`;
    const connection = new Connection(child, address, label, trial.settings.timeoutSeconds);
    trial.defer(() => connection.close());
    return connection;
}
/** The built-in tool loop against a real server, which each trial starts afresh in its own copy of the side. */
async function openWithServer(trial, ref, extraTools) {
    const { target, control } = trial;
    if (control && ref.tool === undefined)
        return (0,session/* openToolLoop */.$)(withoutFiles(trial), extraTools);
    const connection = await startServer(trial, ref);
    const { instructions, tools } = await connection.open().catch((error) => {
        throw startFailure(trial, error);
    });
    starts.set(target, true);
    const listed = tools.map(({ name }) => name);
    if (ref.tool !== undefined && !listed.includes(ref.tool)) {
        throw new errors/* SideError */.YH(`The MCP server "${ref.command}" has no tool "${ref.tool}". It has ${(0,wording/* listOf */.c3)(listed, 20) || 'none'}.`);
    }
    const names = new ToolNames(listed);
    const offered = tools
        .filter(({ name }) => !(control && name === ref.tool))
        .map((tool) => ({
        definition: { ...tool, name: names.forModel(tool.name) },
        realName: tool.name,
        answer: (_input, written) => connection.call(tool.name, (0,json/* objectAt */.lJ)((0,json/* parseToRelay */.Y2)(written))),
    }));
    // The control of one tool lacks that tool and nothing else, so it keeps the server's instructions.
    const request = { ...withoutFiles(trial), control: false, target: { ...target, instructions } };
    const { send, finish } = await (0,session/* openToolLoop */.$)(names.translate(request), [...extraTools, ...offered]);
    return {
        send,
        finish: async (trace) => names.restore({ ...(await finish(trace)), seconds: trace.seconds + connection.seconds }),
    };
}


/***/ })

};
