export { orderJobs } from './order-jobs';
export { paymentJobs } from './payment-jobs';
