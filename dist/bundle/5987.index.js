export const id = 5987;
export const ids = [5987];
export const modules = {

/***/ 36419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const MIB = 1024 * 1024;
/** Bounds on untrusted input, set well above real use. */
const LIMITS = {
    fileBytes: 32 * MIB,
    nesting: 64,
    yamlAliases: 10_000,
    casesPerSuite: 50_000,
    stepsPerTrial: 1_000,
    hostOutputBytes: 64 * MIB,
};


/***/ }),

/***/ 72020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isBinary),
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

const SNIFF_BYTES = 8000;
/** Bytes 0x80 to 0x9f of Windows-1252. Some Node versions decode that encoding as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
/** A file's text however it was saved, with no byte order mark and with LF line ends. */
function decodeText(bytes) {
    const text = decode(bytes).replace(/^\uFEFF+/, '');
    return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
/** True when the bytes are text in none of the encodings that `decodeText` reads. */
function isBinary(bytes) {
    const start = bytes.subarray(0, SNIFF_BYTES);
    if (!start.includes(0))
        return false;
    const order = utf16Order(bytes);
    return order === undefined || decodeUtf16(start, order).includes('\0');
}
function decode(bytes) {
    const order = utf16Order(bytes);
    if (order)
        return decodeUtf16(bytes, order);
    const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (hasUtf8Mark || (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString('utf8');
    return bytes.toString('latin1').replace(/[\x80-\x9f]/g, (c) => WINDOWS_1252.charAt(c.charCodeAt(0) - 0x80));
}
function decodeUtf16(bytes, order) {
    const whole = bytes.subarray(0, bytes.length - (bytes.length % 2));
    return (order === 'le' ? whole : Buffer.from(whole).swap16()).toString('utf16le');
}
/** Without a mark, UTF-16 shows as zero bytes on one side of its ASCII characters, and no control codes. */
function utf16Order(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return 'le';
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return 'be';
    const start = bytes.subarray(0, SNIFF_BYTES);
    if (bytes.length % 2 === 1 || !start.includes(0))
        return undefined;
    return ['le', 'be'].find((order) => {
        let ascii = 0;
        let zeroLow = 0;
        for (let at = 0; at < start.length; at += 2) {
            const unit = order === 'le' ? start.readUInt16LE(at) : start.readUInt16BE(at);
            if (unit < 9 || (unit > 13 && unit < 27))
                return false;
            if (unit < 0x80)
                ascii++;
            else if (unit % 0x100 === 0)
                zeroLow++;
        }
        return ascii > 2 * zeroLow && ascii >= start.length / 20;
    });
}


/***/ }),

/***/ 37711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   vP: () => (/* binding */ figure)
/* harmony export */ });
/** "12,345". Whole numbers do without the locale's data, which is slow to load. */
function figure(amount) {
    if (!Number.isSafeInteger(amount))
        return amount.toLocaleString('en-US');
    return String(amount).replace(/\B(?=(?:\d{3})+$)/g, ',');
}
/** "1 case", "2 cases". */
function count(amount, noun, plural = `${noun}s`) {
    return `${figure(amount)} ${amount === 1 ? noun : plural}`;
}
/** "a", "a and b", "a, b and 3 more". */
function listOf(items, most = 3) {
    const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : [...items];
    const last = shown.pop() ?? '';
    return shown.length > 0 ? `${shown.join(', ')} and ${last}` : last;
}


/***/ }),

/***/ 45177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ shortlistOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72020);
/* harmony import */ var _git_repo_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54356);
/* harmony import */ var _suite_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85533);
// Most pull requests touch no prompt. This tells so from names and raw text, before any parser is
// loaded. It must never leave out a suite that the change affects, so every doubt keeps the suite in.





