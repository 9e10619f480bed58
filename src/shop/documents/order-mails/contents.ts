import { formatDate } from '../../../common/dates';
import { COMPANY, PAYMENT } from '../../../common/delivery';
import { GIFT_CARD_SOURCE, isGiftCardLine } from '../../../common/gift-cards';
import { formatIban } from '../../../common/iban';
import type { LetterBlock } from '../../../common/letters';
import { type Minor, sum } from '../../../common/money';
import { trackedParcelsOf } from '../../dispatch';
import { awaitsCollection } from '../../orders';
import { lacksAccount } from '../../payments';
import { amountToPay } from '../transfer';
import {
  type MailKind,
  type OrderMail,
  actionBlocks,
  cashBlocks,
  deliveryBlocks,
  itemBlocks,
  paragraph,
  trackerBlock,
  transferBlocks,
  withdrawalBlock,
} from './blocks';

export interface MailContent {
  /** Under `orders.mail.`, with a `subject` and a `heading`. */
  key: string;
  blocks: LetterBlock[];
}

function placed(mail: OrderMail): MailContent {
  const blocks = [
    paragraph(mail, 'placed.intro'),
    ...actionBlocks(mail),
    ...itemBlocks(mail),
    ...deliveryBlocks(mail),
    withdrawalBlock(mail),
  ];
  if (mail.order.digital_consent) {
    blocks.push({ kind: 'note', text: mail.t('orders.mail.digitalConsent') });
  }
  return { key: 'placed', blocks };
}

/** The payment may have been reversed while the mail waited for its server. */
function paid(mail: OrderMail): MailContent | undefined {
  const { order, money } = mail;
  if (order.first_paid_at !== null && order.paid_at === null) return undefined;
  const blocks = [paragraph(mail, 'paid.intro', { amount: money(order.paid) })];
  if (order.company !== null && order.sent_at === null) blocks.push(paragraph(mail, 'paid.next'));
  if (order.lines.some((line) => line.is_download && !isGiftCardLine(line))) {
    blocks.push(paragraph(mail, 'paid.downloads'), trackerBlock(mail, 'button', 'paid.open'));
  } else {
    blocks.push(trackerBlock(mail, 'button'));
  }
  return { key: 'paid', blocks: [...blocks, ...itemBlocks(mail)] };
}

function parcelBlocks(mail: OrderMail): LetterBlock[] {
  const { order, t } = mail;
  const parcels = trackedParcelsOf(order);
  const total = parcels.length;
  const links = parcels.flatMap(({ url }, index): LetterBlock[] => {
    const text = t(`orders.parcel.${total > 1 ? 'trackOne' : 'track'}`, { position: index + 1 });
    return url ? [{ kind: total > 1 ? 'link' : 'button', text, url }] : [];
  });
  if (total <= 1) return [...links, trackerBlock(mail, links.length > 0 ? 'link' : 'button')];
  const sentences = [t('orders.parcel.several', { total })];
  if (order.cash_to_collect) sentences.push(t('orders.parcel.paidOnce'));
  return [{ kind: 'paragraph', text: sentences.join(' ') }, ...links, trackerBlock(mail, 'button')];
}

function sent(mail: OrderMail): MailContent {
  const key = mail.order.company === COMPANY.personalPickup ? 'ready' : 'sent';
  return {
    key,
    blocks: [
      paragraph(mail, `${key}.intro`),
      ...cashBlocks(mail),
      ...parcelBlocks(mail),
      ...(mail.order.payment === PAYMENT.invoice ? transferBlocks(mail) : []),
      ...deliveryBlocks(mail),
    ],
  };
}

function delivered(mail: OrderMail): MailContent {
  const blocks = [
    paragraph(mail, 'delivered.intro'),
    trackerBlock(mail, 'button'),
    withdrawalBlock(mail),
  ];
  return { key: 'delivered', blocks };
}

