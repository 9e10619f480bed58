import { groupBy, isPresent, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { escapeHtml } from '../../common/text';
import type { Shop } from '../shop';
import { INHERITED_FIELDS, inherit } from './inheritance';
import { readParameters } from './product-detail-rows';
import { type Parameter, parametersOf } from './product-detail-variants';
import type { Offer } from './types';

/** What a product's page says besides the offer. What a variant leaves empty is its parent's. */
export interface ProductSheet {
  /** Sanitised HTML. */
  description: string;
  manufacturer: string;
  pictureFiles: string[];
  parameters: Parameter[];
}

function byProduct<Row extends { product_id: number }>(rows: Row[]): (offer: Offer) => Row[] {
  const groups = groupBy(rows, (row) => row.product_id);
  return ({ id, parentId }) =>
    [id, parentId].filter(isPresent).flatMap((each) => groups.get(each) ?? []);
}

/** By product id. Three queries, however many offers there are. */
export async function loadProductSheets(
  shop: Shop,
  language: Language,
  offers: Offer[],
): Promise<Map<number, ProductSheet>> {
  const ids = unique(offers.flatMap(({ id, parentId }) => [id, parentId ?? id]));
  const textsOf = byProduct(
    await shop
      .db('product_texts')
      .join('products', 'id', 'product_id')
      .whereIn('product_id', ids)
      .whereIn('language', [language, DEFAULT_LANGUAGE])
      .select('product_id', 'language', 'description', 'short_description', 'manufacturer'),
  );
  const picturesOf = byProduct(
    await shop
      .db('product_pictures')
      .whereIn('product_id', ids)
      .orderBy(['product_id', 'position'])
      .select('product_id', 'file'),
  );
  const parameterRowsOf = byProduct(await readParameters(shop, language, ids));

  function sheetOf(offer: Offer): ProductSheet {
    const texts = textsOf(offer);
    const described = texts.filter((row) => row.description || row.short_description);
    const [own] = texts;
    const parent = texts.find((row) => row.product_id === offer.parentId);
    const inLanguage = described.filter((row) => row.language === language);
    const rows = inLanguage.length > 0 ? inLanguage : described;
    const full = rows.find((row) => row.description)?.description;
    return {
      description: full ?? escapeHtml(rows[0]?.short_description ?? ''),
      manufacturer: own ? inherit(INHERITED_FIELDS, own, parent).manufacturer : '',
      pictureFiles: unique(picturesOf(offer).map((row) => row.file)),
      parameters: parametersOf(offer, parameterRowsOf(offer)),
    };
  }
  return new Map(offers.map((offer) => [offer.id, sheetOf(offer)]));
}
