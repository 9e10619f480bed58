import { DAY } from '../../../common/dates';
import { formatMoney } from '../../../common/money';
import { found } from '../../../common/refusal';
import { defineJob } from '../../../platform/jobs';
import { translator } from '../../../platform/translations';
import { listInvoices, withInvoicedVat } from '../../invoices';
import { sendLetter, subjectOf } from '../../mail';
import { findOrder, mailWithinRation } from '../../orders';
import { listRefunds } from '../../payments';
import type { Shop } from '../../shop';
import {
  invoiceAttachments,
  invoicesOfMail,
  proformaAttachments,
  qrAttachments,
  termsAttachments,
} from './attachments';
import type { MailKind, OrderMail } from './blocks';
import { MAIL_CONTENTS } from './contents';

/** The others confirm the contract or its money, and are worth sending late. */
const PASSING_NEWS: MailKind[] = ['reminder', 'delivered'];

export interface OrderMailJob {
  orderId: number;
  kind: MailKind;
  refundId?: number;
  /** Of the documents that a `documents` or `credited` mail brings. */
  numbers?: string[];
}

/** Written from the order as it stands when the mail leaves, in the language it was placed in. */
async function sendOrderMail(shop: Shop, job: OrderMailJob): Promise<void> {
  const documents = await listInvoices(shop, [job.orderId]);
  const order = withInvoicedVat(found(await findOrder(shop, { id: job.orderId })), documents);
  // The buyer gave no address, or their account has been erased meanwhile.
  if (!order.email) return;
  const { language, currency, number } = order;
  const t = translator(language);
  const money: OrderMail['money'] = (amount) => formatMoney(amount, currency, language);
  const refunds = await listRefunds(shop, order.id);
  const refund = refunds.find(({ id }) => id === job.refundId);
  const mail = { shop, order, refund, refunds, documents, t, money };
  const content = MAIL_CONTENTS[job.kind](mail);
  if (!content) return;
  const invoices = await invoicesOfMail(mail, job.kind, job.numbers);
  const names = invoices.map((invoice) =>
    t(`documents.title.${invoice.kind}`, { number: invoice.number }),
  );
  if (names.length > 0) {
    const text = t('orders.mail.attached', { names: names.join(', ') });
    content.blocks.splice(1, 0, { kind: 'note', text });
  }
  const letter = {
    to: order.email,
    language,
    ...subjectOf(language, `orders.mail.${content.key}.subject`, {
      number,
      customer: order.delivery_address.firstName,
      total: money(order.total),
    }),
    heading: t(`orders.mail.${content.key}.heading`),
    blocks: content.blocks,
    attachments: [
      ...(job.kind === 'placed' ? await termsAttachments(mail) : []),
      ...(await invoiceAttachments(mail, invoices)),
      ...(await proformaAttachments(mail, job.kind)),
      ...(await qrAttachments(mail, content.blocks)),
    ],
  };
  const usefulFor = (PASSING_NEWS.includes(job.kind) ? 3 : 30) * DAY;
  const later = { job: 'orders.mail', payload: job, usefulFor } as const;
  await mailWithinRation(shop, order, () => sendLetter(shop, letter, later));
}

export const ordersMailJob = defineJob('orders.mail', sendOrderMail, { outward: true });
