import { isBusiness } from '../../../common/accounting';
import type { LetterAttachment, LetterBlock } from '../../../common/letters';
import { escapeHtml, slugify } from '../../../common/text';
import type { Invoice } from '../../invoices';
import { findAcceptedTerms, listOrderEvents } from '../../orders';
import { invoicePdf } from '../invoice-pdf';
import { proformaPdf } from '../purchase-pdf';
import type { PdfFile } from '../stationery';
import { awaitsProforma, transferOf, transferQrPng } from '../transfer';
import { type MailKind, type OrderMail, QR_CID } from './blocks';

/** The law wants the terms on a durable medium, which a link to a page that can change is not. */
export async function termsAttachments({ shop, order }: OrderMail): Promise<LetterAttachment[]> {
  const terms = await findAcceptedTerms(shop, order);
  if (!terms) return [];
  const title = escapeHtml(terms.title);
  const content = `<!DOCTYPE html><meta charset="utf-8"><title>${title}</title><h1>${title}</h1>${terms.html}`;
  const filename = `${slugify(terms.title) || 'terms'}.html`;
  return [{ filename, contentType: 'text/html; charset=utf-8', content }];
}

/** The picture behind the mail's QR code, if it shows one. */
export async function qrAttachments(
  { shop, order }: OrderMail,
  blocks: LetterBlock[],
): Promise<LetterAttachment[]> {
  const transfer = transferOf(shop, order);
  if (!transfer || !blocks.some((block) => block.kind === 'image')) return [];
  const content = await transferQrPng(transfer);
  return [{ filename: `qr-${order.number}.png`, contentType: 'image/png', content, cid: QR_CID }];
}

/** The order's history has a credit note just before the refund that it causes. */
async function creditNoteNumber({ shop, order, refund }: OrderMail): Promise<unknown> {
  if (!refund || refund.reason === 'surplus') return undefined;
  const events = await listOrderEvents(shop, order.id);
  const owed = events.findIndex(
    ({ kind, details }) => kind === 'refund_due' && details.refundId === refund.id,
  );
  return events.slice(0, owed).findLast(({ kind }) => kind === 'credit_note')?.details.number;
}

export async function invoicesOfMail(
  mail: OrderMail,
  kind: MailKind,
  numbers: string[] = [],
): Promise<Invoice[]> {
  const { order, documents: all } = mail;
  const current = all.filter((each) => each.kind === 'invoice' && each.revision === order.revision);
  switch (kind) {
    case 'paid':
    case 'sent':
      return current;
    case 'reminder':
      return current.filter(({ due_on }) => due_on !== null);
    case 'documents':
    case 'credited':
      return all.filter(({ number }) => numbers.includes(number));
    case 'cancelled':
      return all.filter(({ reason }) => reason === 'cancellation' || reason === 'uncollected');
    case 'corrected':
      return [...all.filter(({ reason }) => reason === 'correction').slice(-1), ...current];
    case 'refunded': {
      const number = await creditNoteNumber(mail);
      return all.filter((each) => each.number === number);
    }
    default:
      return [];
  }
}

export async function invoiceAttachments(
  { shop, order }: OrderMail,
  invoices: Invoice[],
): Promise<LetterAttachment[]> {
  const files = await Promise.all(invoices.map((invoice) => invoicePdf(shop, invoice, order)));
  return files.map(attachmentOf);
}

/** A company pays by a document. Anyone else is only given its link. */
export async function proformaAttachments(
  { shop, order }: OrderMail,
  kind: MailKind,
): Promise<LetterAttachment[]> {
  const asksToPay = ['placed', 'corrected', 'reminder'].includes(kind) && awaitsProforma(order);
  if (!asksToPay || !isBusiness(order.billing_address)) return [];
  return [attachmentOf(await proformaPdf(shop, order))];
}

function attachmentOf({ name, type, body }: PdfFile): LetterAttachment {
  return { filename: name, contentType: type, content: body };
}
