import { DAY, type Instant } from '../../common/dates';
import type { Currency, Minor } from '../../common/money';
import { found } from '../../common/refusal';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import { randomToken } from '../../platform/tokens';
import { ForgedCallback, type Gateway } from '../../providers/gateways';
import { publicUrl } from '../mail';
import type { Shop } from '../shop';

export const DEMO_GATEWAY_PATH = '/payment/test';

/** What the pretend gateway keeps, as a real one would on its own side. */
export interface DemoPayment {
  id: string;
  title: string;
  amount: Minor;
  currency: Currency;
  status: 'open' | 'paid' | 'failed';
  return_url: string;
  expires_at: Instant;
}

/** A 404 outside a demo shop. */
export async function demoPaymentById(shop: Shop, id = ''): Promise<DemoPayment> {
  const isPossible = shop.settings['shop.demo'] && /^[0-9a-f]{32}$/.test(id);
  const query = shop.db('demo_payments').where({ id });
  const payment = found(isPossible ? await query.first() : undefined);
  const hasExpired = payment.status === 'open' && payment.expires_at <= shop.clock.now();
  return hasExpired ? { ...payment, status: 'failed' } : payment;
}

/** The first decision stands. */
export async function decideDemoPayment(
  shop: Shop,
  id: string | undefined,
  status: 'paid' | 'failed',
): Promise<DemoPayment> {
  const payment = await demoPaymentById(shop, id);
  if (payment.status === 'open')
    await shop.db('demo_payments').where({ id, status: 'open' }).update({ status });
  return demoPaymentById(shop, id);
}

export function demoGateway(shop: Shop): Gateway {
  return {
    isTest: true,
    canRepeatRefund: true,
    async create({ title, amount, currency, language, returnUrl, expiresAt }) {
      const id = randomToken();
      await shop.db('demo_payments').insert({
        id,
        title,
        amount,
        currency,
        status: 'open',
        return_url: returnUrl,
        expires_at: expiresAt,
      });
      return { externalId: id, url: publicUrl(shop, language, `${DEMO_GATEWAY_PATH}/${id}`) };
    },
    async status(externalId) {
      const { status, amount, currency } = await demoPaymentById(shop, externalId);
      return { externalId, status, amount, currency, isTest: true };
    },
    // Its page is a part of the shop and prompts it directly, so no call from outside is its own.
    readCallback: () => Promise.reject(new ForgedCallback()),
    refund: () => Promise.resolve('done'),
  };
}

const KEPT_FOR = 30 * DAY;

/** A paid one stays, for its refund. */
function sweepDemoPayments({ db, clock }: Shop): Promise<void> {
  return sweepRows(db, { table: 'demo_payments' }, (payments) =>
    payments.whereNot({ status: 'paid' }).where('expires_at', '<', clock.now() - KEPT_FOR),
  );
}

export const gatewaysSweepDemoJob = defineJob('gateways.sweepDemo', sweepDemoPayments, {
  every: DAY,
  slow: true,
});