/** A gateway may have returned its part before the mail leaves, and that part still counts. */
function owedBack({ refund, refunds }: OrderMail): Minor {
  const owed = refunds.filter(
    ({ id, settled_at }) => settled_at === null || id >= (refund?.id ?? Infinity),
  );
  return sum(owed.map(({ amount }) => amount));
}

function cancelled(mail: OrderMail): MailContent {
  const owed = owedBack(mail);
  const key = owed > 0 ? 'cancelled.paid' : 'cancelled.unpaid';
  const blocks = [
    paragraph(mail, 'cancelled.intro'),
    paragraph(mail, key, { amount: mail.money(owed) }),
    trackerBlock(mail, 'link'),
    ...itemBlocks(mail),
  ];
  return { key: 'cancelled', blocks };
}

function refunded(mail: OrderMail): MailContent {
  const amount = mail.refund?.amount ?? mail.order.refunded;
  const way = mail.refund?.gateway === GIFT_CARD_SOURCE ? 'toGiftCard' : 'intro';
  const intro = paragraph(mail, `refunded.${way}`, { amount: mail.money(amount) });
  return { key: 'refunded', blocks: [intro, trackerBlock(mail, 'button')] };
}

/** The money may have come while the mail waited for its server. */
function reminder(mail: OrderMail): MailContent | undefined {
  const amount = amountToPay(mail.order);
  if (amount === 0) return undefined;
  const invoice = mail.documents.findLast(({ kind }) => kind === 'invoice');
  if (invoice?.due_on) {
    const values = { invoice: invoice.number, day: formatDate(invoice.due_on) };
    const intro = paragraph(mail, 'invoiceReminder.intro', {
      ...values,
      amount: mail.money(amount),
    });
    return { key: 'invoiceReminder', blocks: [intro, ...actionBlocks(mail)] };
  }
  const intro = paragraph(mail, 'reminder.intro', { amount: mail.money(amount) });
  return { key: 'reminder', blocks: [intro, ...actionBlocks(mail), ...itemBlocks(mail)] };
}

function corrected(mail: OrderMail): MailContent {
  const owed = mail.refund && owedBack(mail);
  const blocks = [
    paragraph(mail, 'corrected.intro'),
    ...(owed ? [paragraph(mail, 'corrected.refund', { amount: mail.money(owed) })] : []),
    ...actionBlocks(mail),
    ...itemBlocks(mail),
    ...deliveryBlocks(mail),
  ];
  return { key: 'corrected', blocks };
}

/** Staff may have typed the account while the mail waited for its server. */
function account(mail: OrderMail): MailContent | undefined {
  if (!mail.refund || !lacksAccount(mail.refund) || awaitsCollection(mail.order)) return undefined;
  const amount = mail.money(sum(mail.refunds.filter(lacksAccount).map((each) => each.amount)));
  const intro = paragraph(mail, 'account.intro', { amount });
  return { key: 'account', blocks: [intro, trackerBlock(mail, 'button', 'account.open')] };
}

function accountSaved(mail: OrderMail): MailContent | undefined {
  if (!mail.refund?.iban) return undefined;
  const intro = paragraph(mail, 'accountSaved.intro', { iban: formatIban(mail.refund.iban) });
  return { key: 'accountSaved', blocks: [intro, trackerBlock(mail, 'button')] };
}

function documents(mail: OrderMail): MailContent {
  const blocks = [paragraph(mail, 'documents.intro'), trackerBlock(mail, 'button')];
  return { key: 'documents', blocks };
}

function credited(mail: OrderMail): MailContent {
  const amount = amountToPay(mail.order);
  const key = amount > 0 ? 'credited.intro' : 'credited.settled';
  const intro = paragraph(mail, key, { amount: mail.money(amount) });
  return { key: 'credited', blocks: [intro, ...actionBlocks(mail)] };
}

export const MAIL_CONTENTS: Record<MailKind, (mail: OrderMail) => MailContent | undefined> = {
  documents,
  credited,
  placed,
  paid,
  sent,
  delivered,
  cancelled,
  refunded,
  reminder,
  corrected,
  account,
  account_saved: accountSaved,
};
