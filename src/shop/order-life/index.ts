export { cancelOrder } from './cancel-order';
export { type OrderMailKind, changeOrder, queueOrderMail } from './change-order';
export { submitWithVatCheck } from './confirm-vat-number';
export { type Correction, correctOrder, goodsOf } from './correct-order';
export { dispatchOrder } from './dispatch-order';
export { giveRefundAccount } from './give-refund-account';
export { invoicesIssueJob, issueWaitingDocuments } from './issue-waiting-documents';
export { markDelivered } from './mark-delivered';
export { markPacked } from './mark-packed';
export { afterOrderChanged } from './order-changed';
export { findOffers } from './phone-order-goods';
export {
  type PhoneChoices,
  findPhoneCustomer,
  phoneViewer,
  placePhoneOrder,
  provePhoneVatNumber,
  quotePhoneOrder,
} from './phone-order';
export { placeOrder } from './place-order';
export {
  bookReceipt,
  flagMisfit,
  oweCreditedPart,
  recordPayment,
  recordTypedPayment,
} from './record-payment';
export { type OrderRefund, checkQuantities, refundOrder } from './refund-order';
export { refundSurplus } from './refund-surplus';
export { forgoCash, returnParcel } from './return-parcel';
export { settleRefund } from './settle-refund';
export { type Submission, findSubmitted, isPlacedBy } from './submit-cart';
export { invoicesRatesJob, updateExchangeRates } from './update-exchange-rates';
export { realignCash } from './realign-cash';
