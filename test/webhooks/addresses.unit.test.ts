import { addressFault } from '../../src/shop/webhooks/receivers';

test('only the command may name an address that is private or not encrypted', () => {
  const faultOf = (address, mayBePrivate = false) =>
    addressFault(address, mayBePrivate)?.split('.').at(-1);
  const inner = [
    '127.0.0.1',
    '2130706433',
    '[::1]',
    '10.0.0.5',
    'localhost',
    'a.localhost.',
    'nas',
  ];
  for (const host of inner)
    expect([host, faultOf(`https://${host}/`)]).toEqual([host, 'notPublic']);
  expect(faultOf('http://sklad.example/')).toBe('notSecure');
  expect(faultOf('https://sklad.example/')).toBeUndefined();
  expect(faultOf('http://10.0.0.5/', true)).toBeUndefined();
  expect(faultOf('ftp://sklad.example/', true)).toBe('notWeb');
});
