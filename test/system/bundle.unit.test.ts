import { readFileSync } from 'node:fs';
import { groupBy } from '../../src/common/lists';

test('every package that is bundled into the command comes with the text of its licence', () => {
  const notices = readFileSync('dist/cli/LICENSES.md', 'utf8')
    .split(/^## (?=\S+ - \d)/m)
    .slice(1);
  const byPackage = groupBy(notices, (notice) => notice.split(' ')[0]);
  const bare = [...byPackage]
    .filter(([, ofVersions]) => !/copyright|permission|licen[cs]e/i.test(ofVersions.join()))
    .map(([name]) => name);
  expect([byPackage.has('express'), bare]).toEqual([true, []]);
});
