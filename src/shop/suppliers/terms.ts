import { indexBy } from '../../common/lists';
import type { Shop } from '../shop';

/** In calendar days. */
export interface SupplierTerms {
  /** From ordering to receiving. */
  lead_days: number;
  /** How long a delivery is to last. */
  cover_days: number;
}

const USUAL_TERMS: SupplierTerms = { lead_days: 7, cover_days: 30 };

export async function loadSupplierTerms({ db }: Shop): Promise<(name: string) => SupplierTerms> {
  const rows = indexBy(await db('supplier_terms').select(), (row) => row.supplier);
  return (name) => {
    const { lead_days, cover_days } = rows.get(name) ?? USUAL_TERMS;
    return { lead_days, cover_days };
  };
}

export async function saveSupplierTerms(
  { db }: Shop,
  supplier: string,
  terms: SupplierTerms,
): Promise<void> {
  await db('supplier_terms')
    .insert({ supplier, ...terms })
    .onConflict('supplier')
    .merge();
}

/** Of two that are joined, the one that keeps its name keeps its terms. */
export async function moveSupplierTerms({ db }: Shop, former: string, name: string): Promise<void> {
  const terms = await db('supplier_terms').where({ supplier: former }).first();
  if (!terms) return;
  await db('supplier_terms')
    .insert({ ...terms, supplier: name })
    .onConflict('supplier')
    .ignore();
  await db('supplier_terms').where({ supplier: former }).delete();
}
