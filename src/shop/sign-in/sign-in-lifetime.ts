import { DAY, HOUR, type Instant } from '../../common/dates';
import { STAFF_ROLES, hasAnyRole } from '../../common/roles';
import type { Shop } from '../shop';
import { findActiveAccount } from '../customers';

/** A customer's idle limit is the session's own lifetime. */
const LONGEST_SIGN_IN = 90 * DAY;

/** So that a form which was opened just before the end can still be saved. */
const TIME_TO_FINISH = HOUR;

export interface SignIn {
  accountId: number;
  signedInAt: Instant;
  seenAt: Instant;
}

/** `watched` is a live sign-in of staff, whose use must be noted for the idle limit. */
export type SignInStanding = 'live' | 'watched' | 'over';

export async function judgeSignIn(
  shop: Pick<Shop, 'db' | 'clock' | 'env'>,
  { accountId, signedInAt, seenAt }: SignIn,
  isSaving: boolean,
): Promise<SignInStanding> {
  const now = shop.clock.now();
  const age = now - signedInAt - (isSaving ? TIME_TO_FINISH : 0);
  if (age >= LONGEST_SIGN_IN) return 'over';
  const roles = (await findActiveAccount(shop, accountId))?.roles ?? [];
  if (!hasAnyRole(roles, STAFF_ROLES)) return 'live';
  const { staffIdleHours, staffSessionHours } = shop.env;
  const isOver = now - seenAt >= staffIdleHours * HOUR || age >= staffSessionHours * HOUR;
  return isOver ? 'over' : 'watched';
}
