import fc from 'fast-check';
import { normalizePhone, normalizePostcode } from '../../src/common/contacts';
import { dayOf, fromWallClock, startOfDay, toWallClock } from '../../src/common/dates';
import { localPath, splitLanguage } from '../../src/common/markets';
import { scale, spread, sum, toMajor, toMinor } from '../../src/common/money';
import { ownPath } from '../../src/common/paths';
import { isHoliday } from '../../src/shop/shipping/holidays';
import { promiseDeliveryDay } from '../../src/shop/shipping/promised-dates';
import { promiseSendDay } from '../../src/shop/shipping';

const SEEDED = { seed: 20260310, numRuns: 2000 };

test('shares add up, and each is within a cent of its exact part', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1e9 }), { minLength: 1 });
  const property = fc.property(fc.nat(1e9), weights, (amount, parts) => {
    const shares = spread(amount, parts);
    const isClose = (share, index) =>
      Math.abs(share - amount * (parts[index] / sum(parts))) < 1.001;
    return sum(shares) === amount && shares.every(isClose);
  });
  expect(fc.check(property, SEEDED).counterexample).toBeNull();
});

test('halves round up, and cents survive being shown as euros', () => {
  expect([scale(5, 1, 2), scale(-5, 1, 2), toMinor(1.005), toMinor(4.9)]).toEqual([
    3, -3, 101, 490,
  ]);
  const property = fc.property(fc.nat(1e9), (cents) => toMinor(toMajor(cents)) === cents);
  expect(fc.check(property, SEEDED).counterexample).toBeNull();
});

test('days begin at midnight in Bratislava, in winter and in summer', () => {
  expect(dayOf(Date.parse('2026-12-31T23:30Z'))).toBe('2027-01-01');
  expect(startOfDay('2026-03-29')).toBe(Date.parse('2026-03-28T23:00Z'));
  expect(startOfDay('2026-03-30')).toBe(Date.parse('2026-03-29T22:00Z'));
  expect(toWallClock(fromWallClock('2026-10-25T03:30'))).toBe('2026-10-25T03:30');
});

test('an order on Maundy Thursday afternoon leaves after Easter', () => {
  const settings = { 'shipping.cutoff_hour': 12, 'shipping.closed_days': ['2026-04-08'] };
  const sendDay = (time, leadDays) => promiseSendDay(settings, fromWallClock(time), leadDays);
  expect(sendDay('2026-04-02T11:59', 0)).toBe('2026-04-02');
  expect(sendDay('2026-04-02T12:00', 0)).toBe('2026-04-07');
  expect(sendDay('2026-04-02T12:00', 1)).toBe('2026-04-09');
  expect(['sk', 'cz'].map((country) => promiseDeliveryDay('2026-10-27', 1, country))).toEqual([
    '2026-10-28',
    '2026-10-29',
  ]);
  expect(['2027-03-29', '2038-04-26', '2049-04-19'].map((day) => isHoliday(day, 'cz'))).toEqual([
    true,
    true,
    true,
  ]);
});

test("phones and postcodes are read by the order's country", () => {
  expect(normalizePhone('603 123 456', 'cz')).toBe('+420603123456');
  expect(normalizePhone('+420 603 123 456', 'sk')).toBe('+420603123456');
  expect(normalizePhone('0903', 'sk')).toBeUndefined();
  expect([normalizePostcode('SK-010 01', 'sk'), normalizePostcode('01001', 'cz')]).toEqual([
    '01001',
    undefined,
  ]);
});

test('a redirect leads only to a path of this site', () => {
  const foreign = ['//other.test', '/\\other.test', 'https://other.test', '/\t/other.test', ['/']];
  expect(foreign.map(ownPath)).toEqual(Array(5).fill(undefined));
  expect(ownPath('/cs/priadze?a=1')).toBe('/cs/priadze?a=1');
});

test('a language prefix is added and taken off again', () => {
  for (const url of ['/', '/?q=1', '/priadze/2']) {
    expect(splitLanguage(localPath('cs', url))).toEqual({ language: 'cs', url });
  }
  expect(splitLanguage('/csipky').language).toBe('sk');
});
