import { DAY, addDays, dayOf } from '../../common/dates';
import type { Language } from '../../common/markets';
import { conflict, tooMany } from '../../common/refusal';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import type { Claim, Remedy } from './types';
import { insertCase, listCases } from './register';
import { mailClaimReceipt } from './letters';
import { offeredClaimType } from './claim-types';
import { lockOrder } from '../orders';
import { type Shop, transact } from '../shop';

/** Slovak civil code § 623(4); Czech consumer protection act § 19(3). */
const CLAIM_DAYS = 30;
const CLAIMS: Allowance = { name: 'claims', times: 5, per: DAY };

export interface ClaimRequest {
  type: number;
  note: string;
  remedy?: Remedy;
  iban?: string;
  language: Language;
}

/** A request that repeats an open claim word for word is that claim. */
export async function submitClaim(
  shop: Shop,
  orderId: number,
  request: ClaimRequest,
): Promise<Claim> {
  const { note, language, remedy = null, iban = '' } = request;
  const type = await offeredClaimType(shop, language, request.type);
  return transact(shop, async (shop) => {
    const order = await lockOrder(shop, orderId);
    if (order.state === 'cancelled') throw conflict('cancelled', 'claims.cancelled');
    const same = (await listCases(shop, 'claims', [orderId]))
      .filter((each) => each.outcome === null && each.type_id === type.id)
      .find((each) => each.note === note && each.remedy === remedy && each.iban === iban);
    if (same) return same;
    if (!(await spendAllowance(shop, CLAIMS, String(orderId)))) throw tooMany('claims.tooMany');
    const now = shop.clock.now();
    const claim = await insertCase(shop, 'claims', {
      order_id: orderId,
      type_id: type.id,
      type_name: type.name,
      note,
      remedy,
      iban,
      language,
      created_at: now,
      deadline: addDays(dayOf(now), CLAIM_DAYS),
    });
    await mailClaimReceipt(shop, order, claim);
    return claim;
  });
}
