export const id = 7599;
export const ids = [7599];
export const modules = {

/***/ 57599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  knowledgeTools: () => (/* binding */ knowledgeTools)
});

// EXTERNAL MODULE: ./src/core/globs.ts
var globs = __webpack_require__(38684);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/suite/canonical-tools.ts
var canonical_tools = __webpack_require__(68292);
// EXTERNAL MODULE: ./src/host/built-in/tool.ts
var tool = __webpack_require__(61141);
// EXTERNAL MODULE: ./src/core/digest.ts
var digest = __webpack_require__(55543);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/target/layout.ts
var layout = __webpack_require__(90659);
// EXTERNAL MODULE: ./src/target/per-revision.ts
var per_revision = __webpack_require__(61122);
;// CONCATENATED MODULE: ./src/host/knowledge/library.ts




const READS_AT_ONCE = 64;
async function readArticle(revision, folder, file) {
    const realPath = await revision.resolve(file);
    if (realPath === undefined || !(0,layout/* isUnder */.Jo)(folder, realPath))
        return undefined;
    // The exam would show the agent the expected answers.
    if (!(0,layout/* isKnowledge */.tD)(await (0,layout/* layoutOf */.aH)(revision), folder, realPath))
        return undefined;
    const bytes = await revision.read(realPath);
    if (!bytes || (0,core_text/* isBinary */.G)(bytes) || isPdf(bytes))
        return undefined;
    const path = folder === '' ? file : file.slice(folder.length + 1);
    return {
        id: `kb_${(0,digest/* digest */.b)(path).slice(0, 10)}`,
        path,
        lines: (0,core_text/* decodeText */.g)(bytes).replace(/\n$/, '').split('\n'),
    };
}
/** A small PDF may hold no zero byte. */
function isPdf(bytes) {
    return bytes.toString('latin1', 0, 5) === '%PDF-';
}
/** The text files of a folder, sorted by path. A symlink that leads out of the folder is left out. */
const articlesOf = (0,per_revision/* perRevision */.b)(async (revision, folder) => {
    const realFolder = folder === '' ? '' : await revision.resolve(folder);
    if (realFolder === undefined)
        return [];
    const files = await revision.list(realFolder);
    const articles = [];
    for (let start = 0; start < files.length; start += READS_AT_ONCE) {
        const batch = files.slice(start, start + READS_AT_ONCE);
        const read = await Promise.all(batch.map((file) => readArticle(revision, realFolder, file)));
        articles.push(...read.filter((article) => article !== undefined));
    }
    return articles;
});

;// CONCATENATED MODULE: ./src/host/knowledge/passages.ts
/** A passage ends at the first blank line after this many characters, and in any case before `LONGEST`. */
const LONG_ENOUGH = 800;
const LONGEST = 2000;
const HEADING = /^#{1,6}\s/;
/** Cuts a file at its Markdown headings, and a long section at its paragraphs. */
function passagesOf(article) {
    const name = `${article.path} ${article.lines.find((line) => HEADING.test(line)) ?? ''}`;
    const passages = [];
    let heading = '';
    let open;
    let hasBody = false;
    for (const [index, line] of article.lines.entries()) {
        if (line.trim() === '')
            continue;
        const isHeading = HEADING.test(line);
        if (isHeading)
            heading = line;
        const title = `${name} ${heading}`;
        for (let start = 0; start < line.length; start += LONGEST) {
            const part = line.slice(start, start + LONGEST);
            const length = open?.text.length ?? 0;
            const breaks = index + 1 - (open?.lineEnd ?? 0);
            const isFull = isHeading || length + part.length > LONGEST || (breaks > 1 && length >= LONG_ENOUGH);
            if (open && !(hasBody && isFull)) {
                Object.assign(open, { title, lineEnd: index + 1, text: open.text + '\n'.repeat(breaks) + part });
            }
            else {
                open = { article, title, lineStart: index + 1, lineEnd: index + 1, text: part };
                passages.push(open);
            }
            hasBody = !isHeading;
        }
    }
    return passages;
}

