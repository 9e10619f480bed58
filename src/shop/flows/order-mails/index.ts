import { formatMoney } from '../../../common/money';
import { found } from '../../../common/refusal';
import { translator } from '../../../platform/translations';
import { sendLetter } from '../../mail';
import { findOrder } from '../../orders';
import type { Shop } from '../../shop';
import { qrAttachments, termsAttachments } from './attachments';
import type { OrderMail } from './blocks';
import { MAIL_CONTENTS, type OrderMailKind } from './contents';

export interface OrderMailJob {
  orderId: number;
  kind: OrderMailKind;
  refundId?: number;
}

/** Written from the order as it stands when the mail leaves, in the language it was placed in. */
export async function sendOrderMail(shop: Shop, job: OrderMailJob): Promise<void> {
  const order = found(await findOrder(shop, { id: job.orderId }));
  const { language, currency, number } = order;
  const t = translator(language);
  const money: OrderMail['money'] = (amount) => formatMoney(amount, currency, language);
  const mail = { shop, order, t, money };
  const content = MAIL_CONTENTS[job.kind](mail, order.refunded);
  if (!content) return;
  await sendLetter(shop, {
    to: order.email,
    language,
    subject: t(`orders.mail.${content.key}.subject`, { number }),
    heading: t(`orders.mail.${content.key}.heading`),
    blocks: content.blocks,
    attachments: [
      ...(job.kind === 'placed' ? await termsAttachments(mail) : []),
      ...(await qrAttachments(mail, content.blocks)),
    ],
  });
}
