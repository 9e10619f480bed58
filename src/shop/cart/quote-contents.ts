import { indexBy } from '../../common/lists';
import { type Minor, sum } from '../../common/money';
import { amountOf } from '../../common/quantities';
import { type Viewer, loadOffers } from '../catalog';
import {
  type WantedLine,
  chooseOptions,
  isExcludedFromWithdrawal,
  lineKey,
  surchargeOf,
} from '../options';
import { type Tax, chargedPrice, shareDealSavings } from '../pricing';
import {
  findVoucher,
  isGiftReached,
  judgeVoucher,
  listOfferedGifts,
  listServices,
} from '../promotions';
import type { Shop } from '../shop';
import { withBackorderWaits } from './backorder-waits';
import { refitLine } from './quantity-rules';
import { applyBreaks, withPriceNotes } from './quote-breaks';
import { findShortages } from './stock-check';
import type { Lapse, LoadedCart, Quote, QuotedItem } from './types';

/** What the parts of a quote share while it is put together. */
export interface Quoting extends LoadedCart {
  shop: Shop;
  viewer: Viewer;
  tax: Tax;
  lapses: Lapse[];
}

export type QuotedContents = Pick<Quote, 'items' | 'isShipped' | 'offeredServices' | 'services'> & {
  subtotal: Minor;
};

export async function loadLineOffers(
  shop: Shop,
  viewer: Viewer,
  lines: WantedLine[],
): Promise<LoadedCart['offers']> {
  const ids = lines.map((line) => line.id);
  return indexBy(await loadOffers(shop, viewer, ids), (offer) => offer.id);
}

function quoteItems({ shop, viewer, cart, offers, tax, lapses }: Quoting): QuotedItem[] {
  const lines = cart.items.flatMap((item) => {
    const offer = offers.get(item.id);
    const options = offer?.isPurchasable ? chooseOptions(offer, item.options) : undefined;
    if (!offer || !options) {
      const key = offer?.isPurchasable ? 'options.lapse' : 'cart.lapse.product';
      const message = { key, values: { name: offer?.name ?? '' } };
      lapses.push({ message, line: { ...item, quantity: 0 } });
      return [];
    }
    const refit = refitLine(offer, item.quantity, viewer.language);
    const quantity = refit?.quantity ?? item.quantity;
    if (refit) lapses.push({ message: refit.message, line: { ...item, quantity } });
    const isNoWithdrawal = isExcludedFromWithdrawal(offer, options);
    return [{ key: lineKey(item), offer, options, isNoWithdrawal, quantity }];
  });
  const shortages = findShortages(lines);
  return applyBreaks(withBackorderWaits(lines)).map((line, index) => ({
    ...line,
    unitPrice: chargedPrice(
      shop.settings,
      tax,
      line.offer.vatClass,
      line.offer.price.amount + surchargeOf(line.options),
    ),
    available: shortages[index] ?? null,
  }));
}

export async function quoteContents(quoting: Quoting): Promise<QuotedContents> {
  const { shop, viewer, cart, tax } = quoting;
  const items = quoteItems(quoting).map((item) => withPriceNotes(shop.settings, tax, item));
  const isShipped = items.length === 0 || items.some((item) => item.offer.type !== 'attachment');
  const hasParcel = isShipped && items.length > 0;
  const offeredServices = (hasParcel ? await listServices(shop, viewer) : []).map((service) => ({
    ...service,
    price: chargedPrice(shop.settings, tax, service.vatClass, service.price),
  }));
  const services = offeredServices.filter((service) => cart.service_ids.includes(service.id));
  const savings = shareDealSavings(items.map((item) => ({ ...item, dealId: item.offer.deal?.id })));
  const subtotal = sum([
    -sum(savings),
    ...items.map((item) => amountOf(item.unitPrice, item.quantity)),
    ...services.map(({ price }) => price),
  ]);
  return { items, isShipped, offeredServices, services, subtotal };
}

export async function quoteGift(
  { shop, viewer, cart, lapses }: Quoting,
  contents: QuotedContents,
): Promise<Pick<Quote, 'offeredGifts' | 'gift'>> {
  const offeredGifts = contents.isShipped ? await listOfferedGifts(shop, viewer) : [];
  const gift = offeredGifts.find(
    (each) => each.id === cart.gift_id && isGiftReached(each, contents.subtotal),
  );
  if (cart.gift_id !== null && !gift)
    lapses.push({ message: { key: 'cart.lapse.gift' }, cleared: { gift_id: null } });
  return { offeredGifts, gift };
}

export async function quoteVoucher(
  { shop, viewer, cart, lapses }: Quoting,
  contents: QuotedContents,
): Promise<Quote['voucher']> {
  if (cart.voucher_id === null) return undefined;
  const { applied, fault } = await judgeVoucher(shop, await findVoucher(shop, cart.voucher_id), {
    viewer,
    accountId: cart.account_id ?? undefined,
    offers: contents.items.map((item) => item.offer),
    subtotal: contents.subtotal,
    isShipped: contents.isShipped,
  });
  if (fault)
    lapses.push({
      message: { key: 'cart.lapse.voucher' },
      reason: fault,
      cleared: { voucher_id: null },
    });
  return applied;
}
