import { mailAccount } from '../customers';
import type { Shop } from '../shop';

/** Tells of an approval or, with a reason, of a rejection. */
export function mailVerdict(
  shop: Shop,
  accountId: number,
  { path, name, reason }: { path: string; name: string; reason?: string },
): Promise<void> {
  return mailAccount(shop, accountId, path, (t) => ({
    heading: t(reason ? 'sellers.mail.rejected' : 'sellers.mail.approved', { name }),
    blocks: reason ? [{ kind: 'paragraph', text: t('sellers.reason', { reason }) }] : [],
  }));
}
