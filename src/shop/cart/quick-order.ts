import type { Phrase, PhraseValues } from '../../common/phrases';
import { UNIT_SYMBOLS } from '../../common/measures';
import { Refusal, invalid, invalidFields } from '../../common/refusal';
import { shorten } from '../../common/text';
import { type OrderRow, readOrderRows, readOrderedQuantity } from '../../formats/order-rows';
import type { Offer } from '../catalog';
import { type Shop, transact } from '../shop';
import { ensureCart, updateCart } from './carts';
import { type ItemChange, MOST_LINES, addOffer } from './change-items';
import { findByCodes } from './find-by-codes';
import type { Cart, Shopper } from './types';

const LONGEST_QUOTE = 60;

export interface RowOutcome {
  row: number;
  text: string;
  /** How much of the row went into the cart. */
  taken: number;
  /** Why that is not all. */
  cause?: Phrase | string;
}

export interface QuickOrder extends ItemChange {
  outcomes: RowOutcome[];
  /** The rows of which nothing was taken, as they came, to be corrected and sent again. */
  kept: string;
}

function refusedRow(name: string, values?: PhraseValues): Refusal {
  return invalid('row', { key: `cart.quick.${name}`, values });
}

async function addRow(
  shop: Shop,
  { viewer }: Shopper,
  cart: Cart,
  row: OrderRow,
  [offer, another]: Offer[],
): Promise<Pick<RowOutcome, 'taken' | 'cause'>> {
  const code = shorten(row.code, LONGEST_QUOTE);
  if (row.fault) throw refusedRow(row.fault);
  if (!offer) throw refusedRow('unknownCode', { code });
  if (another) throw refusedRow('sharedCode', { code });
  const { unit } = offer.sold;
  const quantity = readOrderedQuantity(row.quantity, unit);
  if (quantity === undefined) {
    const value = shorten(row.quantity, LONGEST_QUOTE);
    throw refusedRow('badQuantity', { value, unit: UNIT_SYMBOLS[unit] });
  }
  const { taken, warning } = await addOffer(shop, cart, offer, quantity, viewer.language);
  return { taken, cause: warning };
}

/** The cart's own words, unless they speak to a product page's form. */
function causeOf(error: unknown): Phrase | string {
  if (!(error instanceof Refusal)) throw error;
  if (error.code === 'options') return 'cart.quick.needsOptions';
  if (error.code === 'choose_variant') return 'cart.quick.needsVariant';
  return error.fields.quantity ?? error.phrase;
}

/** Adds each row that the cart accepts, whatever is wrong with the others. */
export async function addTypedRows(
  shop: Shop,
  shopper: Shopper,
  text: string,
): Promise<QuickOrder> {
  const { header, rows } = readOrderRows(text);
  if (rows.length === 0) throw invalidFields({ rows: 'cart.quick.empty' });
  if (rows.length > MOST_LINES)
    throw invalidFields({ rows: { key: 'cart.quick.tooMany', values: { most: MOST_LINES } } });
  const codes = rows.filter(({ fault }) => !fault).map(({ code }) => code);

  return transact(shop, async (shop) => {
    const offers = await findByCodes(shop, shopper.viewer, codes);
    const cart = await ensureCart(shop, shopper);
    const outcomes: RowOutcome[] = [];
    for (const row of rows) {
      const outcome = await addRow(shop, shopper, cart, row, offers.get(row.code) ?? []).catch(
        (error: unknown) => ({ taken: 0, cause: causeOf(error) }),
      );
      outcomes.push({ row: row.number, text: row.text, ...outcome });
    }
    await updateCart(shop, cart.id);
    const left = outcomes.filter(({ taken }) => taken === 0).map((outcome) => outcome.text);
    const kept = header && left.length > 0 ? [header, ...left] : left;
    return { cartId: cart.id, outcomes, kept: kept.join('\n') };
  });
}
