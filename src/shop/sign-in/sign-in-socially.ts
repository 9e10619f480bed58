import type { SocialProvider } from '../../common/security';
import type { SocialProfile } from '../../providers/social-sign-in';
import { type SignUp, startSignUp } from './sign-up';
import { findCredentials } from '../customers';
import { findIdentityHolder, joinIdentity } from './social-identities';
import { type Shop, transact } from '../shop';
import { addActiveAccount } from './activate-account';

export type SocialOutcome =
  | { kind: 'known'; accountId: number }
  | { kind: 'needs_owner' | 'needs_activation'; email: string }
  | { kind: 'no_email' };

/** Decides what a person whom Google or Facebook has recognised is to the shop. */
export async function admitSocialProfile(
  shop: Shop,
  provider: SocialProvider,
  profile: SocialProfile,
  context: Pick<SignUp, 'language' | 'browserKey' | 'type' | 'referralCode'>,
): Promise<SocialOutcome> {
  const { subject, email, firstName, lastName } = profile;
  const identity = { provider, subject };
  return transact(shop, async (shop): Promise<SocialOutcome> => {
    const holder = await findIdentityHolder(shop, identity);
    if (holder) return { kind: 'known', accountId: holder };
    if (!email) return { kind: 'no_email' };
    if ((await findCredentials(shop, { email }))?.activated_at)
      return { kind: 'needs_owner', email };

    const account = { ...context, email, firstName, lastName };
    if (!profile.ownsEmail) {
      await startSignUp(shop, { ...account, identity });
      return { kind: 'needs_activation', email };
    }
    const accountId = await addActiveAccount(shop, account);
    await joinIdentity(shop, accountId, identity);
    return { kind: 'known', accountId };
  });
}
