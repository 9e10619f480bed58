import { DAY } from '../../common/dates';
import type { Language } from '../../common/markets';
import { PATHS, withQuery } from '../../common/paths';
import { found, invalidFields } from '../../common/refusal';
import { STAFF_ROLES, hasAnyRole } from '../../common/roles';
import { SECURITY_PATHS } from '../../common/security';
import { endSessions } from '../../platform/sessions';
import { translator } from '../../platform/translations';
import { findActiveAccount, findCredentials, grantRole, revokeRole } from '../customers';
import { addActiveAccount, issueToken, revokeTokens } from '../sign-in';
import { type MailOutcome, publicUrl, trySending } from '../mail';
import { type Shop, transact } from '../shop';
import type { StaffRole } from './members';
import { removeSecondFactor } from './second-factor';

const INVITATION_LIFETIME = 3 * DAY;

async function isStaff(shop: Shop, accountId: number): Promise<boolean> {
  return hasAnyRole((await findActiveAccount(shop, accountId))?.roles ?? [], STAFF_ROLES);
}

async function requireStaff(shop: Shop, accountId: number): Promise<void> {
  found((await isStaff(shop, accountId)) || undefined);
}

/** A customer's account gets the role; any other address gets an account. Returns its id. */
export async function addStaff(shop: Shop, email: string, role: StaffRole): Promise<number> {
  return transact(shop, async (shop) => {
    const known = await findCredentials(shop, { email });
    if (!known?.activated_at) return addActiveAccount(shop, { email, roles: [role] });
    if (await isStaff(shop, known.id)) throw invalidFields({ email: 'admin-staff.isMember' });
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

export async function changeStaffRole(
  shop: Shop,
  accountId: number,
  role: StaffRole,
): Promise<void> {
  await transact(shop, async (shop) => {
    await requireStaff(shop, accountId);
    await revokeRole(shop, accountId, role === 'ROLE_ADMIN' ? 'ROLE_PACKER' : 'ROLE_ADMIN');
    await grantRole(shop, accountId, role);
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
