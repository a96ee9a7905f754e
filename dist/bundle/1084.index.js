export const id = 1084;
export const ids = [1084];
export const modules = {

/***/ 71084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  emptyTarget: () => (/* binding */ emptyTarget),
  runCommand: () => (/* binding */ runCommand),
  transcriptOf: () => (/* binding */ transcriptOf)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/trace/transcripts/read-transcript.ts + 7 modules
var read_transcript = __webpack_require__(80175);
// EXTERNAL MODULE: ./src/trace/transcripts/transcript.ts
var transcript = __webpack_require__(57911);
// EXTERNAL MODULE: ./src/host/process/output-tail.ts
var output_tail = __webpack_require__(6550);
// EXTERNAL MODULE: ./src/host/variables.ts
var variables = __webpack_require__(58095);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
;// CONCATENATED MODULE: ./src/host/command/agent-input.ts


function toOpenAi(message) {
    if (message.role === 'tool')
        return { role: 'tool', tool_call_id: message.callId, content: message.content };
    if (message.role !== 'assistant' || message.toolCalls.length === 0) {
        return { role: message.role, content: message.content };
    }
    return {
        role: 'assistant',
        content: message.content || null,
        tool_calls: message.toolCalls.map(({ id, ...called }) => ({ id, type: 'function', function: called })),
    };
}
function messagesOf({ input, steps, output }, turn) {
    const calls = steps.flatMap((step, index) => {
        const id = `call_${turn + 1}_${index + 1}`;
        const call = { id, name: step.tool, arguments: JSON.stringify(step.input ?? {}) };
        const content = step.error === undefined ? (0,json/* asText */.e1)(step.result ?? '') : `Error: ${step.error}`;
        return [
            { role: 'assistant', content: '', toolCalls: [call] },
            { role: 'tool', callId: id, content },
        ];
    });
    return [{ role: 'user', content: input }, ...calls, { role: 'assistant', content: output, toolCalls: [] }];
}
/** Every tool that is defined or mocked. `result` is the answer when that does not depend on the arguments. */
function toolsOf({ subject, settings, exam }) {
    const tools = new Map(subject.spec.tools.map((tool) => [tool.name, tool]));
    const mocks = new Map();
    for (const [name, listed] of [...Object.entries(exam.mocks), ...Object.entries(settings.mocks)]) {
        mocks.set(name, [...(mocks.get(name) ?? []), ...listed]);
        if (!tools.has(name))
            tools.set(name, { name });
    }
    return [...tools].map(([name, definition]) => {
        const results = mocks.get(name) ?? [];
        return { ...definition, result: results[0]?.when ? undefined : results[0]?.result, results };
    });
}
/** The line on the agent's standard input for one turn. `messages` holds all that came before `input`. */
function agentInput(request, earlier, input) {
    const { history, vars } = request.exam;
    const filled = history.map((message) => message.role === 'user' || message.role === 'system'
        ? { ...message, content: (0,variables/* fillVariables */.$v)(message.content, vars) }
        : message);
    const messages = [...filled, ...earlier.flatMap(messagesOf)].map(toOpenAi);
    return `${JSON.stringify({ input, messages, vars, tools: toolsOf(request), trial: request.trial })}\n`;
}

;// CONCATENATED MODULE: ./src/host/command/run-command.ts







const WHAT_TO_PRINT = ' Have it print JSON such as {"output": "the answer", "steps": [{"tool": "name", "input": {}}]}, or its OpenAI messages with "format: openai".';
/** A failed exit counts only with an answer or a halt, since a crash can leave half a transcript. */
function transcriptOf(outcome, format, label, advice = '') {
    const { exitCode, stdout, stderr, output } = outcome;
    const printed = (0,core_text/* decodeText */.g)(stdout);
    const transcript = (0,read_transcript/* readTranscript */.lb)(format, printed);
    if (transcript && (exitCode === 0 || transcript.output !== '' || transcript.halt))
        return transcript;
    const other = transcript ? undefined : (0,read_transcript/* detectTranscriptFormat */.fM)(printed);
    const hint = other ? ` What it printed looks like "format: ${other}".` : advice;
    const fault = `${label} exited with code ${exitCode} and printed no finished "${format}" transcript.${hint}`;
    throw new errors/* CrashError */.id((0,output_tail/* withOutput */.W)(fault, stderr || output));
}
/** An agent may print the earlier turns again, and may add user messages of its own after the input. */
function turnOf(transcript, input, earlier) {
    const turns = transcript.conversation?.turns ?? [];
    const start = turns[earlier]?.input.includes(input)
        ? earlier
        : turns.findLastIndex((turn) => turn.input === input);
    const steps = start < 0 ? transcript.steps : turns.slice(start).flatMap((turn) => turn.steps);
    return { input, steps, output: transcript.output };
}
/** For the control. A symlink stays, and the file that it leads to is emptied. */
async function emptyTarget(copy, { subject }) {
    const { target } = subject.spec;
    const paths = target.kind === 'files' ? target.paths : [];
    const real = await Promise.all(paths.map((path) => subject.revision.resolve(path)));
    await copy.replace(real.flatMap((path) => (path === undefined ? [] : [[path, '']])));
}
/** Runs the user's own agent, once a turn, in one private copy of its side. */
function runCommand(context, checkouts, request, { command, format }) {
    const { exam, settings, model } = request;
    const label = `The agent "${command}"`;
    const inHistory = exam.history.filter(({ role }) => role === 'user').length;
    return checkouts.withCopy(request.subject, async (copy) => {
        if (request.control)
            await emptyTarget(copy, request);
        await copy.write(exam.files);
        const turns = [];
        const transcripts = [];
        let seconds = 0;
        for (const turn of exam.turns) {
            const input = (0,variables/* fillVariables */.$v)(turn.input, exam.vars);
            const outcome = await copy.run(command, {
                role: 'agent',
                label,
                env: model && { STEPGATE_MODEL: model.name },
                input: agentInput(request, turns, input),
                timeoutSeconds: settings.timeoutSeconds,
                spentSeconds: seconds,
            });
            seconds += outcome.seconds;
            const transcript = transcriptOf(outcome, format, label, format === 'stepgate' && outcome.exitCode === 0 ? WHAT_TO_PRINT : '');
            if (transcript.usage)
                context.client.charge(transcript.usage, model);
            transcripts.push(transcript);
            turns.push(turnOf(transcript, input, inHistory + turns.length));
            (0,read_transcript/* checkStepCount */.w5)(turns.reduce((sum, { steps }) => sum + steps.length, 0));
            if (transcript.halt)
                break;
        }
        const halt = transcripts.at(-1)?.halt;
        const observed = transcripts.flatMap(({ skills }) => (skills ? [skills] : []));
        return copy.conclude(request, {
            turns,
            skills: observed.length > 0 ? [...new Set(observed.flat())] : null,
            usage: (0,transcript/* totalUsage */.GG)(transcripts.map(({ usage }) => usage)),
            seconds,
            ...(halt && { halt }),
        });
    });
}


/***/ }),

/***/ 6550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ withOutput),
/* harmony export */   g: () => (/* binding */ OutputTail)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

const KEPT_BYTES = 16_384;
const SHOWN_LINES = 20;
/** The end of what a process printed, in constant memory. */
class OutputTail {
    kept = Buffer.alloc(0);
    isCut = false;
    add(chunk) {
        const joined = Buffer.concat([this.kept, chunk]);
        this.isCut ||= joined.length > KEPT_BYTES;
        this.kept = joined.subarray(-KEPT_BYTES);
    }
    /** Whole lines only, since the scrubber would not recognise half of a secret. */
    text() {
        const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(this.kept.toString('utf8')).trimEnd().split(/\r?\n/);
        return lines
            .slice(this.isCut ? 1 : 0)
            .slice(-SHOWN_LINES)
            .join('\n');
    }
}
/** A sentence, and then the output that explains it, if there is any. */
function withOutput(sentence, output) {
    return output.trim() === '' ? sentence : `${sentence} Its output ends:\n${output}`;
}


/***/ })

};
