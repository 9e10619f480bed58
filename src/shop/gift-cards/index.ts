export { isTouched, listSpentCards, settleBoughtCards } from './bought-cards';
export { listCardProductIds, sellGiftCard } from './card-products';
export {
  findCardByCode,
  findGiftCard,
  hasGiftCards,
  listBoughtCards,
  looksLikeCardCode,
  stateOfCard,
  tryCardCode,
} from './find-cards';
export { issueGiftCard, setCardBlocked } from './ledger';
export {
  type ListedCard,
  type ListedEntry,
  type Outstanding,
  listCardEntries,
  listGiftCards,
  sumOutstanding,
} from './list-cards';
export { balanceIn, planCardPayment, returnToGiftCard, spendGiftCard } from './spending';
export type { CardEntry, CardPayment, CardState, GiftCard } from './types';
