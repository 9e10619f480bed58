import { companyName } from '../../common/delivery';
import { indexBy } from '../../common/lists';
import { namedUnit } from '../../common/measures';
import { sum } from '../../common/money';
import type { Translate } from '../../common/phrases';
import { translator } from '../../platform/translations';
import type { Quote, QuoteLine } from '../cart';
import { type Offer, loadOffers } from '../catalog';
import { type PriceableLine, type PricedPurchase, promisedPoints } from '../pricing';
import type { Shop } from '../shop';
import { loadOfferPurchases } from '../suppliers';
import type { NewOrderLine } from './types';

export const PLAIN_LINE = {
  product_id: null,
  code: '',
  options: [],
  no_withdrawal: false,
  quantity: 1,
  sold_by: 'ks',
  discount: 0,
  staff_discount: 0,
  deal_id: null,
  deal_saving: 0,
  supplier: '',
  price_purchase: null,
  vat_rate: null,
  vat_class: null,
  is_download: false,
  seller_id: null,
  commissions: [],
  points: 0,
  euro_price: 0,
  breaks: null,
  parts: [],
  stock_use: [],
} satisfies Partial<NewOrderLine>;

function productColumns(
  offer: Offer,
  { quantity, options = [], isNoWithdrawal = false }: QuoteLine,
  partOffers: Map<number, Offer>,
): Partial<NewOrderLine> {
  const euros = offer.price.euros + sum(options.map((option) => option.euros));
  return {
    product_id: offer.id,
    code: offer.code,
    options,
    no_withdrawal: isNoWithdrawal,
    sold_by: offer.sold.unit,
    is_download: offer.type === 'attachment',
    seller_id: offer.sellerId,
    points: promisedPoints(euros, quantity),
    euro_price: euros,
    parts: offer.parts.map((part) => {
      const { name = '', code = '', sold } = partOffers.get(part.id) ?? {};
      return { ...part, name, code, ...namedUnit(sold?.unit) };
    }),
    stock_use: [...offer.stockUse, ...offer.backorderUse].map((use) => ({
      id: use.id,
      quantity: use.quantity,
    })),
  };
}

export function shippingLineName(t: Translate, company: number, ownName: string): string {
  return t('orders.line.shipping', { company: companyName(t, company, ownName) });
}

/** Adds the shipping, a line for each of the goods' rates, and the alignment of the total. */
export function withCharges(
  t: Translate,
  lines: NewOrderLine[],
  { shippingShares, alignment }: PricedPurchase<PriceableLine>,
  shippingName: string,
): NewOrderLine[] {
  const charges = shippingShares.map(({ amount, discount, vatRate }): NewOrderLine => {
    const taxedAlike = lines.find((line) => line.kind === 'goods' && line.vat_rate === vatRate);
    return {
      ...PLAIN_LINE,
      kind: 'shipping',
      name: shippingName,
      unit_price: amount,
      discount,
      vat_rate: vatRate,
      vat_class: taxedAlike?.vat_class ?? null,
    };
  });
  if (alignment !== 0) {
    const name = t('orders.totals.alignment');
    charges.push({ ...PLAIN_LINE, kind: 'alignment', name, unit_price: alignment });
  }
  return [...lines, ...charges];
}

/** The quote as lines that no later change of a product, a price or a rate can touch. */
export async function freezeLines(shop: Shop, quote: Quote): Promise<NewOrderLine[]> {
  const { priced, delivery, viewer } = quote;
  const t = translator(viewer.language);
  const partIds = quote.items.flatMap((item) => item.offer.parts.map((part) => part.id));
  const partOffers = indexBy(await loadOffers(shop, viewer, partIds), (offer) => offer.id);
  const purchases = await loadOfferPurchases(
    shop,
    quote.items.map((item) => item.offer),
  );

  const lines = priced.lines.map((line): NewOrderLine => ({
    ...PLAIN_LINE,
    kind: line.kind,
    name: line.name,
    quantity: line.quantity,
    unit_price: line.unitPrice,
    discount: line.discount,
    deal_id: line.dealId ?? null,
    deal_saving: line.dealSaving,
    ...(line.offer && purchases.get(line.offer.id)),
    vat_rate: line.vatRate,
    vat_class: line.vatClass,
    breaks: line.breaks ?? null,
    ...(line.offer && productColumns(line.offer, line, partOffers)),
    // What the card later buys is taxed, and earns the points.
    ...(line.offer?.isGiftCard && { vat_class: null, points: 0, euro_price: 0 }),
  }));
  const name = delivery ? shippingLineName(t, delivery.company, delivery.name) : '';
  return withCharges(t, lines, priced, name);
}
