import { z } from 'zod';
import type { PickRow } from '../../../../views/admin/orders/parts';
import {
  amount,
  asNumber,
  optional,
  optionalText,
  parseFields,
  quantity,
} from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { indexBy } from '../../../common/lists';
import { roundUpTo } from '../../../common/measures';
import { selectionOf, selectionValues } from '../../../common/options';
import { addQuantities } from '../../../common/quantities';
import { type Offer, type SetPart, type Viewer, loadOffers } from '../../../shop/catalog';
import {
  type WantedLine,
  checkOptions,
  chooseOptions,
  lineKey,
  orderLineKey,
} from '../../../shop/options';
import { findOffers } from '../../../shop/order-life';
import type { OrderLine, PricedItem } from '../../../shop/orders';
import type { Shop } from '../../../shop/shop';
import { hasSelection, readSelection } from '../../options/selection';

/** A row is named by its id. A product with options may have further rows: `12-2`, `12-3`. */
const QUANTITY_FIELD = /^quantity_((\d{1,9})(?:-\d{1,3})?)$/;
const MOST_LINES = 250;

interface Row {
  row: string;
  id: number;
}

function rowsOf(values: FormValues): Row[] {
  const rows = Object.keys(values).flatMap((name) => {
    const [, row, id] = QUANTITY_FIELD.exec(name) ?? [];
    return row ? [{ row, id: Number(id) }] : [];
  });
  return rows.slice(0, MOST_LINES);
}

function freeRow(id: number, taken: Row[]): Row {
  let row = String(id);
  for (let next = 2; taken.some((each) => each.row === row); next += 1) row = `${id}-${next}`;
  return { row, id };
}

/** The fields `quantity_{id}` that are above zero. */
export function readQuantities(values: FormValues): (SetPart & Row)[] {
  const rows = rowsOf(values);
  const fields = rows.map(({ row }) => [`quantity_${row}`, optional(quantity(0, 999))] as const);
  const parsed = parseFields(z.object(Object.fromEntries(fields)), values);
  return rows
    .map((each) => ({ ...each, quantity: parsed[`quantity_${each.row}`] ?? 0 }))
    .filter((item) => item.quantity > 0);
}

/** Zero for an empty field, and NaN for what is no number. */
export function typedQuantity(value: unknown): number {
  return Number(asNumber(value) ?? 0);
}

function heldAs(held: OrderLine[], line: Omit<WantedLine, 'quantity'>): OrderLine | undefined {
  return held.find((each) => each.kind === 'goods' && orderLineKey(each) === lineKey(line));
}

/** Rows with the same options are one line. Those that the order has are not judged again. */
export async function readGoods(
  shop: Shop,
  viewer: Viewer,
  values: FormValues,
  held: OrderLine[] = [],
): Promise<PricedItem[]> {
  const rows = readQuantities(values);
  const priceFields = rows.map(({ row }) => [`price_${row}`, optional(amount())] as const);
  const prices = parseFields(z.object(Object.fromEntries(priceFields)), values);
  const ids = rows.map(({ id }) => id);
  const offers = indexBy(await loadOffers(shop, viewer, ids), (offer) => offer.id);
  const lines = new Map<string, PricedItem>();
  for (const { row, id, quantity } of rows) {
    const line = { id, options: readSelection(values, row) };
    const offer = offers.get(id);
    if (offer && !heldAs(held, line)) checkOptions(offer, line.options, row);
    const earlier = lines.get(lineKey(line));
    const price = prices[`price_${row}`] ?? earlier?.price;
    const total = addQuantities(earlier?.quantity ?? 0, quantity);
    lines.set(lineKey(line), { ...line, quantity: total, ...(price !== undefined && { price }) });
  }
  return [...lines.values()];
}

/** An order's goods as a form's rows. */
export function goodsValues(lines: OrderLine[]): FormValues {
  const values: FormValues = {};
  for (const { kind, product_id, quantity, options } of lines) {
    if (kind !== 'goods' || !product_id) continue;
    const { row } = freeRow(product_id, rowsOf(values));
    Object.assign(values, selectionValues(selectionOf(options), row));
    values[`quantity_${row}`] = quantity;
  }
  return values;
}

export interface Picks {
  values: FormValues;
  rows: PickRow[];
  isNothingFound: boolean;
}

function pickRow(offer: Offer, row: string, values: FormValues, held: OrderLine[]): PickRow {
  const line = held.find(
    ({ product_id, options }) =>
      product_id === offer.id && hasSelection(values, row, selectionOf(options)),
  );
  const isOutdated = line && !chooseOptions(offer, selectionOf(line.options));
  return {
    ...offer,
    row,
    heldPrice: line?.unit_price,
    frozen: isOutdated ? line.options : undefined,
  };
}

/** The goods of a form, then what its `find` field matches. A single match is added at once. */
export async function loadPicks(
  shop: Shop,
  viewer: Viewer,
  typed: FormValues,
  held: OrderLine[] = [],
): Promise<Picks> {
  const text = optionalText().safeParse(typed.find).data;
  const found = text ? await findOffers(shop, viewer, text) : [];
  const values: FormValues = { ...typed, find: found.length > 0 ? '' : text };
  const shown = rowsOf(values).filter(({ row }) => typedQuantity(values[`quantity_${row}`]) !== 0);
  for (const { id, options, sold } of found) {
    // A product with options gets another row, since it may be wanted with other options.
    const { row } = freeRow(id, options.length > 0 ? rowsOf(typed) : []);
    if (!shown.some((each) => each.row === row)) shown.push({ row, id });
    const field = `quantity_${row}`;
    const oneMore = addQuantities(typedQuantity(values[field]) || 0, 1);
    if (found.length === 1) values[field] = roundUpTo(sold, oneMore);
  }
  const ids = shown.map(({ id }) => id);
  const offers = indexBy(await loadOffers(shop, viewer, ids), (offer) => offer.id);
  const rows = shown.flatMap(({ row, id }) => {
    const offer = offers.get(id);
    return offer ? [pickRow(offer, row, values, held)] : [];
  });
  return { values, rows, isNothingFound: Boolean(text) && found.length === 0 };
}