;// CONCATENATED MODULE: ./src/host/knowledge/terms.ts
const UNSPACED = String.raw `\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const RUNS = new RegExp(String.raw `([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu');
const COMMON_WORDS = new Set('a an and are as at be by can do does for from how i if in is it me my of on or s that the this to was we what when where which will with you your'.split(' '));
/** Enough for "refunds" and "refunded" to meet "refund", and "shipping" to meet "ship". */
function stem(word) {
    if (!/^[a-z]{4,}$/.test(word))
        return word;
    return word
        .replace(/ie[sd]$/, 'y')
        .replace(/([^su])s$/, '$1')
        .replace(/(?<=...)(?:ing|ed|e)$/, '')
        .replace(/(?<=..)([^aeiou])\1$/, '$1');
}
/**
 * Chinese has no spaces, so it is cut into overlapping pairs of characters, which needs no dictionary
 * and suits Traditional and Simplified alike. The index also holds single characters, for one-character words.
 */
function termsOf(text, use) {
    const terms = [];
    for (const [word, unspaced] of text.normalize('NFKC').toLowerCase().matchAll(RUNS)) {
        if (!unspaced) {
            if (!COMMON_WORDS.has(word))
                terms.push(stem(word));
            continue;
        }
        const characters = [...unspaced];
        for (const [index, character] of characters.entries()) {
            if (use === 'index' || characters.length === 1)
                terms.push(character);
            if (index > 0)
                terms.push(characters[index - 1] + character);
        }
    }
    return terms;
}

;// CONCATENATED MODULE: ./src/host/knowledge/search.ts




/** Indexes a folder on its first search. */
const searchOf = (0,per_revision/* perRevision */.b)(async (revision, folder) => {
    const { default: MiniSearch } = await __webpack_require__.e(/* import() */ 2150).then(__webpack_require__.bind(__webpack_require__, 72150));
    const passages = (await articlesOf(revision, folder)).flatMap(passagesOf);
    const index = new MiniSearch({
        fields: ['title', 'text'],
        tokenize: (text) => termsOf(text, 'index'),
        searchOptions: { tokenize: (text) => [...new Set(termsOf(text, 'query'))] },
    });
    index.addAll(passages.map(({ title, text }, id) => ({ id, title, text })));
    return (query, most) => index
        .search(query)
        .slice(0, most)
        .flatMap(({ id }) => passages[id] ?? []);
});

;// CONCATENATED MODULE: ./src/host/knowledge/tools.ts






const PASSAGES = { usual: 5, most: 20 };
const FILES = { usual: 100, most: 1000 };
/** More at once would overflow most models' context, which would end the trial as an error. */
const LONGEST_READ = 100_000;
const LONGEST_PATTERN = 500;
const malformed = (error) => ({ error, fault: 'malformed-arguments' });
const needsNumber = (name) => malformed(`The argument "${name}" must be a whole number, 1 or more.`);
/** Undefined for anything else. Small models often quote their numbers. */
function positive(value, absent) {
    if (value === undefined || value === null)
        return absent;
    const number = typeof value === 'string' ? Number(value) : value;
    return typeof number === 'number' && Number.isInteger(number) && number >= 1 ? number : undefined;
}
const search = async (revision, folder, input) => {
    const question = input.question ?? '';
    const keywords = [input.keywords ?? []].flat();
    const most = positive(input.max_results, PASSAGES.usual);
    if (typeof question !== 'string')
        return (0,tool/* needsText */.R)('question');
    if (keywords.some((word) => typeof word === 'object'))
        return malformed('The argument "keywords" must be a list of strings.');
    if (most === undefined)
        return needsNumber('max_results');
    const query = [question, ...keywords].join(' ').trim();
    if (query === '')
        return malformed('Say what to search for in "question" or "keywords".');
    const found = (await searchOf(revision, folder))(query, Math.min(most, PASSAGES.most));
    const passages = found.map(({ article, lineStart, lineEnd, text }) => ({
        knowledge_node_id: article.id,
        path: article.path,
        line_start: lineStart,
        line_end: lineEnd,
        text,
    }));
    return { result: { passages } };
};
function pathMatcher(written) {
    const pattern = written
        .trim()
        .replace(/^\.?\//, '')
        .toLowerCase();
    const isGlob = /[*?[{]/.test(pattern);
    const fits = isGlob
        ? (0,globs/* compileGlobs */.t)([pattern, `**/${pattern}`, `**/${pattern}/**`], { dot: true })
        : undefined;
    return (path) => path.toLowerCase().includes(pattern) || fits?.(path.toLowerCase()) === true;
}
const list = async (revision, folder, input) => {
    const pattern = input.pattern ?? '';
    const most = positive(input.max_results, FILES.usual);
    if (typeof pattern !== 'string')
        return (0,tool/* needsText */.R)('pattern');
    if (pattern.length > LONGEST_PATTERN)
        return malformed(`"pattern" may have up to ${LONGEST_PATTERN} characters.`);
    if (most === undefined)
        return needsNumber('max_results');
    const fits = pathMatcher(pattern);
    const found = (await articlesOf(revision, folder)).filter(({ path }) => fits(path));
    const files = found
        .slice(0, Math.min(most, FILES.most))
        .map(({ id, path, lines }) => ({ knowledge_node_id: id, path, lines: lines.length }));
    return { result: { files, total: found.length } };
};
const read = async (revision, folder, input) => {
    const id = input.knowledge_node_id;
    const start = positive(input.line_start, 1);
    const end = positive(input.line_end, Infinity);
    if (typeof id !== 'string')
        return (0,tool/* needsText */.R)('knowledge_node_id');
    if (start === undefined)
        return needsNumber('line_start');
    if (end === undefined)
        return needsNumber('line_end');
    if (end < start)
        return malformed('"line_end" must not be less than "line_start".');
    const article = (await articlesOf(revision, folder)).find((candidate) => candidate.id === id);
    if (!article)
        return { error: `No file has the id "${id}". Take an id from a search or from ${canonical_tools/* LIST_KNOWLEDGE */.Gp.name}.` };
    const { path, lines } = article;
    const length = `"${path}" has ${(0,wording/* count */.U9)(lines.length, 'line')}.`;
    if (start > lines.length)
        return { error: `There is no line ${start}. ${length}` };
    const text = lines.slice(start - 1, end).join('\n');
    if (text.length > LONGEST_READ)
        return { error: `That is too much to read at once. Search, or ask for fewer lines. ${length}` };
    const range = { line_start: start, line_end: Math.min(end, lines.length) };
    return { result: { knowledge_node_id: id, path, ...range, lines: lines.length, text } };
};
const ANSWERERS = [
    [canonical_tools/* SEARCH_KNOWLEDGE */.Q8, search],
    [canonical_tools/* LIST_KNOWLEDGE */.Gp, list],
    [canonical_tools/* READ_KNOWLEDGE */.mR, read],
];
/**
 * The tools over the subject's `knowledge` folder at its own revision, or none without one. Each carries
 * the suite's definition where it has one. No file is read until a tool is called.
 */
async function knowledgeTools({ spec, revision }) {
    const folder = spec.knowledge;
    if (folder === undefined)
        return [];
    return ANSWERERS.map(([tool, answer]) => ({
        definition: spec.tools.find(({ name }) => name === tool.name) ?? (0,canonical_tools/* definitionOf */.Fg)(tool),
        answer: (input) => answer(revision, folder, input),
    }));
}


/***/ })

};
