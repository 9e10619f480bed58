import { z } from 'zod';
import { invalidFields } from '../../common/refusal';
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from '../../common/security';
import { endSessions } from '../../platform/sessions';
import { type Shop, transact } from '../shop';
import { announceAccessChange } from './access-mails';
import { findCredentials } from '../customers';
import { isEasyToGuess } from './common-passwords';
import { revokeTokens } from './tokens';

/** OWASP's first choice for Argon2id. Node runs four at a time, so they take 76 MB at most. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

/** Unlike other texts, a password keeps its spaces. */
export function newPassword(): z.ZodType<string> {
  return z.string().min(SHORTEST_PASSWORD, 'sign-in.password.hint').max(LONGEST_PASSWORD);
}

export function typedPassword(): z.ZodType<string> {
  return z.string().min(1, 'fields.required').max(LONGEST_PASSWORD);
}

/** Slow on purpose, so call it before a transaction. Keyboards differ in how they compose `č`. */
export async function hashPassword(password: string): Promise<string> {
  const { hash, argon2id } = await import('argon2');
  return hash(password.normalize('NFKC'), { type: argon2id, ...COST });
}

/** For a password that a person chose, in a field named `password`. */
export async function hashChosenPassword(shop: Shop, password: string): Promise<string> {
  if (await isEasyToGuess(shop, password)) {
    throw invalidFields({ password: 'sign-in.password.common' });
  }
  return hashPassword(password);
}

/** Takes as long without a hash, so that the time does not tell which accounts exist. */
export async function isRightPassword(
  hash: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (!hash) {
    await hashPassword(password);
    return false;
  }
  const { verify } = await import('argon2');
  return verify(hash, password.normalize('NFKC'));
}

/** Ends all the account's sessions and mailed links. A first password needs no warning mail. */
export async function replacePassword(
  shop: Shop,
  accountId: number,
  passwordHash: string,
): Promise<void> {
  await transact(shop, async (shop) => {
    const former = await findCredentials(shop, { id: accountId });
    await shop.db('accounts').where({ id: accountId }).update({ password_hash: passwordHash });
    await revokeTokens(shop, accountId);
    await endSessions(shop, accountId);
    if (former?.password_hash) await announceAccessChange(shop, accountId, 'password');
  });
}
