import { comgate } from './comgate';
import { gopay } from './gopay';
import { stripe } from './stripe';

/** In the order of the payment page. */
export const GATEWAYS = [comgate, gopay, stripe];

export {
  type Callback,
  ForgedCallback,
  type Gateway,
  type GatewayMethod,
  type GatewayOffer,
  type GatewayPayment,
  GatewayRefusal,
  type GatewayStatus,
  type ListedRefund,
  PAYMENT_HOURS,
  type PaymentRequest,
  type RefundRequest,
  type RefundStatus,
  callbackPath,
} from './gateway';
