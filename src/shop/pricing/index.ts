export { fromEuros, keptPoints, promisedPoints, scalePrice, toEuros } from './conversion';
export {
  ALIGNMENT_STEPS,
  type Discount,
  type PriceableLine,
  type PricedPurchase,
  type StaffDiscount,
  pricePurchase,
} from './price-purchase';
export {
  type PricedRefund,
  type RefundChoice,
  type RefundedLine,
  addedVatTotals,
  chooseEverything,
  lineWorth,
  priceRefund,
  quantityLeft,
  vatTotalsOf,
} from './price-refund';
export { HOME_COUNTRY, type Tax, chargedPrice, chargedVatRate, taxOf, vatWithin } from './tax';
export { findVatClass, vatRateOf } from './vat-rates';
export { shareDealSavings } from './three-for-two';
