import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { named, text } from '../api/shapes';

export const PAYMENT_CALLS = {
  'GET /api/payment/gateway/:hash': {
    summary: 'The gateways that can pay what is due, each at `/payment/{hash}/{key}`',
    answer: z.array(named('Gateway', { key: text, name: text, image: text })),
  },
  'POST /api/payment/callback/:gateway': {
    summary: 'A gateway’s news of a payment, in the gateway’s own format',
    answer: 'text/plain',
  },
} satisfies CallDescriptions;
