import type { Minor } from '../../common/money';
import type { VatClass } from '../../common/vat';
import type { Viewer } from '../catalog';
import { fromEuros } from '../pricing';
import type { Shop } from '../shop';
import { type Names, loadNamed, saveNamed } from './names';

export interface ServiceRow {
  id: number;
  active: boolean;
  /** A cart holds at most one service of each group. */
  group_key: string;
  price: Minor;
  price_czk: Minor | null;
  vat_class: VatClass;
  position: number;
}

/** An extra for the parcel, such as gift wrapping, priced in the viewer's currency. */
export interface Service {
  id: number;
  group: string;
  name: string;
  price: Minor;
  vatClass: VatClass;
}

export async function listServices(shop: Shop, viewer: Viewer): Promise<Service[]> {
  const rows = await loadNamed<ServiceRow>(shop, 'service', viewer.language);
  const priceOf = (row: ServiceRow): Minor =>
    (viewer.currency === 'CZK' ? row.price_czk : null) ??
    fromEuros(shop.settings, row.price, viewer.currency);
  return rows
    .filter((row) => row.active)
    .sort((a, b) => a.position - b.position)
    .map((row) => ({
      id: row.id,
      group: row.group_key,
      name: row.name,
      price: priceOf(row),
      vatClass: row.vat_class,
    }));
}

export interface ServiceDraft extends Partial<ServiceRow> {
  names: Names;
  group_key: string;
  price: Minor;
}

export function saveService(shop: Shop, { id, names, ...row }: ServiceDraft): Promise<number> {
  return saveNamed(shop, 'service', { id, names, row });
}
