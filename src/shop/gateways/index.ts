export {
  type Attempt,
  attemptsStillOpen,
  attemptsUnderWay,
  isUnderWay,
  listAttempts,
  resumeChecks,
} from './attempts';
export { checkOrderAttempts, checkPaymentAt, receiveCallback } from './check-payment';
export { listGatewayChoices, openGateway } from './choices';
export {
  DEMO_GATEWAY_PATH,
  type DemoPayment,
  decideDemoPayment,
  demoPaymentById,
} from './demo-gateway';
export { gatewayJobs } from './jobs';
export { paymentPagePath, startPayment } from './start-payment';
export { sweepDemoPayments } from './sweep-demo';
