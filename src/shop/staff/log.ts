import { shorten } from '../../common/text';
import type { Shop } from '../shop';

export interface StaffAction {
  /** A translation key, such as `admin-products.log.productSaved`. */
  action: string;
  /** The name or number of what was changed. Never a customer's personal data: use `loggedIds`. */
  subject?: string | number;
  /** What changed, such as `price: 4.90 → 3.90`. Never a secret. */
  detail?: string;
  /** Where the thing is in the back office. */
  path?: string;
  /** The API token that did it, in place of a person. */
  tokenId?: number;
}

/** For a subject or a detail. The log's page knows them for ids, and shows none. */
export function loggedIds(...ids: number[]): string {
  return ids.map((id) => `#${id}`).join(', ');
}

export async function logStaffAction(
  { db, clock }: Shop,
  staffId: number | null,
  entry: StaffAction,
): Promise<void> {
  await db('staff_log').insert({
    staff_id: staffId,
    token_id: entry.tokenId ?? null,
    action: entry.action,
    subject: shorten(String(entry.subject ?? ''), 200),
    detail: shorten(entry.detail ?? '', 2000),
    path: entry.path ?? '',
    created_at: clock.now(),
  });
}
