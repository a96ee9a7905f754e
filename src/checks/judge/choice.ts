import { escapeRegex } from '../../match/pattern.js';
import type { Choice } from '../../suite/suite.js';

/** Of the scripts that put spaces between words. */
const WORD_CHARACTER = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]/u;
/** A label that starts a sentence or is a JSON key. One further in may be quoted from the answer. */
const LABELLED =
  /(?:^|[.,!{])[ "*#]*(?:\w+ )?(?:verdict|rating|score|grade|result|choice|decision|judge?ment|final answer)["*]*:([^\n,;}]+)/gm;
/** Words after which a choice may be denied, or only supposed. */
const DOUBT =
  /\b(?:no|not|never|cannot|hardly|fails? to|if|unless|would|could|should|must|nicht|pas|não|non)\b|n['’]t\b|^to\b|\?|[不没沒未非]|ない/;
/** As in "4/5", whose 5 is no choice. */
const SCALE = /(?<=\d) ?(?:\/|out of) ?\d+/g;
/** Stands where a choice was. */
const MARK = '\uFFFC';

const bare = (text: string): string => text.toLowerCase().replace(/^[\s"'`*#]+|[\s"'`*.!]+$/g, '');

/** The text with a mark wherever the choice is a word of it, also as in "passed". */
function marked(text: string, choice: string): string {
  const word = WORD_CHARACTER.source;
  const start = WORD_CHARACTER.test(choice.charAt(0)) ? `(?<!${word}|\\d\\.)` : '';
  const end = WORD_CHARACTER.test(choice.slice(-1)) ? `(?:e?[sd])?(?!${word}|\\.\\d)` : '';
  return text.replace(new RegExp(start + escapeRegex(choice) + end, 'giu'), MARK);
}

/** The one choice that prose names, unless the prose may be denying it. */
function choiceInProse(said: string, choices: readonly Choice[]): Choice | undefined {
  let rest = said;
  // The longest goes first, since "not correct" is not "correct".
  const [named, other] = [...choices]
    .sort((a, b) => b.choice.length - a.choice.length)
    .filter(({ choice }) => {
      const before = rest;
      rest = marked(rest, choice);
      return rest !== before;
    });
  if (other) return undefined;
  const clauses = rest.split(/[.,;!\n—]| - /).map(bare);
  const isPlain = !DOUBT.test(rest) || clauses.some((clause) => clause.endsWith(MARK) && !DOUBT.test(clause));
  return isPlain ? named : undefined;
}

/** The choice that a reply makes. Undefined when it makes none, or could be read in two ways. */
export function choiceIn(reply: string, choices: readonly Choice[]): Choice | undefined {
  const exactly = (text: string): Choice | undefined =>
    choices.find(({ choice }) => bare(choice) === bare(text));
  const said = reply.toLowerCase().replace(SCALE, '');
  const labelled = [...said.matchAll(LABELLED)].map(([, verdict = '']) => verdict.replace(/\. .*/, ''));
  const [stated, other] = new Set([...said.split('\n'), ...labelled].flatMap((text) => exactly(text) ?? []));
  return exactly(reply) ?? (other ? undefined : (stated ?? choiceInProse(said, choices)));
}