const MAY_HOLD_CASES = /(?:eval|trigger|prompt)[^/]*\.(?:ya?ml|jsonl?|[ct]sv)$/;
/** Formats whose every reference to a file spells out its name. */
const NAMES_ITS_FILES = /\.eval\.ya?ml$|\.json$/;
/** Targets whose own text links to other files. */
const LINKS_TO_FILES = /(?:^|\/)(?:SKILL|commands\/.+)\.md$/;
const HAS_MEANING_BY_NAME = /(?:^|\/)(?:stepgate\.ya?ml$|(?:SKILL|AGENTS|CLAUDE)\.md$|(?:agents|commands)\/.+\.md$|prompts\/|\.claude-plugin\/)|\.prompt\.md$/;
/** Keys and targets through which a suite can reach a file without naming it. */
const REACHES_FURTHER = /\b(?:depends_on|knowledge|host|setup|render|mcp|verify|runnable)["']?\s*:|\btype["']?\s*:\s*["']?(?:skill|agent|command|instructions)\b|(?:AGENTS|CLAUDE)\.md|\b(?:agents|commands)\//;
/** Tools that do not start with one written in place, or a listed path. A tools file can name further files. */
const MAY_HAVE_TOOLS_FILE = /\btools["']?\s*:(?!\s*-\s+name:)|^ *- +[^:\n]*\.(?:ya?ml|json)\b/m;
/** A name that needs no escaping anywhere, so that a reference to it can be found as plain text. */
const PLAIN_NAME = /^[\w.+-]+$/;
/** Searching for more names than this costs more than loading the suites. */
const MOST_CHANGES = 500;
/** The changed paths, and the other paths that symlinks give them. */
async function withAliases(base, { head, changes }) {
    const paths = changes.flatMap(({ path, from }) => (from === undefined ? [path] : [path, from]));
    const aliases = (await head.symlinks()).map(async (link) => {
        const [before, after] = await Promise.all([base.resolve(link), head.resolve(link)]);
        if (before !== after)
            return [link];
        const behind = paths.filter((path) => after !== undefined && `${path}/`.startsWith((0,_git_repo_path_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(after, '')));
        return behind.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(link, path.slice(after?.length)));
    });
    return [...paths, ...(await Promise.all(aliases)).flat()];
}
/** Undefined for a file that cannot be read, and so cannot be ruled out. */
async function textOf(revision, path) {
    try {
        const bytes = await revision.read(path);
        return bytes ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g)(bytes) : '';
    }
    catch (error) {
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz)
            return undefined;
        throw error;
    }
}
function anyOf(names) {
    return `(?:${[...new Set(names)].map((name) => name.replace(/[^\w-]/g, '\\$&')).join('|')})`;
}
async function findShortlist(base, sides, directory) {
    const { head } = sides;
    const changed = await withAliases(base, sides);
    if (changed.length === 0 || changed.length > MOST_CHANGES)
        return 'all';
    const referrers = (await head.paths()).filter((path) => LINKS_TO_FILES.test(path) || MAY_HOLD_CASES.test(path));
    const known = new Set(referrers);
    const isOrdinary = (path) => path.split('/').every((name) => PLAIN_NAME.test(name)) &&
        !HAS_MEANING_BY_NAME.test(path) &&
        !MAY_HOLD_CASES.test(path) &&
        !(0,_suite_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersAbove */ .Z)(path).some((folder) => known.has((0,_git_repo_path_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(folder, 'SKILL.md')));
    if (!changed.every(isOrdinary))
        return 'all';
    const fileNames = anyOf(changed.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
    const namesFile = new RegExp(fileNames);
    const linksToFile = new RegExp(`(?:\\]\\(|\\]:|\\.\\./|@)\\s*[^\\n)]{0,1024}?${fileNames}`);
    const namesFolder = new RegExp(`${anyOf(changed.flatMap((path) => path.split('/')))}|\\.\\.|["'\\s[]\\.?/`);
    const mayReach = (path, text) => !NAMES_ITS_FILES.test(path) ||
        namesFile.test(text) ||
        REACHES_FURTHER.test(text) ||
        REACHES_FURTHER.test(path) ||
        MAY_HAVE_TOOLS_FILE.test(text) ||
        (/\bfiles["']?\s*:(?!\s*\[\s*\])/.test(text) && namesFolder.test(text));
    const configs = ['stepgate.yaml', 'stepgate.yml'].map((name) => (0,_git_repo_path_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(directory, name));
    const files = [...configs, ...referrers];
    const texts = await Promise.all(files.map((path) => textOf(head, path)));
    const suites = new Set();
    for (const [index, path] of files.entries()) {
        const text = texts[index];
        if (text === undefined)
            return 'all';
        if (LINKS_TO_FILES.test(path)) {
            if (namesFile.test(text) && linksToFile.test(text))
                return 'all';
        }
        else if (configs.includes(path) ? /\bsuites["']?\s*:/.test(text) : mayReach(path, text))
            suites.add(path);
    }
    return suites;
}
const found = new WeakMap();
async function shortlistOf(sides, directory) {
    if (!sides.base)
        return 'all';
    const shortlist = found.get(sides) ?? findShortlist(sides.base, sides, directory);
    found.set(sides, shortlist);
    return shortlist;
}


/***/ }),

/***/ 26369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ memoryEntry),
/* harmony export */   Mk: () => (/* binding */ StoredEntry),
/* harmony export */   z1: () => (/* binding */ kindOfMode),
/* harmony export */   zA: () => (/* binding */ blobId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);


/** Undefined for a submodule. */
function kindOfMode(mode) {
    if (mode === '120000')
        return 'symlink';
    if (mode === '100755')
        return 'executable';
    return mode.startsWith('100') ? 'file' : undefined;
}
/** `sibling` is any id from the same repository, whose length tells SHA-1 from SHA-256. */
function blobId(content, sibling) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(sibling.length === 64 ? 'sha256' : 'sha1');
    return hash.update(`blob ${content.length}\0`).update(content).digest('hex');
}
function memoryEntry(kind, content, sibling) {
    return {
        kind,
        id: blobId(content, sibling),
        load: async (maxBytes) => ({
            size: content.length,
            content: content.length <= maxBytes ? content : undefined,
        }),
    };
}
class StoredEntry {
    kind;
    id;
    path;
    objects;
    constructor(kind, id, path, objects) {
        this.kind = kind;
        this.id = id;
        this.path = path;
        this.objects = objects;
    }
    async load(maxBytes) {
        const object = await this.objects.read(this.id, maxBytes);
        if (object)
            return object;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${this.path}: this clone lacks the file's content (object ${this.id}). ` +
            'A partial clone must be able to reach its remote; otherwise clone again with no filter.');
    }
}


/***/ }),

/***/ 45488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NV: () => (/* binding */ withConfig),
/* harmony export */   TS: () => (/* binding */ isObjectId),
/* harmony export */   TU: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);


