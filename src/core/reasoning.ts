/** A tag that opens or closes reasoning, with its slash, if any, in the first or second group. */
const TAG = /<(\/?)(?:think|thinking|thought|seed:think)>|\[(\/?)THINK\]/;
/** Code and strings, inside which a tag is only quoted. */
const QUOTATION = /^```[\s\S]*?^```|`[<[][^`\n]*`|"[^"\\\n]*(?:\\.[^"\\\n]*)*"/;

/**
 * A model's text without the reasoning that it wrote in tags. A tag that is quoted, or that stands inside
 * a sentence, is part of the answer. Text with no reasoning comes back as it is.
 */
export function answerOf(text: string): string {
  const marks = new RegExp(`${TAG.source}|${QUOTATION.source}`, 'gim');
  let answer = '';
  let from = 0;
  let isSpokenOf = false;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    const slash = mark[1] ?? mark[2];
    // In any other letter case, square brackets hold ordinary text, such as a link's.
    if (slash === undefined || /^\[.*[a-z]/.test(mark[0])) continue;
    const before = text.slice(from, mark.index);
    const after = text.slice(marks.lastIndex);
    if (slash) {
      if (isSpokenOf || (/\p{L} $/u.test(before.slice(-2)) && /^(?: [\p{Ll}(]|[.,])/u.test(after))) continue;
      // With nothing after it, a stray tag would hide all that was said.
      if (after.trim() === '') continue;
      // Some chat templates write the opening tag themselves.
      answer = '';
      from = marks.lastIndex;
    } else if (before.trim() === '' || /(?:\n|[.!?。] ?)$/.test(before.slice(-2))) {
      const closing = new RegExp(`[<[]/${mark[0].slice(1, -1)}[>\\]]`, 'i').exec(after);
      answer += before;
      // A reply may end before the closing tag.
      from = closing ? marks.lastIndex + closing.index + closing[0].length : text.length;
      marks.lastIndex = from;
    } else {
      isSpokenOf = true;
    }
  }
  return from === 0 ? text : (answer + text.slice(from)).trim();
}
