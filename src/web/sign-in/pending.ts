import { z } from 'zod';
import { HOUR } from '../../common/dates';
import { LANGUAGES } from '../../common/markets';
import { SOCIAL_PROVIDERS } from '../../common/security';
import type { Visit } from '../core/visit';

const JOIN_LIFETIME = HOUR;

const provider = z.enum(SOCIAL_PROVIDERS);
const intent = z.object({ r: z.string(), type: z.string(), ref: z.string() }).partial();

const pendingSchema = z
  .object({
    /** A sign-up that waits for its activation. */
    signUp: z.object({ email: z.string(), browserKey: z.string(), r: z.string().optional() }),
    /** A round trip to Google or Facebook. */
    trip: z.object({
      provider,
      state: z.string(),
      verifier: z.string(),
      language: z.enum(LANGUAGES),
      intent,
    }),
    /** A social identity that waits for the owner of the account with its address. */
    join: z.object({ provider, subject: z.string(), email: z.string(), since: z.number() }),
  })
  .partial();

export type Pending = z.infer<typeof pendingSchema>;

export function pendingOf({ session, shop }: Visit): Pending {
  const { join, ...rest } = pendingSchema.safeParse(session.content.pending).data ?? {};
  return join && shop.clock.now() - join.since < JOIN_LIFETIME ? { ...rest, join } : rest;
}

export async function keepPending(visit: Visit, changes: Pending): Promise<void> {
  await visit.session.change({ pending: { ...pendingOf(visit), ...changes } });
}
