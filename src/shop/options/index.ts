export { checkOptions, chooseOptions, isExcludedFromWithdrawal, surchargeOf } from './choose';
export { type WantedLine, lineKey, orderLineKey, selectionKey, wantedLineOf } from './line-keys';
