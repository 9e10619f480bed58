import type { Minor } from './money';
import type { Translate } from './phrases';

export interface Totals {
  /** What three for two has taken off. The subtotal is without it. */
  dealSaving: Minor;
  subtotal: Minor;
  discount: Minor;
  /** The part of `discount` that is not the voucher's. */
  staffDiscount?: Minor;
  shipping: Minor;
  alignment: Minor;
  total: Minor;
  vat: Minor;
  voucherCode: string;
  paidByGiftCard: Minor;
  /** Whether shipping has a line: it is chosen, even if it costs nothing. */
  hasShipping: boolean;
}

export interface TotalsRow {
  label: string;
  value: string;
  isTotal?: boolean;
}

/** The total without VAT and without the alignment. */
export function netOf({
  total,
  vat,
  alignment,
}: Pick<Totals, 'total' | 'vat' | 'alignment'>): Minor {
  return total - vat - alignment;
}

/** The rows under a list of goods. The cart, the tracker and mails all show these. */
export function totalsRows(
  t: Translate,
  money: (amount: Minor) => string,
  totals: Totals,
): TotalsRow[] {
  const listed = totals.subtotal + totals.dealSaving;
  const rows: TotalsRow[] = [{ label: t('orders.totals.subtotal'), value: money(listed) }];
  if (totals.dealSaving > 0)
    rows.push({ label: t('orders.totals.deal'), value: money(-totals.dealSaving) });
  if (totals.hasShipping || totals.shipping > 0) {
    const value = totals.shipping > 0 ? money(totals.shipping) : t('orders.totals.free');
    rows.push({ label: t('orders.totals.shipping'), value });
  }
  const { staffDiscount = 0 } = totals;
  if (totals.discount > staffDiscount) {
    rows.push({
      label: t('orders.totals.voucher', { code: totals.voucherCode }),
      value: money(staffDiscount - totals.discount),
    });
  }
  if (staffDiscount > 0)
    rows.push({ label: t('orders.totals.discount'), value: money(-staffDiscount) });
  if (totals.alignment !== 0)
    rows.push({ label: t('orders.totals.alignment'), value: money(totals.alignment) });
  rows.push({ label: t('orders.totals.total'), value: money(totals.total), isTotal: true });
  if (totals.paidByGiftCard > 0) {
    rows.push({ label: t('gift-cards.totals.share'), value: money(totals.paidByGiftCard) });
  }
  if (totals.vat > 0) {
    rows.push({ label: t('orders.totals.net'), value: money(netOf(totals)) });
    rows.push({ label: t('orders.totals.vat'), value: money(totals.vat) });
  }
  return rows;
}

type OrderFigures = Omit<
  Totals,
  'dealSaving' | 'voucherCode' | 'paidByGiftCard' | 'hasShipping'
> & {
  gift_card_share: Minor;
  deal_saving: Minor;
  staff_discount: Minor;
  voucher_code: string;
  company: number | null;
};

export function totalsOfOrder(order: OrderFigures): Totals {
  return {
    ...order,
    dealSaving: order.deal_saving,
    staffDiscount: order.staff_discount,
    voucherCode: order.voucher_code,
    paidByGiftCard: order.gift_card_share,
    hasShipping: order.company !== null,
  };
}

interface QuoteFigures {
  priced: Omit<Totals, 'voucherCode' | 'paidByGiftCard' | 'hasShipping'>;
  voucher?: { voucher: { code: string } };
  giftCard?: { amount: Minor };
  delivery?: object;
  toPay: Minor;
}

/** With a gift card, what is left to pay comes last, next to the button that orders. */
export function quoteRows(
  t: Translate,
  money: (amount: Minor) => string,
  { priced, voucher, giftCard, delivery, toPay }: QuoteFigures,
): TotalsRow[] {
  const rows = totalsRows(t, money, {
    ...priced,
    voucherCode: voucher?.voucher.code ?? '',
    paidByGiftCard: 0,
    hasShipping: delivery !== undefined,
  });
  if (!giftCard) return rows;
  return [
    ...rows,
    { label: t('gift-cards.name'), value: money(0 - giftCard.amount) },
    { label: t('gift-cards.totals.toPay'), value: money(toPay), isTotal: true },
  ];
}
