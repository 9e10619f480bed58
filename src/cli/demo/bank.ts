import { buyerName } from '../../common/addresses';
import { addDays, dayOf } from '../../common/dates';
import { PAYMENT } from '../../common/delivery';
import { sum } from '../../common/money';
import type { Movement } from '../../formats/statements';
import { takeMovements } from '../../shop/bank';
import type { OrderRow } from '../../shop/orders';
import type { Shop } from '../../shop/shop';
import type { DemoStep } from './demo';

const ACCOUNT = 'SK4900000000000000000019';
const PAID_TRANSFERS = 8;

type Credit = Partial<Movement> & Pick<Movement, 'amount'>;

function listOrders({ db }: Shop, where: Partial<OrderRow>): Promise<OrderRow[]> {
  return db('orders')
    .where({ currency: 'EUR', ...where })
    .orderBy('id', 'desc')
    .select();
}

function transferFor(order: OrderRow): Credit {
  return {
    day: dayOf(order.paid_at ?? order.created_at),
    amount: order.total,
    symbol: String(order.number),
    payer: buyerName(order.billing_address),
  };
}

/** A forgotten symbol, a carrier's payout and a gateway's: each is dealt with in its own way. */
async function planWaiting(shop: Shop): Promise<Credit[]> {
  const unpaid = { state: 'placed', payment_state: 'unpaid' } as const;
  const transfers = await listOrders(shop, { ...unpaid, payment: PAYMENT.transfer });
  const parcels = await listOrders(shop, {
    ...unpaid,
    payment: PAYMENT.cashOnDelivery,
    fulfilment: 'delivered',
  });
  const ofOneCarrier = parcels.filter(({ company }) => company === parcels[0]?.company);
  return [
    ...transfers
      .slice(0, 1)
      .map((order) => ({ ...transferFor(order), symbol: '', message: 'Za vlnu, ďakujem' })),
    {
      amount: sum(ofOneCarrier.map(({ total }) => total)),
      payer: 'Dopravca demo s. r. o.',
      message: 'Vyúčtovanie dobierok',
    },
    { amount: 41_260, payer: 'Platobná brána demo', message: 'Výplata platieb kartou' },
  ];
}

export const addBankLines: DemoStep = async (shop) => {
  const paid = await listOrders(shop, { payment: PAYMENT.transfer, payment_state: 'paid' });
  const credits = [...paid.slice(0, PAID_TRANSFERS).map(transferFor), ...(await planWaiting(shop))];
  const movements = credits.map((credit, index): Movement => ({
    day: addDays(dayOf(shop.clock.now()), -1),
    currency: 'EUR',
    symbol: '',
    payer: '',
    payerAccount: '',
    message: '',
    reference: `DEMO-${index + 1}`,
    isReversal: false,
    ...credit,
  }));
  const statement = { account: ACCOUNT, currency: 'EUR' as const, wholeDays: undefined, movements };
  const steps = takeMovements(shop, 'camt', [statement]);
  while (!(await steps.next()).done);
};
