export { ordersDeliverJob, paymentsChaseJob } from './order-deadlines';
