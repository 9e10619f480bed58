/** A sign-in that has its first proof and waits for the code. The session is not signed in yet. */
import { z } from 'zod';
import { MINUTE } from '../../common/dates';
import { sha256 } from '../../platform/tokens';
import { findCredentials } from '../../shop/customers';
import type { Visit } from '../core/visit';
import { pendingOf } from './pending';

export const SECOND_FACTOR_PATH = '/connect/overenie';
const LIFETIME = 10 * MINUTE;

const waitSchema = z.object({
  accountId: z.number(),
  target: z.string(),
  type: z.string().optional(),
  since: z.number(),
  passwordMark: z.string(),
});

type Wait = z.infer<typeof waitSchema>;

/** A new password ends the wait, as it ends sessions. */
async function passwordMarkOf({ shop }: Visit, id: number): Promise<string> {
  return sha256((await findCredentials(shop, { id }))?.password_hash ?? '');
}

export async function awaitCode(
  visit: Visit,
  entry: Omit<Wait, 'since' | 'passwordMark'>,
): Promise<void> {
  const { accountId, cartId, signedInAt } = visit.session.content;
  const passwordMark = await passwordMarkOf(visit, entry.accountId);
  const secondFactor: Wait = { ...entry, passwordMark, since: visit.shop.clock.now() };
  await visit.session.renew({
    accountId,
    cartId,
    signedInAt,
    pending: { ...pendingOf(visit), secondFactor },
  });
}

export async function findWait(visit: Visit): Promise<Wait | undefined> {
  const wait = waitSchema.safeParse(visit.session.content.pending?.secondFactor).data;
  if (!wait || visit.shop.clock.now() - wait.since > LIFETIME) return undefined;
  return wait.passwordMark === (await passwordMarkOf(visit, wait.accountId)) ? wait : undefined;
}
