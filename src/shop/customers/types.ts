import type { Instant } from '../../common/dates';
import type { Right } from '../../common/rights';
import type { Role } from '../../common/roles';
import type { SocialProvider } from '../../common/security';

/** Who is signed in. */
export interface Account {
  id: number;
  email: string;
  firstName: string;
  lastName: string;
  roles: Role[];
  /** In the back office; a customer has none. */
  rights: Right[];
  /** Staff whose rights wait until they set it up. */
  lacksSecondFactor?: boolean;
  /** The key of the price list that staff have given it. */
  priceGroup?: string;
}

export interface Credentials {
  id: number;
  email: string;
  password_hash: string | null;
  /** Of the secret that the browser which signed up holds, until the activation. */
  sign_up_key_hash: string | null;
  activated_at: Instant | null;
}

export interface RoleRequest {
  accountId: number;
  email: string;
  role: Role;
  createdAt: Instant;
}

/** A person as Google or Facebook knows them. The subject never changes; their e-mail may. */
export interface SocialIdentity {
  provider: SocialProvider;
  subject: string;
}
