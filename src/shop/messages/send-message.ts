import { z } from 'zod';
import { ACCOUNT_PATHS } from '../../common/account';
import { HOUR, MINUTE } from '../../common/dates';
import { longText, optionalText, parseFields } from '../../common/fields';
import type { LetterBlock } from '../../common/letters';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { tooMany } from '../../common/refusal';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import { translator } from '../../platform/translations';
import { loadProfile } from '../customers';
import { letterToOwner, publicUrl, queueLetter, subjectOf } from '../mail';
import { type Shop, transact } from '../shop';
import {
  type Message,
  type MessageText,
  type Sender,
  listMessages,
  markMessagesRead,
  storeMessage,
} from './conversation';

const FROM_ONE_ACCOUNT: Allowance = { name: 'message', times: 20, per: HOUR };
const REPEAT_WINDOW = 10 * MINUTE;

export const MESSAGE_FIELDS = z.object({
  subject: optionalText(120),
  text: longText(4000).refine(Boolean, 'customers.messages.emptyMessage'),
});

function blocksOf({ subject, text }: MessageText): LetterBlock[] {
  const paragraphs = text
    .split(/\n+/)
    .map((line): LetterBlock => ({ kind: 'paragraph', text: line }));
  return subject ? [{ kind: 'subheading', text: subject }, ...paragraphs] : paragraphs;
}

/** The stored message, if this one is the same form sent again. The lock makes two take turns. */
async function findRepeated(
  shop: Shop,
  accountId: number,
  sender: Sender,
  { subject, text }: MessageText,
): Promise<Message | undefined> {
  await shop.db('accounts').where({ id: accountId }).forUpdate().first('id');
  const [last] = (await listMessages(shop, accountId, { offset: 0, limit: 1 })).items;
  const isSame = last?.sender === sender && last.subject === subject && last.text === text;
  return isSame && shop.clock.now() - last.created_at < REPEAT_WINDOW ? last : undefined;
}

/** From the customer to the shop, whose owner gets it by mail too. */
export async function sendMessage(
  shop: Shop,
  accountId: number,
  { subject, text }: MessageText,
): Promise<Message> {
  if (!(await spendAllowance(shop, FROM_ONE_ACCOUNT, String(accountId)))) {
    throw tooMany('customers.messages.tooMany');
  }
  return transact(shop, async (shop) => {
    const repeated = await findRepeated(shop, accountId, 'customer', { subject, text });
    if (repeated) return repeated;
    const { email } = await loadProfile(shop, accountId);
    const t = translator(DEFAULT_LANGUAGE);
    const letter = letterToOwner(shop, {
      subject: t('customers.messages.mail.fromCustomer', { email }),
      blocks: blocksOf({ subject, text }),
      button: { text: t('admin-orders.notice.open'), path: `/admin/messages/${accountId}` },
    });
    await queueLetter(shop, letter);
    return storeMessage(shop, { account_id: accountId, sender: 'customer', subject, text });
  });
}

/** From staff to the customer, who gets it by mail too. What the customer wrote counts as read. */
export async function answerCustomer(
  shop: Shop,
  accountId: number,
  draft: { subject?: string; text: string },
  staffId?: number,
): Promise<Message> {
  const message = parseFields(MESSAGE_FIELDS, draft);
  return transact(shop, async (shop) => {
    const repeated = await findRepeated(shop, accountId, 'shop', message);
    if (repeated) return repeated;
    const { email, language } = await loadProfile(shop, accountId);
    const t = translator(language);
    const named = subjectOf(language, 'customers.messages.mail.fromShop', {
      shop: shop.settings['shop.name'],
    });
    const url = publicUrl(shop, language, ACCOUNT_PATHS.notifications);
    await queueLetter(shop, {
      to: email,
      language,
      ...named,
      heading: named.subject,
      blocks: [
        ...blocksOf(message),
        { kind: 'button', text: t('customers.messages.mail.open'), url },
      ],
    });
    await markMessagesRead(shop, accountId, 'customer');
    return storeMessage(shop, {
      ...message,
      account_id: accountId,
      sender: 'shop',
      staff_id: staffId,
    });
  });
}
