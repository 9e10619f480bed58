import { unique } from '../../common/lists';
import { type CatalogItem, NameList } from '../../formats/catalog';
import type { Findings } from '../../formats/faults';
import { MOST_RELATED } from '../catalog';

/** The code of the product to recommend. Undefined when the shop will not have it. */
export type FindRelated = (code: string) => string | undefined;

function withUsableRelated(
  item: CatalogItem,
  find: FindRelated,
  missing: NameList,
  findings: Findings,
): CatalogItem {
  if (!item.relatedCodes?.length) return item;
  const found = item.relatedCodes.flatMap((code) => {
    const related = find(code);
    if (related === undefined) missing.add(code);
    return related === undefined || related === item.code ? [] : related;
  });
  const codes = unique(found);
  if (codes.length > MOST_RELATED) findings.warn('manyRelated', { most: MOST_RELATED });
  return { ...item, relatedCodes: codes.slice(0, MOST_RELATED) };
}

/** Passes the batches on with the related products that can be had, and names the others at the end. */
export function* relateBatches(
  batches: Iterable<CatalogItem[]>,
  find: FindRelated,
  findings: Findings,
): Generator<CatalogItem[]> {
  const missing = new NameList();
  for (const batch of batches)
    yield batch.map((item) => withUsableRelated(item, find, missing, findings));
  missing.report(findings, 'missingRelated');
}
