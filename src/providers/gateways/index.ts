export { comgateGateway } from './comgate';
export {
  type Callback,
  ForgedCallback,
  type Gateway,
  type GatewayMethod,
  type GatewayPayment,
  GatewayRefusal,
  type GatewayStatus,
  PAYMENT_HOURS,
  type PaymentRequest,
  type RefundRequest,
  type RefundStatus,
} from './gateway';
export { stripeGateway } from './stripe';
