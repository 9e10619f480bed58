export { noteBuyersChoice } from './buyers-choices';
export { type Downloads, loadDownloads } from './downloads';
export { type GuidePurchase, findGuidePurchase } from './guide-purchase';
export { giftCardMailJob } from './gift-card-mail';
export { giftCardPdf } from './gift-card-pdf';
export { invoicePdf, isPaidInvoice, prepaidByGiftCard, taxNotes } from './invoice-pdf';
export { ordersDigestJob, ordersNoticeJob } from './new-order-notices';
export { deliveryFacts } from './order-facts';
export { ordersMailJob } from './order-mails/send';
export { proformaPdf, purchasePdf } from './purchase-pdf';
export { type Payee, writeStatementPdf } from './seller-statement';
export { type PdfFile, writeShopPdf } from './stationery';
export {
  type AwaitedPayment,
  type Transfer,
  amountToPay,
  awaitedPayment,
  awaitsProforma,
  hasProforma,
  transferOf,
  transferQrPng,
} from './transfer';
