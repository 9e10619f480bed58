import { formatDate } from '../../common/dates';
import { formatIban } from '../../common/iban';
import type { Language } from '../../common/markets';
import { translator } from '../../platform/translations';
import { type Seller, loadStatement } from '../sellers';
import type { Shop } from '../shop';
import { type PdfFile, moneyWriter, writeShopPdf } from './stationery';

export type Payee = Pick<Seller, 'account_id' | 'name' | 'iban' | 'company_number'>;

/** The statement of a month, given as `YYYY-MM`. */
export async function writeStatementPdf(
  shop: Shop,
  payee: Payee,
  month: string,
  language: Language,
): Promise<PdfFile> {
  const t = translator(language);
  const money = moneyWriter(language, 'EUR');
  const { opening, lines, closing } = await loadStatement(shop, payee.account_id, month);
  const details = [
    payee.company_number && `${t('sellers.shop.companyNumber')}: ${payee.company_number}`,
    payee.iban && `IBAN: ${formatIban(payee.iban)}`,
  ].filter(Boolean);
  const rows = lines.map(({ at, amount, orderNumber }) => {
    const item = orderNumber
      ? `${t('sellers.sales.order')} ${orderNumber}`
      : t('sellers.statement.payout');
    return { cells: [item, formatDate(at), money(amount)] };
  });
  const head = [
    t('sellers.statement.item'),
    t('sellers.payouts.paidAt'),
    t('sellers.payouts.amount'),
  ];
  const party = { title: t('sellers.statement.payee'), address: [payee.name], details };
  const totals = [
    { label: t('sellers.statement.opening'), value: money(opening) },
    { label: t('sellers.statement.closing'), value: money(closing), isTotal: true },
  ];
  return writeShopPdf(shop, {
    language,
    title: `${t('sellers.statement.title')} ${month}`,
    createdAt: shop.clock.now(),
    blocks: [
      { kind: 'parties', parties: [party] },
      { kind: 'table', table: { head, rows } },
      { kind: 'totals', totals },
    ],
  });
}
