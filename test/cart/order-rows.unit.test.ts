import { readOrderRows, readOrderedQuantity } from '../../src/formats/order-rows';

const pairsOf = (text) =>
  readOrderRows(text).rows.map(
    ({ code, quantity, fault }) => fault ?? [code, readOrderedQuantity(quantity, 'm')],
  );

test.each([
  'LAN 1\t2,5',
  'LAN 1;2.5;;',
  'LAN 1 | 2,5 m',
  'LAN 1,2.5',
  'LAN 1 x 2,5',
  'LAN 1 ×2.5 m',
  'LAN 1, 2,5',
  '"LAN 1","2,5"',
  '  LAN\u00a01   2,500m ',
  '\tLAN 1\tPlátno 140 cm\t2,5\t',
  'LAN 1,"Plátno, biele",2.5',
  'Kód;Množstvo\r\n;\r\nLAN 1;2,5\r\n',
  'Počet\tCena\tEAN\tKód\n2,5\t8,90\t\tLAN 1',
  'Name,SKU,Price,Qty\nPlátno,LAN 1,8.90,2.5',
])('%j is two and a half metres of LAN 1', (text) => {
  expect(pairsOf(text)).toEqual([['LAN 1', 2.5]]);
});

test('a header counts under a title too, which is named like any row without a quantity', () => {
  expect(pairsOf('Objednávka\nKs;Kód\n3;120')).toEqual(['noQuantity', ['120', 3]]);
});

test('a row that could mean several things, or nothing, is not guessed at', () => {
  expect(pairsOf('A;2;8,90\nA\t\n8,58E+12\t2')).toEqual([
    'manyNumbers',
    'noQuantity',
    'shortenedEan',
  ]);
  expect(pairsOf('SKU,Price,Qty\nA,8,90,2\n,1,2')).toEqual(['manyNumbers', 'noCode']);
  const unreadable = ['1.000', '0', '-2', 'dva', '2 kg', '1e3'];
  expect(unreadable.filter((text) => readOrderedQuantity(text, 'ks'))).toEqual([]);
  expect(['2 ks', '2x', '2,00'].map((text) => readOrderedQuantity(text, 'ks'))).toEqual([2, 2, 2]);
});

test('a capital X belongs to the code', () => {
  expect(pairsOf('TRIKO X 2')).toEqual([['TRIKO X', 2]]);
});
