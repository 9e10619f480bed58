import type { LetterBlock } from '../../common/letters';
import type { Language } from '../../common/markets';
import type { Translate } from '../../common/phrases';
import { translator } from '../../platform/translations';
import { loadProfile } from '../customers';
import { publicUrl, queueLetter } from '../mail';
import type { Shop } from '../shop';

type Compose = (t: Translate, language: Language) => { heading: string; blocks: LetterBlock[] };

/** In the seller's language, with a button to a page of their account. */
export async function mailSeller(
  shop: Shop,
  accountId: number,
  path: string,
  compose: Compose,
): Promise<void> {
  const { email, language } = await loadProfile(shop, accountId);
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

/** Tells of an approval or, with a reason, of a rejection. */
export function mailVerdict(
  shop: Shop,
  accountId: number,
  { path, name, reason }: { path: string; name: string; reason?: string },
): Promise<void> {
  return mailSeller(shop, accountId, path, (t) => ({
    heading: t(reason ? 'sellers.mail.rejected' : 'sellers.mail.approved', { name }),
    blocks: reason ? [{ kind: 'paragraph', text: t('sellers.reason', { reason }) }] : [],
  }));
}
