/** A file that changes a product's row, but not its variants' rows, parts them from it. */
import { isPresent } from '../../common/lists';
import type { CatalogItem } from '../../formats/catalog';
import type { BatchStep } from './plan-batch';

type Followed = Pick<CatalogItem, 'name' | 'price' | 'vatRate'>;

/** Gives a function that takes each batch in turn, and tells whether it leaves a variant behind. */
export function watchForLeftVariants(): (steps: BatchStep[]) => boolean {
  const changes = new Map<string, Followed>();

  function noteChanges({ item, stored, plan }: BatchStep): void {
    if (!stored || !plan) return;
    const { texts, prices, fields } = plan.draft;
    const changed: Followed = {
      name: texts?.sk?.name,
      price: prices && item.price,
      vatRate: fields?.vat_class ? item.vatRate : undefined,
    };
    if (Object.values(changed).some(isPresent)) changes.set(stored.code, changed);
  }

  function isLeftBehind({ item, stored }: BatchStep): boolean {
    const parent = changes.get(stored?.parent_code ?? '');
    if (!stored || !parent) return false;
    const differs = (name: 'price' | 'vatRate'): boolean =>
      parent[name] !== undefined && item[name] !== undefined && item[name] !== parent[name];
    return (
      (!stored.texts.sk?.own_name && item.name?.startsWith(parent.name ?? '') === false) ||
      (stored.prices.length === 0 && differs('price')) ||
      (stored.vat_class === null && differs('vatRate'))
    );
  }

  return (steps) => {
    steps.filter((step) => !step.stored?.parent_id).forEach(noteChanges);
    return steps.some(isLeftBehind);
  };
}
