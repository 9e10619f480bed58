import { Secret, TOTP } from 'otpauth';
import { HOUR } from '../../common/dates';
import { conflict, invalidFields, tooMany } from '../../common/refusal';
import { type Allowance, returnAllowance, spendAllowance } from '../../platform/allowances';
import { randomToken, sha256 } from '../../platform/tokens';
import { announceAccessChange } from '../sign-in';
import { type Shop, transact } from '../shop';

const RECOVERY_CODES = 10;
/** 112 bits, which a plain hash keeps safe (ASVS 6.5.2). */
const CODE_LENGTH = 28;
const WRONG_CODES: Allowance = { name: 'second factor', times: 10, per: HOUR };
const WRONG = { code: 'sign-in.secondFactor.wrong' };

export interface SecondFactor {
  /** Base32, as authenticator apps take it. */
  secret: string;
  isConfirmed: boolean;
}

export async function findSecondFactor(
  { db }: Shop,
  accountId: number,
): Promise<SecondFactor | undefined> {
  const row = await db('second_factors')
    .where({ account_id: accountId })
    .first('secret', 'confirmed_at');
  return row && { secret: row.secret, isConfirmed: row.confirmed_at !== null };
}

/** What the QR code holds. A colon would split the label. */
export function authenticatorAddress(shop: Shop, email: string, secret: string): string {
  const issuer = shop.settings['shop.name'].replaceAll(':', ' ');
  return new TOTP({ issuer, label: email, secret }).toString();
}

/** Makes a secret, which counts only once a code has confirmed it. */
export async function beginSecondFactor({ db }: Shop, accountId: number): Promise<void> {
  await db('second_factors')
    .insert({ account_id: accountId, secret: new Secret().base32 })
    .onConflict('account_id')
    .ignore();
}

function plainCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toLowerCase();
}

async function spendAppCode(shop: Shop, accountId: number, code: string): Promise<boolean> {
  const factor = await findSecondFactor(shop, accountId);
  if (!factor) return false;
  const totp = new TOTP({ secret: factor.secret });
  const timestamp = shop.clock.now();
  const drift = totp.validate({ token: code, timestamp, window: 1 });
  if (drift === null) return false;
  const step = totp.counter({ timestamp }) + drift;
  const changed = await shop
    .db('second_factors')
    .where({ account_id: accountId })
    .where('last_step', '<', step)
    .update({ last_step: step });
  return changed > 0;
}

async function spendRecoveryCode({ db }: Shop, accountId: number, code: string): Promise<boolean> {
  return (
    (await db('recovery_codes')
      .where({ account_id: accountId, hash: sha256(code) })
      .delete()) > 0
  );
}

/** Uses up a code of the app or a recovery code. Call it outside a transaction: failures count. */
export async function spendCode(shop: Shop, accountId: number, typed: string): Promise<void> {
  const subject = String(accountId);
  if (!(await spendAllowance(shop, WRONG_CODES, subject)))
    throw tooMany('sign-in.secondFactor.tooMany');
  const code = plainCode(typed);
  const spend = /^\d{6}$/.test(code) ? spendAppCode : spendRecoveryCode;
  if (!(await spend(shop, accountId, code))) {
    shop.log.warn({ account: accountId }, 'wrong second factor');
    throw invalidFields(WRONG);
  }
  await returnAllowance(shop, WRONG_CODES, subject);
}

/** Switches it on, and returns the recovery codes. Only their hashes are kept. */
export async function confirmSecondFactor(
  shop: Shop,
  accountId: number,
  code: string,
): Promise<string[]> {
  await spendCode(shop, accountId, code);
  const codes = Array.from({ length: RECOVERY_CODES }, () => randomToken().slice(0, CODE_LENGTH));
  await transact(shop, async (shop) => {
    const { db, clock } = shop;
    const changed = await db('second_factors')
      .where({ account_id: accountId, confirmed_at: null })
      .update({ confirmed_at: clock.now() });
    if (changed === 0) throw conflict('already_on', 'admin-staff.factor.isOn');
    await db('recovery_codes').insert(
      codes.map((each) => ({ account_id: accountId, hash: sha256(each) })),
    );
    await announceAccessChange(shop, accountId, 'factorOn');
  });
  return codes.map((each) => each.replace(/(.{4})(?!$)/g, '$1-'));
}

export async function countRecoveryCodes({ db }: Shop, accountId: number): Promise<number> {
  return (await db('recovery_codes').where({ account_id: accountId }).pluck('hash')).length;
}

export async function removeSecondFactor(shop: Shop, accountId: number): Promise<void> {
  await transact(shop, async (shop) => {
    const factor = await findSecondFactor(shop, accountId);
    await shop.db('second_factors').where({ account_id: accountId }).delete();
    await shop.db('recovery_codes').where({ account_id: accountId }).delete();
    if (factor?.isConfirmed) await announceAccessChange(shop, accountId, 'factorOff');
  });
}
