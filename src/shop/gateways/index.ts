export { checkOrderAttempts, checkPaymentAt, receiveCallback } from './check-payment';
export { gatewayJobs } from './jobs';
export { paymentPagePath, startPayment } from './start-payment';