const FIXED_ENVIRONMENT = {
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
    // Git sets these for its hooks. The folder alone decides which repository is meant.
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
};
/** A full SHA-1 or SHA-256. */
function isObjectId(text) {
    return /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text);
}
/** Adds git settings after any that the environment already holds. */
function withConfig(env, config) {
    const extended = { ...env };
    let index = Number(env.GIT_CONFIG_COUNT) || 0;
    for (const [key, value] of Object.entries(config)) {
        extended[`GIT_CONFIG_KEY_${index}`] = key;
        extended[`GIT_CONFIG_VALUE_${index}`] = value;
        extended.GIT_CONFIG_COUNT = String(++index);
    }
    return extended;
}
/** Runs git in one folder, with no shell. */
class Git {
    cwd;
    env;
    constructor(cwd, env) {
        this.cwd = cwd;
        this.env = env;
    }
    start(args, config = {}) {
        const env = withConfig({ ...this.env, ...FIXED_ENVIRONMENT }, config);
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd: this.cwd, env, windowsHide: true });
        // A broken pipe means that git has exited, which its exit status reports better.
        child.stdin.on('error', () => { });
        return child;
    }
    /** For commands whose failure is an answer. */
    attempt(args, { input, config } = {}) {
        return new Promise((resolve, reject) => {
            const child = this.start(args, config);
            const stdout = [];
            const stderr = [];
            child.stdout.on('data', (chunk) => stdout.push(chunk));
            child.stderr.on('data', (chunk) => stderr.push(chunk));
            child.on('error', (error) => reject(new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Cannot run git (${error.message}). Put git 2.31 or later on the PATH.`)));
            child.on('close', (status) => resolve({
                ok: status === 0,
                stdout: Buffer.concat(stdout).toString(),
                stderr: Buffer.concat(stderr).toString().trim(),
            }));
            child.stdin.end(input);
        });
    }
    /** The records that a command prints. */
    async records(args, separator, options) {
        const { ok, stdout, stderr } = await this.attempt(args, options);
        if (!ok)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`git ${args[0]} failed in ${this.cwd}: ${stderr}`);
        return stdout.split(separator).filter((record) => record !== '');
    }
}


/***/ }),

/***/ 54356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   pL: () => (/* binding */ isSafePath),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A path as a user wrote it, from the root. A leading `/` is the root. Undefined when it escapes. */
function resolvePath(fromFolder, written) {
    const joined = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(written.startsWith('/') ? '' : fromFolder, `./${written}`).replace(/\/$/, '');
    if (joined === '..' || joined.startsWith('../'))
        return undefined;
    return joined === '.' ? '' : joined;
}
/** `''` at the root. */
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function childOf(folder, name) {
    return folder === '' ? name : `${folder}/${name}`;
}
/** Git refuses to check out `.`, `..` and `.git`, but a tree object can hold them. */
function isSafePath(path) {
    return !/(?:^|[/\\])(?:\.{0,2}|\.git)(?:[/\\]|$)/i.test(path);
}


/***/ }),

/***/ 8249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ openRepository)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/git/file-entry.ts
var file_entry = __webpack_require__(26369);
;// CONCATENATED MODULE: ./src/git/renames.ts


/** Git's own threshold. */
const MIN_SIMILARITY = 0.5;
const MAX_COMPARED_BYTES = 512 * 1024;
const MAX_PAIRS = 2_500;
const FILES_AT_ONCE = 32;
/**
 * Maps each new path to its old one: equal content first, then content that is at least half alike.
 * When there are too many files to compare each with each, only those whose paths end alike are compared.
 */
async function findRenames(deleted, added) {
    const renames = new Map();
    const taken = new Set();
    const accept = (pairs) => {
        pairs.sort((a, b) => b.similarity - a.similarity || sharedEnding(b) - sharedEnding(a));
        for (const { from, to } of pairs) {
            if (taken.has(from) || renames.has(to))
                continue;
            taken.add(from);
            renames.set(to, from);
        }
    };
    const unpaired = () => ({
        deleted: [...deleted].filter(([path]) => !taken.has(path)),
        added: [...added].filter(([path]) => !renames.has(path)),
    });
    for (const equal of groupBy(unpaired(), ([, entry]) => `${entry.kind === 'symlink'} ${entry.id}`)) {
        const id = equal.added[0]?.[1].id ?? '';
        if (id === (0,file_entry/* blobId */.zA)(Buffer.alloc(0), id))
            continue;
        for (const group of narrow(equal))
            accept(pairsOf(group, () => 1));
    }
    const limit = (0,p_limit/* default */.A)(FILES_AT_ONCE);
    accept((await limit.map(narrow(unpaired()), similarPairs)).flat());
    return renames;
}
/** Only groups with files on both sides. */
function groupBy(files, keyOf) {
    const groups = new Map();
    for (const side of ['deleted', 'added']) {
        for (const file of files[side]) {
            const group = groups.get(keyOf(file)) ?? { deleted: [], added: [] };
            group[side].push(file);
            groups.set(keyOf(file), group);
        }
    }
    return [...groups.values()].filter((group) => group.deleted.length > 0 && group.added.length > 0);
}
/** Ends because no path is both deleted and added. */
function narrow(group, names = 1) {
    const pairs = group.deleted.length * group.added.length;
    if (pairs <= MAX_PAIRS)
        return pairs === 0 ? [] : [group];
    const ending = ([path]) => path.split('/').slice(-names).join('/');
    return groupBy(group, ending).flatMap((smaller) => narrow(smaller, names + 1));
}
function pairsOf(group, similarity) {
    return group.deleted
        .flatMap(([from]) => group.added.map(([to]) => ({ from, to, similarity: similarity(from, to) })))
        .filter((pair) => pair.similarity >= MIN_SIMILARITY);
}
async function similarPairs(group) {
    const phrases = new Map();
    for (const [path, entry] of [...group.deleted, ...group.added])
        phrases.set(path, await phrasesOf(entry));
    return pairsOf(group, (from, to) => overlap(phrases.get(from), phrases.get(to)));
}
/** Pairs of words, not lines, because a prompt's paragraph is often one long line. */
async function phrasesOf(entry) {
    const content = entry.kind === 'symlink' ? undefined : (await entry.load(MAX_COMPARED_BYTES)).content;
    const words = content?.toString('latin1').match(/\S{1,32}/g) ?? [];
    return new Set(words.map((word, index) => `${words[index - 1] ?? ''} ${word}`));
}
function overlap(a = new Set(), b = new Set()) {
    if (a.size > b.size)
        return overlap(b, a);
    if (a.size === 0 || a.size < b.size * MIN_SIMILARITY)
        return 0;
    let shared = 0;
    for (const phrase of a)
        if (b.has(phrase))
            shared++;
    return shared / b.size;
}
function sharedEnding({ from, to }) {
    let length = 0;
    while (length < from.length && from.at(-1 - length) === to.at(-1 - length))
        length++;
    return length;
}

// EXTERNAL MODULE: ./src/git/tree-revision.ts + 2 modules
var tree_revision = __webpack_require__(69708);
;// CONCATENATED MODULE: ./src/git/changes.ts


/** Both sides' files: only those that may differ when git can say which, or else all. */
async function entriesToCompare(base, head) {
    const isCommit = !base.isWorkingTree && !base.overlay;
    const diffing = isCommit && head instanceof tree_revision/* TreeRevision */.o ? head.diffAgainst?.(base.sha) : undefined;
    const [touched, { entries }] = await Promise.all([diffing, (0,tree_revision/* treeOf */.g)(head)]);
    if (!touched)
        return [(await (0,tree_revision/* treeOf */.g)(base)).entries, entries];
    const among = (side) => new Map([...touched.keys()].flatMap((path) => {
        const entry = side.get(path);
        return entry ? [[path, entry]] : [];
    }));
    return [among(touched), among(entries)];
}
/** Sorted by path. Works from listings, so a file that was moved but not staged is a rename too. */
async function listChanges(base, head) {
    const [before, after] = await entriesToCompare(base, head);
    const deleted = new Map([...before].filter(([path]) => !after.has(path)));
    const added = new Map([...after].filter(([path]) => !before.has(path)));
    const renames = await findRenames(deleted, added);
    const changes = [];
    for (const [path, entry] of after) {
        const old = before.get(path);
        const from = renames.get(path);
        if (from !== undefined) {
            changes.push({ kind: 'renamed', path, from });
            deleted.delete(from);
        }
        else if (!old)
            changes.push({ kind: 'added', path });
        else if (old.id !== entry.id || old.kind !== entry.kind)
            changes.push({ kind: 'edited', path });
    }
    for (const path of deleted.keys())
        changes.push({ kind: 'deleted', path });
    return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}

// EXTERNAL MODULE: ./src/git/repo-path.ts
var repo_path = __webpack_require__(54356);
;// CONCATENATED MODULE: ./src/git/commit-files.ts


const RAW_DIFF = ['-z', '--raw', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];
async function listCommit(git, objects, sha) {
    const entries = new Map();
    // A record is `MODE TYPE ID\tPATH`. It is cut by position, since there may be a great many.
    for (const record of await git.records(['ls-tree', '-r', '-z', '--full-tree', sha], '\0')) {
        const tab = record.indexOf('\t');
        const path = record.slice(tab + 1);
        const kind = (0,file_entry/* kindOfMode */.z1)(record.slice(0, 6));
        if (kind && (0,repo_path/* isSafePath */.pL)(path))
            entries.set(path, new file_entry/* StoredEntry */.Mk(kind, record.slice(tab - sha.length, tab), path, objects));
    }
    return entries;
}
/** Asks git where a commit, or with no `head` the index, differs from the base. It skips equal folders whole. */
async function diffAgainst(git, objects, base, head) {
    const args = head
        ? ['diff-tree', '-r', ...RAW_DIFF, base, head]
        : ['diff-index', '--cached', ...RAW_DIFF, base];
    const records = await git.records([...args, '--'], '\0');
    const entries = new Map();
    for (let index = 0; index < records.length; index += 2) {
        const [mode = '', , id = ''] = (records[index] ?? '').slice(1).split(' ');
        const path = records[index + 1] ?? '';
        const kind = (0,file_entry/* kindOfMode */.z1)(mode);
        entries.set(path, kind && (0,repo_path/* isSafePath */.pL)(path) ? new file_entry/* StoredEntry */.Mk(kind, id, path, objects) : undefined);
    }
    return entries;
}

// EXTERNAL MODULE: ./src/git/git-command.ts
var git_command = __webpack_require__(45488);
;// CONCATENATED MODULE: ./src/git/history.ts


/** Questions about the commits that this clone holds. Only `findCommit` and `requireCommit` take refs. */
class History {
    git;
    objects;
    constructor(git, objects) {
        this.git = git;
        this.objects = objects;
    }
    async findCommit(ref) {
        if (ref === '' || ref.startsWith('-') || ref.includes('\0'))
            return undefined;
        if ((0,git_command/* isObjectId */.TS)(ref) && (await this.header(ref))?.startsWith('tree '))
            return ref;
        const { ok, stdout } = await this.git.attempt(['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]);
        return ok && (0,git_command/* isObjectId */.TS)(stdout.trim()) ? stdout.trim() : undefined;
    }
    async requireCommit(ref) {
        const sha = await this.findCommit(ref);
        if (sha)
            return sha;
        const [remote, isShallow] = await Promise.all([this.findCommit(`origin/${ref}`), this.isShallow()]);
        const fetch = isShallow ? 'this clone is shallow, so `git fetch --unshallow` may' : '`git fetch` may';
        const advice = remote ? `Did you mean "origin/${ref}"?` : `Check the name; ${fetch} bring it in.`;
        throw new errors/* InputError */.dz(`${JSON.stringify(ref)} is not a branch, tag or commit of this repository. ${advice}`);
    }
    /** Read from the commit itself, because at the edge of a shallow clone git reports none. */
    async parents(sha) {
        const lines = (await this.header(sha))?.split('\n') ?? [];
        return lines.filter((line) => line.startsWith('parent ')).map((line) => line.slice('parent '.length));
    }
    async mergeBase(a, b) {
        const { ok, stdout } = await this.git.attempt(['merge-base', a, b]);
        return ok ? stdout.trim() : undefined;
    }
    /** Whether every line of history from the tips is here until it joins the ancestor's. */
    async isCompleteDownTo(ancestor, tips) {
        const ends = await this.git.records(['rev-list', '--max-parents=0', ...tips, `^${ancestor}`, '--'], '\n');
        return ends.length === 0;
    }
    async isShallow() {
        return (await this.git.records(['rev-parse', '--is-shallow-repository'], '\n'))[0] === 'true';
    }
    async header(id) {
        return (await this.objects.read(id))?.content?.toString('latin1').split('\n\n', 1)[0];
    }
}

;// CONCATENATED MODULE: ./src/git/object-reader.ts

const NEWLINE = 0x0a;
/** Reads objects through one `git cat-file --batch`, which holds Node open only while a read waits. */
class ObjectReader {
    git;
    batch;
    constructor(git) {
        this.git = git;
    }
    /** Undefined when the repository lacks the object. */
    read(id, maxBytes = Number.POSITIVE_INFINITY) {
        if (!this.batch?.isOpen)
            this.batch = new Batch(this.git.start(['cat-file', '--batch']));
        return this.batch.request(id, maxBytes);
    }
    /** Reads that are under way still finish. */
    async close() {
        await this.batch?.close();
    }
}
class Batch {
    child;
    isOpen = true;
    first;
    last;
    header = '';
    body;
    complaint = '';
    exited;
    constructor(child) {
        this.child = child;
        child.stdout.on('data', (chunk) => this.receive(chunk));
        child.stderr.on('data', (chunk) => {
            this.complaint = `${this.complaint}${chunk}`.slice(-2000);
        });
        this.exited = new Promise((resolve) => {
            const end = (reason) => {
                this.isOpen = false;
                while (this.first)
                    this.take().reject(new errors/* InputError */.dz(`git stopped reading objects: ${reason}`));
                resolve();
            };
            child.on('error', (error) => end(error.message));
            child.on('close', () => end(this.complaint.trim() || 'it was ended'));
        });
    }
    request(id, maxBytes) {
        return new Promise((resolve, reject) => {
            const request = { maxBytes, resolve, reject };
            if (this.last)
                this.last.next = request;
            else {
                this.first = request;
                this.holdNode('ref');
            }
            this.last = request;
            // Requests made together go out in one write.
            const { stdin } = this.child;
            if (!stdin.writableCorked) {
                stdin.cork();
                process.nextTick(() => stdin.uncork());
            }
            stdin.write(`${id}\n`);
        });
    }
    close() {
        if (this.isOpen)
            this.holdNode('ref');
        this.isOpen = false;
        this.child.stdin.end();
        return this.exited;
    }
    take() {
        const request = this.first;
        this.first = request.next;
        if (!this.first) {
            this.last = undefined;
            if (this.isOpen)
                this.holdNode('unref');
        }
        return request;
    }
    holdNode(method) {
        const { stdin, stdout, stderr } = this.child;
        this.child[method]();
        for (const pipe of [stdin, stdout, stderr])
            pipe[method]();
    }
    /** A reply is `ID missing\n`, or `ID TYPE SIZE\n`, the content and `\n`. */
    receive(chunk) {
        let offset = 0;
        while (offset < chunk.length && this.first) {
            offset = this.body ? this.receiveBody(this.body, chunk, offset) : this.receiveHeader(chunk, offset);
        }
    }
    receiveHeader(chunk, offset) {
        const end = chunk.indexOf(NEWLINE, offset);
        this.header += chunk.toString('latin1', offset, end < 0 ? chunk.length : end);
        if (end < 0)
            return chunk.length;
        const size = Number(this.header.split(' ')[2]);
        this.header = '';
        if (Number.isNaN(size))
            this.take().resolve(undefined);
        else {
            const fits = size <= this.first.maxBytes;
            this.body = { size, received: 0, content: fits ? Buffer.alloc(size) : undefined };
        }
        return end + 1;
    }
    receiveBody(body, chunk, offset) {
        const end = Math.min(chunk.length, offset + body.size + 1 - body.received);
        if (body.content)
            chunk.copy(body.content, body.received, offset, end);
        body.received += end - offset;
        if (body.received > body.size) {
            this.body = undefined;
            this.take().resolve({ size: body.size, content: body.content });
        }
        return end;
    }
}

;// CONCATENATED MODULE: ./src/git/working-files.ts






/**
 * What `git add --all` would stage, without staging it. An unchanged file is read from git's store,
 * so it is byte for byte what a commit gives, whatever line endings the checkout uses.
 */
async function listWorkingTree(git, objects, sha) {
    // These two walk the disk, and the index is read while they do.
    const walks = Promise.all([
        git.records(['diff-files', '-z', '--name-only', '--no-renames', '--ignore-submodules=all'], '\0'),
        git.records(['ls-files', '-z', '--others', '--exclude-standard'], '\0'),
    ]);
    const disk = new Disk(git.cwd);
    const [{ entries, unvouched }, walked] = await Promise.all([listIndex(git, objects, sha, disk), walks]);
    const unsure = new Map([...unvouched, ...walked.flat()].map((path) => [path, entries.get(path)]));
    for (const path of unsure.keys())
        entries.delete(path);
    const files = [];
    for (const path of unsure.keys()) {
        const stats = (0,repo_path/* isSafePath */.pL)(path) ? disk.stat(path) : undefined;
        if (stats?.isFile())
            files.push([path, stats]);
        else if (stats?.isSymbolicLink()) {
            entries.set(path, (0,file_entry/* memoryEntry */.Mc)('symlink', (0,external_node_fs_.readlinkSync)((0,external_node_path_.join)(git.cwd, path), 'buffer'), sha));
        }
    }
    const ids = await hashFiles(git, files);
    for (const [index, [path, stats]] of files.entries()) {
        entries.set(path, diskEntry((0,external_node_path_.join)(git.cwd, path), stats, ids[index]));
    }
    return { entries, indexed: unsure };
}
/** The index's files, and those among them that git will not compare with the disk. */
async function listIndex(git, objects, sha, disk) {
    const entries = new Map();
    const unvouched = [];
    // A record is `TAG MODE ID STAGE\tPATH`.
    for (const record of await git.records(['ls-files', '-z', '-v', '--stage'], '\0')) {
        const path = record.slice(record.indexOf('\t') + 1);
        const kind = (0,file_entry/* kindOfMode */.z1)(record.slice(2, 8));
        if (!kind)
            continue;
        entries.set(path, new file_entry/* StoredEntry */.Mk(kind, record.slice(9, 9 + sha.length), path, objects));
        // Git vouches only for "H". A file that a sparse checkout leaves out ("S") is absent but not deleted.
        const tag = record.charAt(0);
        if (tag !== 'H' && (tag.toUpperCase() !== 'S' || disk.stat(path)))
            unvouched.push(path);
    }
    return { entries, unvouched };
}
async function hashFiles(git, files) {
    if (files.length === 0)
        return [];
    const quoted = files.map(([path]) => path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n'));
    const input = quoted.map((path) => `"${path}"\n`).join('');
    return git.records(['hash-object', '--stdin-paths'], '\n', { input });
}
function diskEntry(file, { mode, size }, id) {
    async function load(maxBytes) {
        if (size > maxBytes)
            return { size };
        const content = await (0,promises_.readFile)(file).catch((error) => {
            throw new errors/* InputError */.dz(`A file changed while stepgate ran: ${(0,errors/* messageOf */.bD)(error)}. Run it again.`);
        });
        return { size, content: withStoredLineEndings(content, id) };
    }
    return { kind: mode & 0o100 ? 'executable' : 'file', id, load };
}
/** The id shows whether git would turn CRLF into LF on commit. */
function withStoredLineEndings(content, id) {
    if (!content.includes('\r\n') || (0,file_entry/* blobId */.zA)(content, id) === id)
        return content;
    const converted = Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
    return (0,file_entry/* blobId */.zA)(converted, id) === id ? converted : content;
}
/** Sees nothing behind a symlink that has taken a tracked folder's place. */
class Disk {
    root;
    folders = new Map([['', true]]);
    constructor(root) {
        this.root = root;
    }
    stat(path) {
        if (!this.isRealFolder((0,repo_path/* folderOf */.yS)(path)))
            return undefined;
        return (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(this.root, path), { throwIfNoEntry: false });
    }
    isRealFolder(folder) {
        const isReal = this.folders.get(folder) ?? this.stat(folder)?.isDirectory() ?? false;
        this.folders.set(folder, isReal);
        return isReal;
    }
}

;// CONCATENATED MODULE: ./src/git/repository.ts











async function openRepository(cwd, env) {
    const stats = await (0,promises_.stat)(cwd).catch(() => undefined);
    if (!stats?.isDirectory())
        throw new errors/* InputError */.dz(`${cwd} is not a folder.`);
    const folder = await (0,promises_.realpath)(cwd);
    const gitEnv = await trustWorkspace(folder, env);
    const { root, idLength } = await locate(new git_command/* Git */.TU(folder, gitEnv));
    const git = new git_command/* Git */.TU(root, gitEnv);
    const objects = new ObjectReader(git);
    const history = new History(git, objects);
    const commits = new Map();
    return {
        root,
        prefix: (0,external_node_path_.relative)(root, folder).split(external_node_path_.sep).join('/'),
        git,
        history,
        async revision(ref) {
            const sha = await history.requireCommit(ref);
            const revision = commits.get(sha) ??
                new tree_revision/* TreeRevision */.o({ sha, isWorkingTree: false }, () => listCommit(git, objects, sha), (base) => diffAgainst(git, objects, base, sha));
            commits.set(sha, revision);
            return revision;
        },
        async workingTree() {
            const sha = (await history.findCommit('HEAD')) ?? '0'.repeat(idLength);
            const listing = listWorkingTree(git, objects, sha);
            // It starts at once, and its failure is for whoever reads the revision.
            listing.catch(() => { });
            return new tree_revision/* TreeRevision */.o({ sha, isWorkingTree: true }, async () => (await listing).entries, async (base) => {
                const [{ indexed }, staged] = await Promise.all([listing, diffAgainst(git, objects, base)]);
                return new Map([...indexed, ...staged]);
            });
        },
        changes: listChanges,
        sides: async (base, head) => ({ base, head, changes: base ? await listChanges(base, head) : [] }),
        close: () => objects.close(),
    };
}
async function locate(git) {
    const { ok, stdout, stderr } = await git.attempt(['rev-parse', '--show-object-format', '--show-toplevel']);
    if (ok) {
        const root = (0,external_node_path_.resolve)(stdout.slice(stdout.indexOf('\n') + 1, -1));
        return { root, idLength: stdout.startsWith('sha256') ? 64 : 40 };
    }
    if (!stderr.includes('not a git repository'))
        throw new errors/* InputError */.dz(`Cannot open ${git.cwd}: ${stderr}`);
    throw new errors/* InputError */.dz(`${git.cwd} is not in a git repository. Run stepgate inside one, or start one with \`git init\`. ` +
        'In a workflow, run actions/checkout first, on a machine that has git.');
}
/**
 * In a container job the checkout belongs to another user, and the setting with which actions/checkout
 * trusted it is gone. Anywhere but in the job's workspace, git's ownership check stands.
 */
async function trustWorkspace(folder, env) {
    const workspace = env.GITHUB_WORKSPACE && (await (0,promises_.realpath)(env.GITHUB_WORKSPACE).catch(() => undefined));
    if (!workspace)
        return env;
    for (let above = folder; `${above}${external_node_path_.sep}`.startsWith(`${workspace}${external_node_path_.sep}`); above = (0,external_node_path_.dirname)(above)) {
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(above, '.git')))
            return (0,git_command/* withConfig */.NV)(env, { 'safe.directory': above });
        if (above === workspace)
            break;
    }
    return env;
}


/***/ }),

