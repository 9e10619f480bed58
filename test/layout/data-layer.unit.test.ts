import { withoutSecrets } from '../../islands/core/data-layer';

test.each([
  ['/sledovanie-zasielky/Zx81secret', '/sledovanie-zasielky'],
  ['/cs/payment/Zx81secret/card', '/cs/payment'],
  ['https://shop.test/pdf/Zx81secret', 'https://shop.test/pdf'],
  ['https://shop.test?token=secret', 'https://shop.test'],
  ['/obnovenie?token=secret#secret', '/obnovenie'],
  ['Failed "/api/purchase/secret" and (/moje/x/secret)', 'Failed "/api" and (/moje)'],
  ['/en/p/12/vlna?token=secret', '/en/p/12/vlna'],
  ['https://shop.test/assets/chunks/a.js', 'https://shop.test/assets/chunks/a.js'],
  ['Stuha 1/2/3, why?', 'Stuha 1/2/3, why?'],
])('analytics see %s as %s', (text, expected) => {
  expect(withoutSecrets(text)).toBe(expected);
});
