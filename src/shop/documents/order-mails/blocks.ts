import { addressLines } from '../../../common/addresses';
import { caseFormPath } from '../../../common/after-sales';
import { homeDeliveryOf } from '../../../common/destination';
import type { LetterBlock } from '../../../common/letters';
import { formatLine } from '../../../common/measures';
import type { Minor } from '../../../common/money';
import { nameWithOptions, namesWithoutWithdrawal } from '../../../common/options';
import { proformaPath, trackerPath } from '../../../common/paths';
import type { Translate } from '../../../common/phrases';
import { amountOf } from '../../../common/quantities';
import { totalsOfOrder, totalsRows } from '../../../common/totals';
import type { Invoice } from '../../invoices';
import { publicUrl } from '../../mail';
import type { Order } from '../../orders';
import type { Refund } from '../../payments';
import type { Shop } from '../../shop';
import type { OrderMailKind } from '../../order-life';
import {
  amountToPay,
  awaitedPayment,
  awaitsProforma,
  transferFacts,
  transferOf,
} from '../transfer';
import { deliveryFacts, labelFacts } from '../order-facts';
import { paymentPagePath } from '../../gateways';

export const QR_CID = 'payment-qr';

/** A `documents` mail brings those that were issued too late for the order's own mails. */
export type MailKind = OrderMailKind | 'documents' | 'credited';

/** What every part of a mail is written from. */
export interface OrderMail {
  shop: Shop;
  order: Order;
  /** The one that the mail is about, among all of the order's. */
  refund: Refund | undefined;
  refunds: Refund[];
  documents: Invoice[];
  t: Translate;
  money: (amount: Minor) => string;
}

export function paragraph({ t, order }: OrderMail, key: string, values = {}): LetterBlock {
  return { kind: 'paragraph', text: t(`orders.mail.${key}`, { number: order.number, ...values }) };
}

export function trackerBlock(
  { shop, order, t }: OrderMail,
  kind: 'button' | 'link',
  key = 'track',
): LetterBlock {
  const url = publicUrl(shop, order.language, trackerPath(order.reference));
  return { kind, text: t(`orders.mail.${key}`), url };
}

export function withdrawalBlock({ shop, order, t }: OrderMail): LetterBlock {
  const url = publicUrl(shop, order.language, caseFormPath('withdrawals', order));
  return { kind: 'link', text: t('claims.start.withdrawals'), url };
}

export function transferBlocks({ shop, order, t }: OrderMail): LetterBlock[] {
  const transfer = transferOf(shop, order);
  if (!transfer) return [];
  const facts = transferFacts(transfer, order.language);
  const alt = t('orders.transfer.qrAlt', { standard: transfer.standard });
  return [
    { kind: 'subheading', text: t('orders.transfer.title') },
    { kind: 'rows', rows: facts.map((fact) => ({ ...fact, strong: fact === facts.at(-1) })) },
    { kind: 'image', cid: QR_CID, alt, width: 200 },
  ];
}

function proformaBlocks({ shop, order, t }: OrderMail): LetterBlock[] {
  if (!awaitsProforma(order)) return [];
  const url = publicUrl(shop, order.language, proformaPath(order.reference));
  return [{ kind: 'link', text: t('documents.title.proforma', { number: order.number }), url }];
}

/** The way to pay what is open, and the way to the order. A mail has one button only. */
export function actionBlocks(mail: OrderMail): LetterBlock[] {
  const { shop, order, t, money } = mail;
  const amount = money(amountToPay(order));
  switch (awaitedPayment(order)) {
    case 'online': {
      const url = publicUrl(shop, order.language, paymentPagePath(order.reference));
      const text = t('orders.payment.pay', { amount });
      return [{ kind: 'button', text, url }, trackerBlock(mail, 'link')];
    }
    case 'transfer':
      return [trackerBlock(mail, 'button'), ...transferBlocks(mail), ...proformaBlocks(mail)];
    case 'on_invoice': {
      const text = t('credit.invoiceComing', { count: order.due_days ?? 0 });
      return [{ kind: 'paragraph', text }, trackerBlock(mail, 'button')];
    }
    case 'on_delivery':
      return [...cashBlocks(mail), trackerBlock(mail, 'button')];
    case undefined:
      return [trackerBlock(mail, 'button')];
  }
}

export function cashBlocks({ order, t, money }: OrderMail): LetterBlock[] {
  if (awaitedPayment(order) !== 'on_delivery') return [];
  const text = t('orders.payment.onDelivery', { amount: money(amountToPay(order)) });
  return [{ kind: 'paragraph', text }];
}

function exclusionBlocks(order: OrderMail['order'], t: OrderMail['t']): LetterBlock[] {
  const names = namesWithoutWithdrawal(order.lines);
  return names ? [{ kind: 'note', text: t('options.excluded', { names }) }] : [];
}

export function itemBlocks({ order, t, money }: OrderMail): LetterBlock[] {
  const goods = order.lines
    .filter((line) => line.kind !== 'shipping' && line.kind !== 'alignment')
    .map((line) => ({
      label: formatLine({ ...line, name: nameWithOptions(line) }, order.language),
      value:
        line.kind === 'gift' ? t('orders.gift') : money(amountOf(line.unit_price, line.quantity)),
    }));
  const totals = totalsRows(t, money, totalsOfOrder(order)).map(({ label, value, isTotal }) => ({
    label,
    value,
    strong: isTotal,
  }));
  return [
    { kind: 'subheading', text: t('orders.items') },
    { kind: 'rows', rows: goods },
    { kind: 'rows', rows: totals },
    ...exclusionBlocks(order, t),
  ];
}

export function deliveryBlocks({ order, t }: OrderMail): LetterBlock[] {
  const home = homeDeliveryOf(order);
  const addresses = labelFacts(t, {
    deliveryAddress: home && addressLines(home).join('\n'),
    billingAddress: addressLines(order.billing_address).join('\n'),
    note: order.note,
  });
  return [
    { kind: 'subheading', text: t('orders.deliveryAndPayment') },
    { kind: 'rows', rows: [...deliveryFacts(t, order), ...addresses] },
  ];
}
