import { formatDate } from '../../common/dates';
import type { LetterBlock } from '../../common/letters';
import { isPresent } from '../../common/lists';
import { LOYALTY_PATHS } from '../../common/loyalty';
import { formatMoney, sum } from '../../common/money';
import { conflict } from '../../common/refusal';
import { countRows } from '../../platform/database';
import { translator } from '../../platform/translations';
import { viewerOf } from '../catalog';
import { listSpentCards } from '../gift-cards';
import { publicUrl, queueLetter, subjectOf } from '../mail';
import { type Order, type OrderLine, amountDue, recordOrderEvent } from '../orders';
import { type Voucher, switchVouchersOff } from '../promotions';
import type { Shop } from '../shop';
import { describeCoupons, issueCoupon } from './coupons';
import type { Coupon, CouponOfferRow, KeptLine, SpentPieces } from './types';

function couponBlock({ language, currency }: Order, { voucher, benefit }: Coupon): LetterBlock {
  const t = translator(language);
  const facts = {
    minimum: benefit.minimum > 0 && formatMoney(benefit.minimum, currency, language),
    activateBy: voucher.expired_at && formatDate(voucher.expired_at),
    validTo: voucher.date_to && formatDate(voucher.date_to),
  };
  const rows = Object.entries(facts).flatMap(([key, value]) =>
    value ? [{ label: t(`loyalty.mail.${key}`), value }] : [],
  );
  return {
    kind: 'rows',
    rows: [{ label: benefit.title, value: voucher.code, strong: true }, ...rows],
  };
}

async function mailCoupons(shop: Shop, order: Order, ids: number[]): Promise<void> {
  const { language, number } = order;
  const t = translator(language);
  const vouchers = await shop.db('vouchers').whereIn('id', ids).orderBy('id').select();
  const coupons = await describeCoupons(shop, viewerOf(language), vouchers);
  const url = publicUrl(shop, language, LOYALTY_PATHS.coupons);
  const closing: LetterBlock[] =
    order.account_id === null
      ? [{ kind: 'note', text: t('loyalty.mail.bearer') }]
      : [
          { kind: 'button', text: t('loyalty.coupons.mine'), url },
          { kind: 'note', text: t('loyalty.mail.personal') },
        ];
  await queueLetter(shop, {
    to: order.email,
    language,
    ...subjectOf(language, 'loyalty.mail.subject', { number }),
    heading: t('loyalty.mail.heading'),
    blocks: [
      { kind: 'paragraph', text: t('loyalty.mail.intro') },
      ...coupons.map((coupon) => couponBlock(order, coupon)),
      ...closing,
    ],
  });
}

/** A parcel that came back, or an order left unpaid, cannot be refused. The history tells of it. */
async function guardSpent(shop: Shop, order: Order, { code }: Voucher): Promise<void> {
  if (order.paid_at !== null && order.fulfilment !== 'returned') {
    throw conflict('coupon_spent', { key: 'loyalty.errors.couponSpent', values: { code } });
  }
  await recordOrderEvent(shop, order.id, 'coupon_spent', { number: code });
}

/** Unused ones go first. A used one is switched off too, lest a cancelled order bring it back. */
async function withdraw(shop: Shop, order: Order, ids: number[], count: number): Promise<void> {
  const vouchers = await shop
    .db('vouchers')
    .whereIn('id', ids)
    .orderBy('id', 'desc')
    .forUpdate()
    .select();
  const leastUsed = vouchers.sort((a, b) => a.uses - b.uses).slice(0, count);
  for (const voucher of leastUsed) if (voucher.uses > 0) await guardSpent(shop, order, voucher);
  const chosen = leastUsed.map((voucher) => voucher.id);
  await switchVouchersOff(shop, chosen);
  await shop
    .db('bought_coupons')
    .whereIn('voucher_id', chosen)
    .update({ withdrawn_at: shop.clock.now() });
}

