import { setImmediate as letSocketsRun } from 'node:timers/promises';
import fc from 'fast-check';

const { FUZZ_TIMES = '1', FUZZ_SEED = '9' } = process.env;

/** A test's time-out grows with its rounds. */
export const FUZZ_TIMEOUT = 120_000 * Number(FUZZ_TIMES);

/** `FUZZ_TIMES=100` runs a hundred times the rounds, and `FUZZ_SEED` other ones. */
export function fuzz(rounds, input, check, examples = []) {
  const property = fc.asyncProperty(input, check).beforeEach(() => letSocketsRun());
  return fc.assert(property, {
    seed: Number(FUZZ_SEED),
    numRuns: rounds * Number(FUZZ_TIMES) + examples.length,
    examples: examples.map((example) => [example]),
    includeErrorInReport: true,
  });
}

/** What tends to upset a reader where it expects a number, a day, a name or a structure. */
export const ODD_VALUES = [
  ...['', ' ', '-', '0', '-0', '-1', '0.001', '1e999', 'NaN', 'Infinity', '0x10', '9'.repeat(400)],
  ...['null', 'true', '[]', '{}', '[null]', '[[]]', '__proto__', 'constructor', 'toString'],
  ...['0000-00-00', '2026-02-30', '9999-12-31', '0001-01-01', '31.2.2026', '24:61'],
  ...['%', '%00', '%E0%A4', '//', 'http://', 'http://[', '../..', '\\', '?', '#'],
  ...['"', "'", ';', ',', '|', '>', '<', '&', '&#0;', '\\u0000', '\\ud800', '\0', '\n', '\t', '😀'],
];

const VALUE = /[^\s<>;,"|[\]{}:=/]+(?:[ ,:]\d+)*/g;
const place = fc.nat().map((number) => (length) => number % Math.max(1, length));

/** Each edit works on Latin-1 text, in which a character is a byte. */
const edit = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.tuple(place, fc.constantFrom(...ODD_VALUES)).map(([at, odd]) => (text) => {
      // Markup that is broken anywhere refuses the whole file, so values are aimed at.
      const values = [...text.matchAll(VALUE)].filter(
        (match) => !/[</]/.test(text[match.index - 1] ?? ''),
      );
      const { index = 0, 0: value = '' } = values[at(values.length)] ?? {};
      const bytes = Buffer.from(odd).toString('latin1');
      return text.slice(0, index) + bytes + text.slice(index + value.length);
    }),
  },
  fc.tuple(place, fc.nat(255)).map(([at, byte]) => (text) => {
    const index = at(text.length);
    return text.slice(0, index) + String.fromCharCode(byte) + text.slice(index + 1);
  }),
  fc.tuple(place, fc.nat(40), fc.constantFrom(0, 2, 9)).map(([at, length, times]) => (text) => {
    const start = at(text.length);
    const part = text.slice(start, start + length);
    return text.slice(0, start) + part.repeat(times) + text.slice(start + length);
  }),
  fc.tuple(place, place).map(([from, to]) => (text) => {
    const lines = text.split('\n');
    return lines.with(to(lines.length), lines[from(lines.length)]).join('\n');
  }),
  place.map((at) => (text) => text.slice(0, at(text.length))),
);

/** A valid file after one to three edits, as Latin-1 text, which a failure prints readably. */
export function damaged(file) {
  const original = Buffer.from(file).toString('latin1');
  return fc
    .array(fc.noBias(edit), { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((text, apply) => apply(text), original));
}

export const bytesOf = (text) => Buffer.from(text, 'latin1');

/** JSON that stays well-formed, with a value of any other kind in one place. */
export function reshaped(json) {
  const odd = fc.oneof(fc.constantFrom(...ODD_VALUES, 1e308, -1, null), fc.jsonValue());
  return fc.tuple(fc.noBias(place), odd).map(([at, value]) => {
    let count = 0;
    JSON.parse(json, (_key, each) => (count++, each));
    let left = at(count);
    const changed = JSON.parse(json, (_key, each) => (left-- === 0 ? value : each));
    return Buffer.from(JSON.stringify(changed)).toString('latin1');
  });
}
