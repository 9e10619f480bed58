import {
  failsCheckDigit,
  normalizeCompanyNumber,
  normalizeTaxNumber,
  normalizeVatNumber,
} from '../../src/common/company-numbers';

test.each([
  ['31 322 832', '31322832'],
  ['IČO: 31322832', '31322832'],
  ['151742', '00151742'],
  ['12', undefined],
  ['abc', undefined],
  ['00000000', undefined],
  ['313228321', undefined],
])('an IČO typed as "%s" is %s', (typed, number) => {
  expect(normalizeCompanyNumber(typed)).toBe(number);
});

test.each([
  ['2022 749 619', 'sk', '2022749619'],
  ['sk2022749619', 'sk', '2022749619'],
  ['DIČ 25123891', 'cz', 'CZ25123891'],
  ['cz 25123891', 'sk', 'CZ25123891'],
  ['25123891', 'sk', undefined],
  ['DE123456789', 'sk', undefined],
  ['x', 'sk', undefined],
] as const)('a DIČ typed as "%s" in %s is %s', (typed, country, number) => {
  expect(normalizeTaxNumber(typed, country)).toBe(number);
});

test.each([
  ['IČ DPH: sk 2022 749 619', 'sk', 'SK2022749619'],
  ['25123891', 'cz', 'CZ25123891'],
  ['ATU 12345678', 'sk', 'ATU12345678'],
  ['2022749619', 'sk', undefined],
  ['SK12', 'sk', undefined],
  ['nemam', 'sk', undefined],
  ['dedo', 'sk', undefined],
] as const)('a VAT number typed as "%s" in %s is %s', (typed, country, number) => {
  expect(normalizeVatNumber(typed, country)).toBe(number);
});

test('real numbers pass their check digit, and one mistyped digit fails it', () => {
  const real = ['31322832', '00151742', 'CZ25123891', '2022749619', 'SK2022749619', 'CZ699000001'];
  const mistyped = ['31322833', 'CZ25123892', '2022749618', 'SK2022749610'];
  expect([...real, ...mistyped].filter(failsCheckDigit)).toEqual(mistyped);
});
