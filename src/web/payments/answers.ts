import { z } from 'zod';
import { GATEWAYS, callbackPath } from '../../providers/gateways';
import type { CallDescriptions } from '../api/description';
import { named, text } from '../api/shapes';

const CALLBACK = {
  summary: 'A gateway’s news of a payment, in the gateway’s own format',
  answer: 'text/plain',
} as const;

const CALLING_BY_GET = GATEWAYS.filter((gateway) => gateway.callsBackByGet);

export const PAYMENT_CALLS = {
  'GET /api/payment/gateway/:hash': {
    summary: 'The gateways that can pay what is due, each at `/payment/{hash}/{key}`',
    answer: z.array(named('Gateway', { key: text, name: text, image: text })),
  },
  'POST /api/payment/callback/:gateway': CALLBACK,
  ...Object.fromEntries(CALLING_BY_GET.map(({ name }) => [`GET ${callbackPath(name)}`, CALLBACK])),
} satisfies CallDescriptions;
