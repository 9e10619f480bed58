import { dayOf } from '../../common/dates';
import { giftCardsIn } from '../../common/gift-cards';
import { type Minor, formatMoney, inEuros, sum } from '../../common/money';
import type { Phrase } from '../../common/phrases';
import type { Invoice } from '../invoices';
import type { Shop } from '../shop';

/** SK-VAT § 16a: without VAT, in this calendar year and in the last. */
const OSS_LIMIT: Minor = 1_000_000;
const NEAR_LIMIT: Minor = 800_000;

export interface OssWarning {
  isPassed: boolean;
  phrase: Phrase;
}

type SalesAtRate = Pick<Invoice, 'currency' | 'exchange_rate'> & { net: number | string };

/** Crowns without a frozen rate, as a non-payer has them, count at the rate of the shop's prices. */
async function sumSalesAbroad({ db, settings }: Shop, year: number): Promise<Minor> {
  const abroad = db('invoices')
    // Word for word the condition of `invoices_abroad_index`.
    .whereRaw("delivery_address ->> 'country' <> 'sk'")
    .whereBetween('supplied_on', [`${year}-01-01`, `${year}-12-31`])
    .whereNot({ tax_regime: 'exempt' });
  // A gift card becomes a sale when it is spent.
  const withCards = await abroad
    .clone()
    .whereIn('order_id', db('gift_cards').select('order_id'))
    .select('currency', 'exchange_rate', 'lines');
  const cards = withCards.map((invoice) => ({ ...invoice, net: -giftCardsIn(invoice) }));
  const sales = await abroad
    .groupBy('currency', 'exchange_rate')
    .select<SalesAtRate[]>(
      'currency',
      'exchange_rate',
      db.raw('sum(total - vat - alignment) as net'),
    );
  return sum(
    [...sales, ...cards].map(({ currency, exchange_rate: rate, net }) =>
      inEuros(Number(net), currency === 'EUR' ? 1 : (rate ?? settings['prices.czk_rate'])),
    ),
  );
}

/** Nothing for a shop that is far from the limit, or already charges the buyer's country's VAT. */
export async function findOssWarning(shop: Shop): Promise<OssWarning | undefined> {
  if (shop.settings['vat.payer'] && shop.settings['vat.oss']) return undefined;
  const warn = (isPassed: boolean, year: number, sales: Minor): OssWarning => {
    const key = `admin-accounting.oss.${isPassed ? 'passed' : 'near'}`;
    return { isPassed, phrase: { key, values: { year, sales: formatMoney(sales, 'EUR', 'sk') } } };
  };
  const year = Number(dayOf(shop.clock.now()).slice(0, 4));
  const sales = await sumSalesAbroad(shop, year);
  if (sales > OSS_LIMIT) return warn(true, year, sales);
  const lastSales = await sumSalesAbroad(shop, year - 1);
  if (lastSales > OSS_LIMIT) return warn(true, year - 1, lastSales);
  return sales >= NEAR_LIMIT ? warn(false, year, sales) : undefined;
}
