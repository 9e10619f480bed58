export { bicOf } from './bank-codes';
export { type QrPayment, paymentQrText } from './payment-text';
export { qrPng, qrSvg } from './pictures';
