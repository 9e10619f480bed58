import { splitHouseNumber } from '../../../src/providers/carriers/house-number';

test.each([
  ['Hlavná 12', 'Hlavná', '12', ''],
  ['Hlavná 1234/12A', 'Hlavná', '1234', '/12A'],
  ['Nám. 1. mája 7 b', 'Nám. 1. mája', '7', 'b'],
  ['29. augusta 15', '29. augusta', '15', ''],
  ['Hlavná12', 'Hlavná', '12', ''],
  ['215', 'Lúčky', '215', ''],
  ['Pod hradom', 'Pod hradom', '', ''],
])('the house number of "%s" is told from its street', (line, street, number, suffix) => {
  expect(splitHouseNumber(line, 'Lúčky')).toEqual({ street, number, suffix });
});
