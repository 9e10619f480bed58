import type { LetterAttachment, LetterBlock } from '../../../common/letters';
import { escapeHtml, slugify } from '../../../common/text';
import { findAcceptedTerms } from '../../orders';
import { transferOf, transferQrPng } from '../documents';
import { type OrderMail, QR_CID } from './blocks';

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