/** Returns the ids of the vouchers that it issued. */
async function settleOffer(
  shop: Shop,
  order: Order,
  offer: CouponOfferRow & { product_id: number },
  due: number,
): Promise<number[]> {
  const key = { order_id: order.id, offer_id: offer.id };
  const standing = await shop
    .db('bought_coupons')
    .where({ ...key, withdrawn_at: null })
    .pluck('voucher_id');
  if (standing.length > due) await withdraw(shop, order, standing, standing.length - due);
  const issued: number[] = [];
  while (amountDue(order) === 0 && standing.length + issued.length < due) {
    const voucherId = await issueCoupon(shop, offer, order.account_id);
    await shop
      .db('bought_coupons')
      .insert({ ...key, voucher_id: voucherId, product_id: offer.product_id });
    issued.push(voucherId);
  }
  return issued;
}

/** The products that one piece of the line holds: itself, and the parts of a set. */
function contentsOf(line: OrderLine): { id: number | null; quantity: number }[] {
  return [{ id: line.product_id, quantity: 1 }, ...line.parts];
}

function keptPieces(lines: KeptLine[], productId: number | null): number {
  const pieces = lines.flatMap(({ line, kept }) =>
    contentsOf(line)
      .filter(({ id }) => id === productId)
      .map(({ quantity }) => quantity * kept),
  );
  return sum(pieces);
}

/** Removes from `spent` what one piece of the line can hold, and says whether there was any. */
function takeOnePiece(spent: (number | null)[], line: OrderLine): boolean {
  const before = spent.length;
  for (const { id, quantity } of contentsOf(line)) {
    for (let taken = 0; taken < quantity && spent.includes(id); taken += 1) {
      spent.splice(spent.indexOf(id), 1);
    }
  }
  return spent.length < before;
}

/** The pieces whose coupon or gift card has been used, which cannot be withdrawn from. */
export async function listSpentPieces(shop: Shop, order: Order): Promise<SpentPieces[]> {
  const spent = await shop
    .db('bought_coupons as b')
    .join('vouchers as v', 'v.id', 'b.voucher_id')
    .where({ 'b.order_id': order.id, 'b.withdrawn_at': null })
    .where('v.uses', '>', 0)
    .pluck('b.product_id');
  const pieces: SpentPieces[] = await listSpentCards(shop, order);
  for (const line of order.lines) {
    let quantity = 0;
    // Each used coupon holds one piece only, also where two lines have its product.
    while (quantity < line.quantity && takeOnePiece(spent, line)) quantity += 1;
    if (quantity > 0) pieces.push({ id: line.id, name: line.name, quantity });
  }
  return pieces;
}

/** Also those that were switched off after the order, or have left it through a correction. */
function loadOrderedOffers({ db }: Shop, order: Order): Promise<CouponOfferRow[]> {
  const productIds = order.lines
    .flatMap(contentsOf)
    .map(({ id }) => id)
    .filter(isPresent);
  return db('coupon_offers')
    .where((ordered) =>
      ordered.whereIn('product_id', productIds).where('created_at', '<=', order.created_at),
    )
    .orWhereIn('id', db('bought_coupons').where({ order_id: order.id }).select('offer_id'))
    .orderBy('id')
    .select();
}

/** A reversed payment leaves these standing, or paying again would issue them a second time. */
function countSpent({ db }: Shop, order: Order, offer: CouponOfferRow): Promise<number> {
  return countRows(
    db('bought_coupons as b')
      .join('vouchers as v', 'v.id', 'b.voucher_id')
      .where({ 'b.order_id': order.id, 'b.offer_id': offer.id, 'b.withdrawn_at': null })
      .where('v.uses', '>', 0),
  );
}

/** With the order locked: one voucher for each piece that is paid and kept. */
export async function deliverCoupons(shop: Shop, order: Order, lines: KeptLine[]): Promise<void> {
  const sold = await shop
    .db('bought_coupons')
    .where({ order_id: order.id })
    .distinct()
    .select('offer_id', 'product_id');
  const issued: number[] = [];
  for (const offer of await loadOrderedOffers(shop, order)) {
    // The offer may have moved to another product since its coupons were issued.
    const productId = sold.find((row) => row.offer_id === offer.id)?.product_id ?? offer.product_id;
    if (productId === null) continue;
    const kept = keptPieces(lines, productId);
    const due =
      order.paid_at === null ? Math.min(kept, await countSpent(shop, order, offer)) : kept;
    issued.push(...(await settleOffer(shop, order, { ...offer, product_id: productId }, due)));
  }
  if (issued.length > 0) await mailCoupons(shop, order, issued);
}
