import { z } from 'zod';
import { email, optionalText } from '../common/fields';

export interface SocialProfile {
  subject: string;
  email?: string;
  /** The service vouches that the address is this person's today. */
  ownsEmail: boolean;
  firstName: string;
  lastName: string;
}

/** The secrets of one round trip, which the visitor's session keeps. */
export interface Handshake {
  redirectUri: string;
  state: string;
  verifier: string;
}

/** Both steps throw a `ServiceFailure` when the service is down or refuses. */
export interface SocialService {
  authorizationUrl(handshake: Handshake): Promise<string>;
  /** `answer` is the query with which the service sent the visitor back. */
  fetchProfile(handshake: Handshake, answer: URLSearchParams): Promise<SocialProfile>;
}

/** An odd name or address is left out; it does not stop the sign-in. */
export const profileEmail: z.ZodType<string | undefined> = email().optional().catch(undefined);
export const profileName = z.catch(optionalText(100), '');
