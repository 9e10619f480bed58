import { addressLines, formatPostcode } from '../../common/addresses';
import { formatDate } from '../../common/dates';
import { PAYMENT, companyName, paymentName } from '../../common/delivery';
import { formatIban } from '../../common/iban';
import type { LetterAttachment, LetterBlock, LetterRow } from '../../common/letters';
import { type Minor, formatMoney } from '../../common/money';
import { trackerPath } from '../../common/paths';
import type { Translate } from '../../common/phrases';
import { found } from '../../common/refusal';
import { escapeHtml, slugify } from '../../common/text';
import { totalsOfOrder, totalsRows } from '../../common/totals';
import { translator } from '../../platform/translations';
import { publicUrl, sendLetter } from '../mail';
import { type Order, findAcceptedTerms, findOrder } from '../orders';
import { bankAccountFor } from '../shipping';
import type { Shop } from '../shop';

function goodsRows(t: Translate, order: Order): LetterRow[] {
  const money = (amount: Minor): string => formatMoney(amount, order.currency, order.language);
  const goods = order.lines
    .filter((line) => line.kind !== 'shipping' && line.kind !== 'alignment')
    .map((line) => ({
      label: `${line.quantity} × ${line.name}`,
      value: line.kind === 'gift' ? t('orders.gift') : money(line.unit_price * line.quantity),
    }));
  const totals = totalsRows(t, money, totalsOfOrder(order));
  return [
    ...goods,
    ...totals.map(({ label, value, isTotal }) => ({ label, value, strong: isTotal })),
  ];
}

function deliveryRows(t: Translate, order: Order): LetterRow[] {
  const point = order.pickup_point;
  const rows: [string, string | null][] = [
    [
      'deliveryMethod',
      order.company === null ? null : companyName(t, order.company, order.company_name),
    ],
    [
      'pickupPoint',
      point && `${point.name}\n${point.street}\n${formatPostcode(point.zip)} ${point.city}`,
    ],
    ['promisedDelivery', order.promised_delivery_day && formatDate(order.promised_delivery_day)],
    ['paymentMethod', paymentName(t, order.payment)],
    ['deliveryAddress', addressLines(order.delivery_address).join('\n')],
    ['billingAddress', addressLines(order.billing_address).join('\n')],
    ['note', order.note],
  ];
  return rows.flatMap(([key, value]) => (value ? [{ label: t(`orders.${key}`), value }] : []));
}

function transferBlocks(shop: Shop, t: Translate, order: Order): LetterBlock[] {
  const account = bankAccountFor(shop.settings, order.currency);
  if (order.payment !== PAYMENT.transfer || !account) return [];
  const rows = [
    { label: 'IBAN', value: formatIban(account.iban) },
    { label: 'SWIFT', value: account.swift },
    { label: t('orders.transfer.symbol'), value: String(order.number) },
    {
      label: t('orders.transfer.amount'),
      value: formatMoney(order.total, order.currency, order.language),
      strong: true,
    },
  ];
  return [
    { kind: 'subheading', text: t('orders.transfer.title') },
    { kind: 'rows', rows: rows.filter((row) => row.value) },
  ];
}

/** The law wants the terms on a durable medium, which a link to a page that can change is not. */
async function termsAttachments(shop: Shop, order: Order): Promise<LetterAttachment[]> {
  const terms = await findAcceptedTerms(shop, order);
  if (!terms) return [];
  const title = escapeHtml(terms.title);
  const content = `<!DOCTYPE html><meta charset="utf-8"><title>${title}</title><h1>${title}</h1>${terms.html}`;
  return [
    { filename: `${slugify(terms.title)}.html`, contentType: 'text/html; charset=utf-8', content },
  ];
}

export async function sendOrderConfirmation(
  shop: Shop,
  { orderId }: { orderId: number },
): Promise<void> {
  const order = found(await findOrder(shop, { id: orderId }));
  const { language, number } = order;
  const t = translator(language);
  const consent: LetterBlock[] = order.digital_consent
    ? [{ kind: 'note', text: t('orders.mail.digitalConsent') }]
    : [];
  await sendLetter(shop, {
    to: order.email,
    language,
    subject: t('orders.mail.subject', { number }),
    heading: t('orders.thanks'),
    blocks: [
      { kind: 'paragraph', text: t('orders.mail.intro', { number }) },
      {
        kind: 'button',
        text: t('orders.mail.track'),
        url: publicUrl(shop, language, trackerPath(order.reference)),
      },
      ...transferBlocks(shop, t, order),
      { kind: 'subheading', text: t('orders.items') },
      { kind: 'rows', rows: goodsRows(t, order) },
      { kind: 'subheading', text: t('orders.deliveryAndPayment') },
      { kind: 'rows', rows: deliveryRows(t, order) },
      ...consent,
    ],
    attachments: await termsAttachments(shop, order),
  });
}
