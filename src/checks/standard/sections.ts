type SectionKind = 'tools' | 'parameters' | 'results' | 'answer' | 'other';

export interface Requirement {
  text: string;
  /** In the standard, from 0. */
  line: number;
}

interface Section {
  kind: SectionKind;
  /** Empty for text that comes before any heading. */
  heading: string;
  line: number;
  items: Requirement[];
}

const WANTS = '(?: (?:requirements?|checks?|criteria))?';
const WANTS_ZH = '的?(?:要求|需求|條件|条件|規範|规范)?';
const HEADINGS: [SectionKind, RegExp][] = [
  ['tools', /^(?:(?:required|expected) tools?(?: calls?| steps?)?|tools?(?: required)?)$/],
  ['tools', /^(?:(?:必要|必需|必須|必须|必用|所需|需要)(?:使用|呼叫|調用|调用)?的?工具|工具(?:要求|需求)?)$/],
  ['parameters', new RegExp(`^(?:required )?(?:tool )?(?:parameter|argument)s?${WANTS}$`)],
  ['parameters', new RegExp(`^(?:工具)?(?:參數|参数)${WANTS_ZH}$`)],
  ['results', new RegExp(`^(?:required )?(?:tool )?results?${WANTS}$`)],
  ['results', new RegExp(`^(?:工具|回傳|返回)?(?:結果|结果)${WANTS_ZH}$`)],
  ['answer', new RegExp(`^(?:final[ -])?(?:answer|response)s?${WANTS}$`)],
  ['answer', new RegExp(`^(?:最終|最终|最後|最后)?(?:回答|答案|回覆|回复|回應|回应|答覆|答复)${WANTS_ZH}$`)],
];
/** Ends the required tools in any spelling, or the bullets below it would be required too. */
const NOT_REQUIRED =
  /^(?:(?:forbidden|prohibited|banned|disallowed|optional) tools?(?: calls?)?|(?:do not|don't|must not|never) (?:call|use)|(?:禁止|可選|可选)(?:使用|呼叫|調用|调用)?的?工具)$/;
const BULLET = /^(?:[-*+]\s+|-(?=[`\p{sc=Han}])|[•・‧]\s*|\d+[.)]\s+|\d+[、．]\s*|[(（]\d+[)）]\s*)/u;
const SENTENCE_END = /[.!?。！？]$/;
const NO_CONTENT = /^(?:[-*_=]{3,}|[-*+•]|\d+[.)]|```\w*)?$/;

interface Heading {
  kind: SectionKind;
  heading: string;
  /** What follows the colon. */
  rest: string;
}

function readHeading(line: string, mayBeUnknown: boolean, current: SectionKind): Heading | undefined {
  const isBullet = BULLET.test(line);
  const isMarked = /^#+\s|^(\*\*|__).+\1$/.test(line);
  const bare = line
    .replace(/^#+\s*|\s#+$/g, '')
    .replace(BULLET, '')
    .replace(/^(\*\*|__)(.+?)\1/, '$2');
  const [, label = '', colon, rest = ''] = /^([^:：]*)([:：])?\s*(.*)$/s.exec(bare) ?? [];
  const heading = label.trim();
  const name = heading.toLowerCase().replace('(s)', '').replace(/\s+/g, ' ');
  const kind = HEADINGS.find(([, pattern]) => pattern.test(name))?.[0];
  if (kind && !(isBullet && rest)) return { kind, heading, rest };
  if (!isBullet && current === 'tools' && NOT_REQUIRED.test(name)) return { kind: 'other', heading, rest };
  if (isBullet || !mayBeUnknown) return undefined;
  const opens = rest ? /^\p{Lu}[\p{L}-]*(?: [\p{L}-]+){0,2}$|^\p{sc=Han}{2,8}$/u.test(heading) : colon;
  return opens || (isMarked && !SENTENCE_END.test(bare)) ? { kind: 'other', heading, rest } : undefined;
}

/** A folded YAML block puts a whole list on its heading's line. */
function inlineItems(rest: string): string[] {
  if (!BULLET.test(rest)) return rest ? [rest] : [];
  return rest.replace(BULLET, '').split(/\s[-*•]\s+/);
}

function joinWrapped(start: string, rest: string): string {
  const isInsideChinese = /[\p{sc=Han}，、；：]$/u.test(start) && /^\p{sc=Han}/u.test(rest);
  return isInsideChinese ? start + rest : `${start} ${rest}`;
}

/** Splits a plain-text standard at its headings, into one requirement for each bullet or sentence line. */
export function readSections(standard: string): Section[] {
  let section: Section = { kind: 'other', heading: '', line: 0, items: [] };
  const sections = [section];
  let open: { item: Requirement; indent: number; isBullet: boolean } | undefined;
  let followsGap = false;
  for (const [line, written] of standard.split(/\r\n?|\n/).entries()) {
    const text = written.trim();
    if (NO_CONTENT.test(text)) {
      followsGap = true;
      continue;
    }
    const indent = written.length - written.trimStart().length;
    const isNested = open?.isBullet === true && indent > open.indent;
    const isBullet = BULLET.test(text);
    const runsOn =
      open !== undefined &&
      !followsGap &&
      !SENTENCE_END.test(open.item.text) &&
      (open.isBullet || (section.kind !== 'tools' && !/^\p{Lu}/u.test(text)));
    const heading = isNested
      ? undefined
      : readHeading(text, !(runsOn && /^\p{Ll}/u.test(text)), section.kind);
    followsGap = false;
    if (heading) {
      const items = inlineItems(heading.rest).map((item) => ({ text: item, line }));
      section = { kind: heading.kind, heading: heading.heading, line, items };
      sections.push(section);
      const item = items.at(-1);
      open = item && { item, indent, isBullet: false };
    } else if (open && (isNested || (runsOn && !isBullet))) {
      open.item.text = joinWrapped(open.item.text, text);
    } else {
      open = { item: { text: text.replace(BULLET, ''), line }, indent, isBullet };
      section.items.push(open.item);
    }
  }
  return sections.filter(({ heading, items }) => heading !== '' || items.length > 0);
}
