import { HOUR } from '../../common/dates';
import type { Country } from '../../common/markets';
import { conflict } from '../../common/refusal';
import type { VatProof } from '../../common/vat';
import { type Shopper, findCartRow, updateCart } from '../cart';
import type { Viewer } from '../catalog';
import { checkVatNumber } from '../companies';
import type { Buyer, Order } from '../orders';
import { type Shop, transact } from '../shop';
import { type Submission, submitCart } from './submit-cart';

/** Long enough to look at the net total and submit again without a second question to VIES. */
const PROOF_LIFETIME = HOUR;

/** SK-VAT § 43: the goods go to another member state, to a buyer registered for VAT there. */
export function mayBeExempt(
  { settings }: Shop,
  viewer: Viewer,
  deliveryCountry: Country,
  vatNumber: string,
): boolean {
  return (
    settings['vat.payer'] &&
    viewer.tier === 'wholesale' &&
    deliveryCountry === 'cz' &&
    vatNumber.startsWith('CZ')
  );
}

async function proofFor(
  shop: Shop,
  vatNumber: string,
  held: VatProof | null,
): Promise<VatProof | null> {
  const isFresh =
    held?.vatNumber === vatNumber && shop.clock.now() - held.checkedAt < PROOF_LIFETIME;
  return isFresh ? held : ((await checkVatNumber(shop, vatNumber)).proof ?? null);
}

async function confirmVatNumber(shop: Shop, shopper: Shopper, buyer: Buyer): Promise<void> {
  const cart = await findCartRow(shop, shopper);
  if (!cart) return;
  const { companyVat } = buyer.billing;
  const proof = mayBeExempt(shop, shopper.viewer, buyer.delivery.country, companyVat)
    ? await proofFor(shop, companyVat, cart.vat_proof)
    : null;
  if (proof !== cart.vat_proof) await updateCart(shop, cart.id, { vat_proof: proof });
}

/** Sets or clears the cart's proof, then submits it. A total that this changes is refused once. */
export async function submitWithVatCheck(
  shop: Shop,
  shopper: Shopper,
  buyer: Buyer,
  submission: Submission,
): Promise<Order> {
  await confirmVatNumber(shop, shopper, buyer);
  return transact(shop, async (shop) => {
    // Another tab may have had another number confirmed meanwhile.
    const proof = (await findCartRow(shop, shopper))?.vat_proof;
    if (proof && proof.vatNumber !== buyer.billing.companyVat)
      throw conflict('cart_changed', 'cart.errors.changed');
    return submitCart(shop, shopper, buyer, submission);
  });
}
