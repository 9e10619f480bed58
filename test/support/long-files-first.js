// A long file that started last would keep one core busy while the others stood idle.
import { readFileSync } from 'node:fs';
import Sequencer from '@jest/test-sequencer';

const BUILDS_OR_STARTS_A_SHOP = /\/(demo|make-demo|command)';/;

const isLong = ({ path }) => BUILDS_OR_STARTS_A_SHOP.test(readFileSync(path, 'utf8'));

export default class LongFilesFirst extends Sequencer {
  sort(tests) {
    const sorted = super.sort(tests);
    return [...sorted.filter(isLong), ...sorted.filter((test) => !isLong(test))];
  }
}
