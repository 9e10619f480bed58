import fc from 'fast-check';
import { looksLikeMobile, strengthOf } from '../../islands/sign-in/rules';
import { mobileNumber } from '../../src/web/sign-in/fields';

test.each([
  ['Ab1!xyz', 'weak'],
  ['aaaaaaaaaaaaaaaaaaaaaaaa', 'weak'],
  ['12345678', 'weak'],
  ['klbko2026', 'medium'],
  ['klbko modrej vlny', 'strong'],
])('the password "%s" is %s', (password, strength) => {
  expect(strengthOf(password)).toBe(strength);
});

test('the browser never blocks a mobile number that the server would take', () => {
  const start = fc.constantFrom(
    '09',
    '9',
    '+421 9',
    '+421 09',
    '4219',
    '004219',
    '6',
    '7',
    '+420 6',
    '4207',
    '+36 2',
  );
  const number = fc
    .tuple(start, fc.stringMatching(/^\d{2} ?\d{3}-?\d{3}$/))
    .map((parts) => parts.join(''));
  const isTaken = (text) =>
    ['sk', 'cz'].some((country) => mobileNumber(country).safeParse(text).success);
  fc.assert(
    fc.property(number, (text) => !isTaken(text) || looksLikeMobile(text)),
    { seed: 1, numRuns: 500 },
  );
  expect(looksLikeMobile('02 5443 1234')).toBe(false);
});
