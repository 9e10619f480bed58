import { periodBefore, splitPeriod, stepFor, yearBefore } from '../../src/common/periods';

const period = (text) => ({ from: text.slice(0, 10), to: text.slice(-10) });

test.each([
  ['a month', '2027-03-01 2027-03-31', '2027-02-01 2027-02-28'],
  ['a short month', '2027-04-01 2027-04-30', '2027-03-01 2027-03-31'],
  ['this month so far', '2027-05-01 2027-05-12', '2027-04-01 2027-04-12'],
  ['a quarter', '2027-01-01 2027-03-31', '2026-10-01 2026-12-31'],
  ['ten days', '2027-03-01 2027-03-10', '2027-02-19 2027-02-28'],
  ['one day', '2027-03-28 2027-03-28', '2027-03-27 2027-03-27'],
])('%s is held against the same before it', (_name, now, before) => {
  expect(periodBefore(period(now), '2027-05-12')).toEqual(period(before));
});

test("a leap year's February is held against all of the February before, and back", () => {
  expect(yearBefore(period('2028-02-01 2028-02-29'))).toEqual(period('2027-02-01 2027-02-28'));
  expect(yearBefore(period('2029-02-01 2029-02-28'))).toEqual(period('2028-02-01 2028-02-29'));
});

test('a long period is charted by months, the first and the last as far as it reaches', () => {
  const long = period('2026-07-15 2027-02-03');
  const steps = splitPeriod(long, stepFor(long));
  expect([steps.length, steps[0], steps.at(-1)]).toEqual([
    8,
    period('2026-07-15 2026-07-31'),
    period('2027-02-01 2027-02-03'),
  ]);
});
