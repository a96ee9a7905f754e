import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ownObjects, readJudgeReply, UnreadableReply } from '../../../src/checks/judge/read-reply.js';
import { answerOf } from '../../../src/core/reasoning.js';
import { damaged, SEEDED, textOf } from '../../support/arbitraries.js';

const read = (reply: string) => readJudgeReply(ownObjects(answerOf(reply), []), [false]);
const verdict = (score: number, reason: string) => ({ answers: [{ id: 'q1', reason, score }], scope_fit: 0 });
const JSON_LIKE = textOf('{"score":', '"q1":', '<think>', '</think>', '```', '5', '9', ...'{}[]",\\\n');

it('reads back any verdict among prose, whatever its reason holds', () => {
  const prose = textOf('So', '```', '{a}', ...' .\n');
  const property = fc.property(fc.nat(5), JSON_LIKE, prose, (score, reason, around) => {
    const { answers } = read(around + JSON.stringify(verdict(score, reason)) + around);
    expect(answers).toEqual([{ score, reason: reason.trim(), needsRunning: false }]);
  });
  fc.assert(property, SEEDED);
});

it('gives a score from 0 to 5 for any reply, or calls it unreadable', () => {
  const replies = fc.oneof(
    JSON_LIKE,
    damaged(verdict(5, 'Good.')).map((value) => JSON.stringify(value)),
  );
  const property = fc.property(replies, (reply) => {
    try {
      return read(reply).answers.every(({ score }) => score >= 0 && score <= 5);
    } catch (error) {
      if (!(error instanceof UnreadableReply)) throw error;
      return true;
    }
  });
  fc.assert(property, SEEDED);
});
