import { found } from '../../common/refusal';
import { SECURITY_PATHS } from '../../common/security';
import { translator } from '../../platform/translations';
import { publicUrl, queueLetter, subjectOf } from '../mail';
import type { Shop } from '../shop';

export type AccessChange = 'password' | 'factorOn' | 'factorOff';

/** Tells the account's owner, who may not be the one who made the change. */
export async function announceAccessChange(
  shop: Shop,
  accountId: number,
  change: AccessChange,
): Promise<void> {
  const { email, language } = found(
    await shop.db('accounts').where({ id: accountId }).first('email', 'language'),
  );
  const text = (part: string): string =>
    translator(language)(`sign-in.mail.changed.${part}`, { shop: shop.settings['shop.name'] });
  await queueLetter(shop, {
    to: email,
    language,
    ...subjectOf(language, `sign-in.mail.changed.${change}`),
    heading: text(change),
    blocks: [
      { kind: 'paragraph', text: text('advice') },
      {
        kind: 'button',
        text: translator(language)('sign-in.mail.recovery.button'),
        url: publicUrl(shop, language, SECURITY_PATHS.recovery),
      },
    ],
  });
  shop.log.info({ account: accountId, change }, 'access changed');
}
