import { groupBy, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import type { Minor } from '../../common/money';
import type { ProductOption, Surcharged } from '../../common/options';
import { fromEuros } from '../pricing';
import type { Shop } from '../shop';
import type { OfferRow } from './offer-rows';
import type { ListedViewer } from './price-lists';
import { netDisplayFor } from './prices';
import type { ByLanguage, Viewer } from './types';

/** What an option and a choice both store. */
export interface SurchargedRow {
  id: number;
  names: ByLanguage<string>;
  surcharge: Minor;
  surcharge_czk: Minor | null;
  position: number;
}

function forViewer({ settings }: Shop, viewer: Viewer, row: SurchargedRow): Surcharged {
  const own = viewer.currency === 'CZK' ? row.surcharge_czk : null;
  return {
    id: row.id,
    name: row.names[viewer.language] ?? row.names[DEFAULT_LANGUAGE] ?? '',
    surcharge: own ?? fromEuros(settings, row.surcharge, viewer.currency),
    euros: row.surcharge,
  };
}

function withNet(option: ProductOption, netOf: (amount: Minor) => Minor): ProductOption {
  const choices = option.choices.map((choice) => ({ ...choice, net: netOf(choice.surcharge) }));
  return { ...option, net: netOf(option.surcharge), choices };
}

/** By product id. A variant has its parent's, and a download none. Products without any cost no query. */
export async function loadOfferOptions(
  shop: Shop,
  viewer: ListedViewer,
  products: OfferRow[],
): Promise<Map<number, ProductOption[]>> {
  const having = products.filter((row) => row.an_option !== null && row.type !== 'attachment');
  if (having.length === 0) return new Map();
  const ownerOf = (row: OfferRow): number => row.parent_id ?? row.id;
  const rows = await shop
    .db('product_options as link')
    .join('options as o', 'o.id', 'link.option_id')
    .whereIn('link.product_id', unique(having.map(ownerOf)))
    .orderBy(['o.position', 'o.id'])
    .select('o.*', 'link.product_id');
  const choiceRows = await shop
    .db('option_choices')
    .whereIn('option_id', unique(rows.map((row) => row.id)))
    .orderBy(['position', 'id'])
    .select();
  const choices = groupBy(choiceRows, (choice) => choice.option_id);
  const byOwner = new Map<number, ProductOption[]>();
  for (const [ownerId, own] of groupBy(rows, (row) => row.product_id)) {
    const options = own.map((row) => ({
      ...forViewer(shop, viewer, row),
      isRequired: row.required,
      maxLength: row.max_length,
      choices: (choices.get(row.id) ?? []).map((choice) => forViewer(shop, viewer, choice)),
    }));
    byOwner.set(ownerId, options);
  }
  return new Map(
    having.map((row) => {
      const options = byOwner.get(ownerOf(row)) ?? [];
      const netOf = netDisplayFor(shop, viewer, row.vat_class);
      return [row.id, netOf ? options.map((option) => withNet(option, netOf)) : options];
    }),
  );
}
