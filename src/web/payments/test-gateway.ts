import { z } from 'zod';
import { TestGatewayPage } from '../../../views/payments/TestGatewayPage';
import {
  DEMO_GATEWAY_PATH,
  checkPaymentAt,
  decideDemoPayment,
  demoPaymentById,
} from '../../shop/gateways';
import { form } from '../core/form';
import { type Reply, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';

const PATH = `${DEMO_GATEWAY_PATH}/:id`;

/** A demo is often opened under another name than its base address. */
export function onThisHost({ shop }: Visit, url: string): string {
  const { baseUrl } = shop.env;
  return url.startsWith(`${baseUrl}/`) ? url.slice(baseUrl.length) : url;
}

async function testGatewayPage(visit: Visit): Promise<Reply> {
  const payment = await demoPaymentById(visit.shop, visit.params.id);
  if (payment.status !== 'open') return redirect(onThisHost(visit, payment.return_url));
  const meta = { title: visit.t('payments.gateway.test'), noIndex: true };
  return page(visit, TestGatewayPage, { payment, action: visit.href(visit.path) }, meta);
}

export const testGatewayRoutes: Route[] = [
  get(PATH, PUBLIC, testGatewayPage),
  ...form({
    access: 'public',
    runs: 'in-steps',
    schema: z.object({ outcome: z.enum(['paid', 'failed'], 'fields.choice') }),
    async act({ shop, params }, { outcome }) {
      const payment = await decideDemoPayment(shop, params.id, outcome);
      await checkPaymentAt(shop, 'test', payment.id);
      return payment;
    },
    page: { path: PATH, done: (visit, payment) => redirect(onThisHost(visit, payment.return_url)) },
  }),
];
