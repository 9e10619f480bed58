export { readFio } from './fio';
export { openStatement } from './open-statement';
export { MOST_PAYOUT_ROWS, type PayoutRow, readPayoutList } from './payout-list';
export {
  type Movement,
  type Statement,
  type StatementFormat,
  unreadableStatement,
} from './statement';
export { bareSymbol } from './symbols';
