export { chosenOptionJson } from './chosen-json';
export { checkOptions, chooseOptions, isExcludedFromWithdrawal, surchargeOf } from './choose';
export { type WantedLine, lineKey, orderLineKey, selectionKey, wantedLineOf } from './line-keys';
export {
  type ChoiceDraft,
  type ListedOption,
  type OptionDraft,
  type WholeOption,
  deleteOption,
  listOptions,
  loadOption,
  pageOptions,
  saveOption,
} from './edit-options';
