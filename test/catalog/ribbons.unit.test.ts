import { translateRibbon } from '../../src/shop/catalog/ribbons';

test.each([
  ['Novinka', 'en', 'New'],
  ['AKCIA', 'cs', 'Akce'],
  ['Výprodej', 'sk', 'Výpredaj'],
  ['Z našej dielne', 'de', 'Z našej dielne'],
] as const)('the ribbon "%s" reads in %s as "%s"', (ribbon, language, expected) => {
  expect(translateRibbon(ribbon, language)).toBe(expected);
});