/***/ 69708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ TreeRevision),
  g: () => (/* binding */ treeOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(36419);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/git/repo-path.ts
var repo_path = __webpack_require__(54356);
;// CONCATENATED MODULE: ./src/git/checkout.ts




const FILES_AT_ONCE = 16;
/**
 * Writes stored bytes, so no hook or filter runs. Folders come first and symlinks last,
 * so nothing is written through a link, even where the file system ignores letter case.
 */
async function writeTree(tree, destination) {
    for (const folder of new Set(['', ...tree.paths.map(repo_path/* folderOf */.yS)])) {
        await (0,promises_.mkdir)((0,external_node_path_.join)(destination, folder), { recursive: true });
    }
    const limit = (0,p_limit/* default */.A)(FILES_AT_ONCE);
    const entries = [...tree.entries];
    await limit.map(entries.filter(([, entry]) => entry.kind !== 'symlink'), ([path, entry]) => writeEntry(entry, (0,external_node_path_.join)(destination, path)));
    await limit.map(entries.filter(([, entry]) => entry.kind === 'symlink'), ([path]) => writeLink(tree, path, destination));
}
async function writeEntry(entry, file) {
    const { content } = await entry.load(Number.POSITIVE_INFINITY);
    await (0,promises_.writeFile)(file, content, { mode: entry.kind === 'executable' ? 0o777 : 0o666 });
}
/** The link points straight at where it ends, since a chain through `..` could end elsewhere on disk. */
async function writeLink(tree, path, destination) {
    const real = await tree.follow(path);
    if (real === undefined)
        return;
    const target = external_node_path_.posix.relative(`/${(0,repo_path/* folderOf */.yS)(path)}`, `/${real}`) || '.';
    await (0,promises_.symlink)(target, (0,external_node_path_.join)(destination, path), tree.isFolder(real) ? 'dir' : 'file');
}

;// CONCATENATED MODULE: ./src/git/file-tree.ts

/** The limits of Linux. */
const MAX_LINKS_FOLLOWED = 40;
const MAX_TARGET_BYTES = 4096;
/** Folders and symlinks over a flat set of files. It never looks at the disk, so no path leads outside. */
class FileTree {
    entries;
    paths;
    targets = new Map();
    constructor(entries) {
        this.entries = entries;
        this.paths = [...entries.keys()].sort();
    }
    isFolder(path) {
        return path === '' || (this.paths[this.firstFrom(`${path}/`)]?.startsWith(`${path}/`) ?? false);
    }
    /** Where a path leads, whether or not anything is there. Undefined when it loops or leaves the tree. */
    async follow(path) {
        const entry = this.entries.get(path);
        if (entry && entry.kind !== 'symlink')
            return path;
        const ahead = path.split('/').reverse();
        let reached = '';
        let followed = 0;
        for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
            if (name === '' || name === '.')
                continue;
            if (name === '..' && reached === '')
                return undefined;
            reached = name === '..' ? (0,repo_path/* folderOf */.yS)(reached) : (0,repo_path/* childOf */.GG)(reached, name);
            if (this.entries.get(reached)?.kind !== 'symlink')
                continue;
            const target = await this.targetOf(reached);
            if (!target || ++followed > MAX_LINKS_FOLLOWED)
                return undefined;
            ahead.push(...target.split('/').reverse());
            reached = (0,repo_path/* folderOf */.yS)(reached);
        }
        return reached;
    }
    /**
     * The readable files below a real folder, named as if that folder were `shownAs`.
     * Each link to a folder is entered once, so links that point at each other cannot multiply the list.
     */
    async filesBelow(folder, shownAs, entered = new Set()) {
        const files = [];
        for (const path of this.pathsBelow(folder)) {
            const shown = folder === shownAs ? path : (0,repo_path/* childOf */.GG)(shownAs, path.slice(folder ? folder.length + 1 : 0));
            const real = this.entries.get(path)?.kind === 'symlink' ? await this.follow(path) : path;
            if (real === undefined)
                continue;
            if (this.entries.has(real))
                files.push(shown);
            else if (real !== '' && !path.startsWith(`${real}/`) && !entered.has(path)) {
                entered.add(path);
                for (const file of await this.filesBelow(real, shown, entered))
                    files.push(file);
            }
        }
        return files;
    }
    pathsBelow(folder) {
        // "0" is the character after "/".
        return folder ? this.paths.slice(this.firstFrom(`${folder}/`), this.firstFrom(`${folder}0`)) : this.paths;
    }
    firstFrom(bound) {
        let low = 0;
        let high = this.paths.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if (this.paths[middle] < bound)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
    targetOf(link) {
        const target = this.targets.get(link) ?? this.readTarget(link);
        this.targets.set(link, target);
        return target;
    }
    /** Undefined unless the target is a relative path that means the same on every system. */
    async readTarget(link) {
        const target = (await this.entries.get(link)?.load(MAX_TARGET_BYTES))?.content?.toString();
        return !target || /^\/|^[a-z]:|\\/i.test(target) || target.includes('\0') ? undefined : target;
    }
}

;// CONCATENATED MODULE: ./src/git/tree-revision.ts






/** A commit, the working tree or an overlay. They differ only in how their files are listed. */
class TreeRevision {
    listEntries;
    diffAgainst;
    sha;
    isWorkingTree;
    overlay;
    loadedTree;
    hashedTree;
    listings = new Map();
    constructor(identity, listEntries, 
    /** Spares listing a baseline, given by its commit, just to find what changed. */
    diffAgainst) {
        this.listEntries = listEntries;
        this.diffAgainst = diffAgainst;
        this.sha = identity.sha;
        this.isWorkingTree = identity.isWorkingTree;
        this.overlay = identity.overlay;
    }
    tree() {
        this.loadedTree ??= this.listEntries().then((entries) => new FileTree(entries));
        return this.loadedTree;
    }
    async paths() {
        return (await this.tree()).paths;
    }
    async symlinks() {
        const links = [];
        (await this.tree()).entries.forEach(({ kind }, path) => {
            if (kind === 'symlink')
                links.push(path);
        });
        return links;
    }
    async list(folder) {
        const listing = this.listings.get(folder) ?? this.listAfresh(folder);
        this.listings.set(folder, listing);
        return [...(await listing)];
    }
    async resolve(path) {
        const tree = await this.tree();
        const real = await tree.follow(path);
        return real !== undefined && (tree.entries.has(real) || tree.isFolder(real)) ? real : undefined;
    }
    async read(path) {
        const entry = await this.entryAt(path);
        if (!entry)
            return undefined;
        const { size, content } = await entry.load(limits/* LIMITS */.b.fileBytes);
        if (content)
            return content;
        throw new errors/* InputError */.dz(`${path} is ${mebibytes(size)}, over the limit of ${mebibytes(limits/* LIMITS */.b.fileBytes)} for one file. ` +
            'Split it, or move it out of what the suite reads.');
    }
    async contentId(path) {
        return (await this.entryAt(path))?.id;
    }
    treeId() {
        this.hashedTree ??= this.tree().then(({ paths, entries }) => {
            const records = paths.map((path) => `${entries.get(path)?.kind} ${entries.get(path)?.id} ${path}`);
            return (0,external_node_crypto_.createHash)('sha256').update(records.join('\0')).digest('hex');
        });
        return this.hashedTree;
    }
    async checkout(folder) {
        await writeTree(await this.tree(), folder);
    }
    async entryAt(path) {
        const tree = await this.tree();
        const real = await tree.follow(path);
        return real === undefined ? undefined : tree.entries.get(real);
    }
    async listAfresh(folder) {
        const tree = await this.tree();
        const real = await tree.follow(folder);
        if (real === undefined)
            return [];
        return (await tree.filesBelow(real, (0,repo_path/* resolvePath */.o1)('', folder) ?? real)).sort();
    }
}
function treeOf(revision) {
    if (revision instanceof TreeRevision)
        return revision.tree();
    throw new TypeError('Expected a revision from openRepository or withOverlay.');
}
function mebibytes(bytes) {
    return `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MiB`;
}


/***/ }),

/***/ 85533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ foldersAbove)
/* harmony export */ });
/** The folders above a path, nearest first. The last is the root, `''`. */
function foldersAbove(path) {
    const names = path.split('/');
    return names.map((_name, index) => names.slice(0, names.length - 1 - index).join('/'));
}


/***/ })

};
