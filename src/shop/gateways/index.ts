export {
  type Attempt,
  attemptsStillOpen,
  attemptsUnderWay,
  isUnderWay,
  listAttempts,
  resumeChecks,
} from './attempts';
export {
  checkOrderAttempts,
  checkPaymentAt,
  gatewaysPollJob,
  receiveCallback,
} from './check-payment';
export { listGatewayChoices } from './choices';
export {
  DEMO_GATEWAY_PATH,
  type DemoPayment,
  decideDemoPayment,
  demoPaymentById,
  gatewaysSweepDemoJob,
} from './demo-gateway';
export { gatewaysCheckRefundsJob, gatewaysRefundJob } from './gateway-refund';
export { paymentPagePath, startPayment } from './start-payment';
