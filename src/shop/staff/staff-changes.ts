import { isDeepStrictEqual } from 'node:util';
import { DAY } from '../../common/dates';
import type { Language } from '../../common/markets';
import { PATHS, withQuery } from '../../common/paths';
import { found, invalidFields } from '../../common/refusal';
import type { SectionRight } from '../../common/rights';
import { type Role, STAFF_ROLES, hasAnyRole } from '../../common/roles';
import { SECURITY_PATHS } from '../../common/security';
import { endSessions } from '../../platform/sessions';
import { translator } from '../../platform/translations';
import {
  type Account,
  chooseRights,
  findActiveAccount,
  findCredentials,
  grantRole,
  revokeRole,
} from '../customers';
import { addActiveAccount, issueToken, revokeTokens } from '../sign-in';
import { type MailOutcome, publicUrl, trySending } from '../mail';
import { type Shop, transact } from '../shop';
import { removeSecondFactor } from './second-factor';

const INVITATION_LIFETIME = 3 * DAY;

export async function findStaffAccount(
  shop: Shop,
  accountId: number,
): Promise<Account | undefined> {
  const account = await findActiveAccount(shop, accountId);
  return account && hasAnyRole(account.roles, STAFF_ROLES) ? account : undefined;
}

async function requireStaff(shop: Shop, accountId: number): Promise<Account> {
  return found(await findStaffAccount(shop, accountId));
}

/** A customer's account gets the role; any other address gets an account. Returns its id. */
export async function addStaff(shop: Shop, email: string, role: Role): Promise<number> {
  return transact(shop, async (shop) => {
    const known = await findCredentials(shop, { email });
    if (!known?.activated_at) return addActiveAccount(shop, { email, roles: [role] });
    if (await findStaffAccount(shop, known.id))
      throw invalidFields({ email: 'admin-staff.isMember' });
    await grantRole(shop, known.id, role);
    return known.id;
  });
}

/** Sent at once, so that the admin learns whether it left and no queued job holds the token. */
export async function sendInvitation(
  shop: Shop,
  accountId: number,
  language: Language,
): Promise<MailOutcome> {
  await requireStaff(shop, accountId);
  const account = found(await findCredentials(shop, { id: accountId }));
  const token =
    !account.password_hash && (await issueToken(shop, accountId, 'recovery', INVITATION_LIFETIME));
  const path = token ? withQuery(SECURITY_PATHS.newPassword, { token }) : PATHS.admin;
  const text = (part: string): string =>
    translator(language)(`admin-staff.mail.${part}`, { shop: shop.settings['shop.name'] });
  return trySending(shop, {
    to: account.email,
    language,
    subject: text('subject'),
    heading: text('subject'),
    blocks: [
      { kind: 'paragraph', text: text(token ? 'newAccount' : 'ownAccount') },
      {
        kind: 'button',
        text: text(token ? 'setPassword' : 'open'),
        url: publicUrl(shop, language, path),
      },
    ],
  });
}

/** `chosen` counts only with `ROLE_STAFF`. False when nothing has changed. */
export async function changeStaffRole(
  shop: Shop,
  accountId: number,
  role: Role,
  chosen: readonly SectionRight[] = [],
): Promise<boolean> {
  return transact(shop, async (shop) => {
    const before = await requireStaff(shop, accountId);
    const others = STAFF_ROLES.filter((each) => each !== role && before.roles.includes(each));
    for (const other of others) await revokeRole(shop, accountId, other);
    await grantRole(shop, accountId, role);
    await chooseRights(shop, accountId, chosen);
    return !isDeepStrictEqual(before, await requireStaff(shop, accountId));
  });
}

/** The account stays, as a customer's. Its sessions and an unused invitation end. */
export async function removeStaff(shop: Shop, accountId: number): Promise<void> {
  await transact(shop, async (shop) => {
    await requireStaff(shop, accountId);
    for (const role of STAFF_ROLES) await revokeRole(shop, accountId, role);
    await removeSecondFactor(shop, accountId);
    await revokeTokens(shop, accountId);
    await endSessions(shop, accountId);
  });
}
