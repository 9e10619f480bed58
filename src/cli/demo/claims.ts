import { buyerName } from '../../common/addresses';
import {
  decideCase,
  listWithdrawablePieces,
  submitClaim,
  submitWithdrawal,
} from '../../shop/claims';
import { lockOrder } from '../../shop/orders';
import type { Shop } from '../../shop/shop';

const FAULTY = 1;
const DAMAGED = 2;

async function addWithdrawal(shop: Shop, orderId: number): Promise<void> {
  const order = await lockOrder(shop, orderId);
  const [first] = await listWithdrawablePieces(shop, order);
  if (!first) return;
  await submitWithdrawal(shop, orderId, {
    key: 'demo',
    language: order.language,
    name: buyerName(order.billing_address),
    email: order.email,
    note: 'Odtieň sa mi nehodí k zvyšku projektu.',
    iban: '',
    quantities: { [first.id]: 1 },
  });
}

/** An open withdrawal, an open claim and a settled one, on the last orders delivered. */
export async function addAfterSales(shop: Shop): Promise<void> {
  const [returned, faulty, damaged] = await shop
    .db('orders')
    .where({ state: 'completed', language: 'sk' })
    .orderBy('delivered_at', 'desc')
    .limit(3)
    .pluck('id');
  if (!returned || !faulty || !damaged) throw new Error('The demo has too few delivered orders');
  const lastJob = await shop.db('jobs').max({ id: 'id' }).first<{ id: number | null }>();

  await addWithdrawal(shop, returned);
  const asked = { language: 'sk', remedy: 'replacement' } as const;
  await submitClaim(shop, faulty, {
    ...asked,
    type: FAULTY,
    note: 'Jeden kus má kaz v materiáli.',
  });
  const claim = await submitClaim(shop, damaged, {
    ...asked,
    type: DAMAGED,
    note: 'Balík prišiel premočený.',
  });
  await decideCase(shop, 'claims', claim.id, {
    outcome: 'replacement',
    answer: 'Mrzí nás to. Nový tovar posielame dnes.',
    quantities: {},
    restock: false,
  });

  // Made-up buyers get no mail.
  await shop
    .db('jobs')
    .where('id', '>', lastJob.id ?? 0)
    .delete();
}
