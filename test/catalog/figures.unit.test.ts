import fc from 'fast-check';
import { unitPriceOf } from '../../src/common/unit-price';
import { formatPlayTime, videoIdOf } from '../../src/common/video';

test('a unit price is within half a cent of the exact one', () => {
  const cents = fc.integer({ min: 0, max: 10_000_000 });
  const grams = fc.integer({ min: 1, max: 50_000 }).filter((value) => value !== 1000);
  const isNearest = (price, weight) =>
    Math.abs(unitPriceOf(price, weight / 1000) * weight - price * 1000) * 2 <= weight;
  expect(fc.check(fc.property(cents, grams, isNearest), { seed: 1 }).counterexample).toBeNull();
});

test('a piece of exactly one unit, or of next to nothing, has no unit price', () => {
  expect([unitPriceOf(490, 1), unitPriceOf(490, 1e-9)]).toEqual([null, null]);
});

test.each([
  ['https://www.youtube.com/watch?feature=share&v=aB3_-efghij&t=4', 'aB3_-efghij'],
  ['https://youtu.be/aB3_-efghij?si=1', 'aB3_-efghij'],
  ['https://www.youtube-nocookie.com/embed/aB3_-efghij', 'aB3_-efghij'],
  ['https://youtube.com/shorts/aB3_-efghij/', 'aB3_-efghij'],
  [' aB3_-efghij ', 'aB3_-efghij'],
  ['https://youtu.be/aB3_-efghijk', undefined],
  ['https://youtu.be/aB3_-efghi', undefined],
  ['', undefined],
])('the video id of "%s" is %s', (url, id) => {
  expect(videoIdOf(url)).toBe(id);
});

test("a chapter's time reads like a player's", () => {
  expect([0, 65, 3725].map(formatPlayTime)).toEqual(['0:00', '1:05', '1:02:05']);
});
