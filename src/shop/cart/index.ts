export {
  cartsSweepJob,
  deleteCart,
  emptyCart,
  findCart,
  findCartRow,
  sweepCarts,
  updateCart,
} from './carts';
export {
  type CodeCheck,
  applyCode,
  applyVoucher,
  chooseGift,
  chooseService,
  chooseShipping,
  dropGiftCard,
  keepDetails,
} from './change-choices';
export {
  type ItemChange,
  MOST_LINES,
  addToCart,
  mergeCarts,
  setCartQuantity,
  wasJustBegunWith,
} from './change-items';
export { verifyShippingChoice } from './choose-shipping';
export { setNamedQuantity } from './named-line';
export { noteRefusedOrder } from './notices';
export { type QuickOrder, addTypedRows } from './quick-order';
export {
  deliveryCountries,
  deliveryCountryOf,
  hasShortage,
  missingChoice,
  quoteCart,
} from './quote';
export { undoRemoval, undoableRemoval } from './removal';
export { type ReviewedCart, peekCart, reviewCart, settleCart, summarizeCart } from './review';
export type { Cart, CartNotice, Quote, QuoteLine, QuotedItem, Shopper } from './types';
export type { PriceSteps } from './types';
export { refuseAnyOffStep } from './quantity-rules';
