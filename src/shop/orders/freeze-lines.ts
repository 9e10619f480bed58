import { companyName } from '../../common/delivery';
import { indexBy } from '../../common/lists';
import { translator } from '../../platform/translations';
import type { Quote } from '../cart';
import { type Offer, loadOffers } from '../catalog';
import { promisedPoints } from '../pricing';
import type { Shop } from '../shop';
import type { NewOrderLine } from './types';

export const PLAIN_LINE = {
  product_id: null,
  code: '',
  quantity: 1,
  discount: 0,
  vat_rate: null,
  vat_class: null,
  is_download: false,
  seller_id: null,
  commissions: [],
  points: 0,
  euro_price: 0,
  parts: [],
  stock_use: [],
} satisfies Partial<NewOrderLine>;

function productColumns(
  offer: Offer,
  quantity: number,
  partOffers: Map<number, Offer>,
): Partial<NewOrderLine> {
  return {
    product_id: offer.id,
    code: offer.code,
    is_download: offer.type === 'attachment',
    seller_id: offer.sellerId,
    points: promisedPoints(offer.price.euros, quantity),
    euro_price: offer.price.euros,
    parts: offer.parts.map((part) => {
      const { name = '', code = '' } = partOffers.get(part.id) ?? {};
      return { ...part, name, code };
    }),
    stock_use: offer.stockUse.map((use) => ({ id: use.id, quantity: use.quantity })),
  };
}

/** The quote as lines that no later change of a product, a price or a rate can touch. */
export async function freezeLines(shop: Shop, quote: Quote): Promise<NewOrderLine[]> {
  const { priced, delivery, viewer } = quote;
  const t = translator(viewer.language);
  const partIds = quote.items.flatMap((item) => item.offer.parts.map((part) => part.id));
  const partOffers = indexBy(await loadOffers(shop, viewer, partIds), (offer) => offer.id);

  const lines = priced.lines.map((line): NewOrderLine => ({
    ...PLAIN_LINE,
    kind: line.kind,
    name: line.name,
    quantity: line.quantity,
    unit_price: line.unitPrice,
    discount: line.discount,
    vat_rate: line.vatRate,
    vat_class: line.vatClass,
    ...(line.offer && productColumns(line.offer, line.quantity, partOffers)),
  }));
  for (const share of priced.shippingShares) {
    lines.push({
      ...PLAIN_LINE,
      kind: 'shipping',
      name: t('orders.line.shipping', {
        company: delivery ? companyName(t, delivery.company, delivery.name) : '',
      }),
      unit_price: share.amount,
      discount: share.discount,
      vat_rate: share.vatRate,
      vat_class:
        priced.lines.find((line) => line.isGoods && line.vatRate === share.vatRate)?.vatClass ??
        null,
    });
  }
  if (priced.alignment !== 0) {
    lines.push({
      ...PLAIN_LINE,
      kind: 'alignment',
      name: t('orders.totals.alignment'),
      unit_price: priced.alignment,
    });
  }
  return lines;
}
