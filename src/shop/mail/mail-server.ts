import { hasPublicAddress } from '../../platform/environment';
import type { Shop } from '../shop';

export function smtpUrlOf({ env, settings }: Shop): string | undefined {
  return env.smtpUrl ?? (settings['mail.smtp_url'] || undefined);
}

/** Whoever tries a shop on their own computer reads its mail files. A real customer cannot. */
export function isMailWaiting(shop: Shop): boolean {
  return !smtpUrlOf(shop) && hasPublicAddress(shop.env);
}
