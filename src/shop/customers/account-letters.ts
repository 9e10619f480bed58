import type { LetterBlock } from '../../common/letters';
import type { Language } from '../../common/markets';
import type { Translate } from '../../common/phrases';
import { translator } from '../../platform/translations';
import { publicUrl, queueLetter } from '../mail';
import type { Shop } from '../shop';

type Compose = (t: Translate, language: Language) => { heading: string; blocks: LetterBlock[] };

/** In the account's language, with a button to one of its pages. An erased account gets none. */
export async function mailAccount(
  shop: Shop,
  accountId: number,
  path: string,
  compose: Compose,
): Promise<void> {
  const account = await shop
    .db('accounts')
    .where({ id: accountId, erased_at: null })
    .first('email', 'language');
  if (!account) return;
  const { email, language } = account;
  const t = translator(language);
  const { heading, blocks } = compose(t, language);
  const url = publicUrl(shop, language, path);
  await queueLetter(shop, {
    to: email,
    language,
    subject: heading,
    heading,
    blocks: [...blocks, { kind: 'button', text: t('sellers.mail.open'), url }],
  });
}
