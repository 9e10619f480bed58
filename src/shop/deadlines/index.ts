export { ordersDeliverJob, paymentsChaseJob } from './order-deadlines';
export { remindOfInvoice } from './reminders';
