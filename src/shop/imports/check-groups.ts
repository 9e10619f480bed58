import { MOST_VARIANTS } from '../../common/variants';
import type { CatalogItem } from '../../formats/catalog';
import { rowCause } from '../../formats/faults';
import type { Check } from './catalog-check';
import { type ItemGroup, parentOfGroup } from './item-groups';
import type { Spool } from './spool';

/** Feeds often name a group after one of its items, whose code the parent then cannot have. */
function codeOfGroup(check: Check, key: string): string {
  const isItem = (code: string): boolean => {
    const known = check.known.get(code);
    const isSold = known && known.price !== null && !check.parentIds.has(known.id);
    return check.entries.has(code) || Boolean(isSold || known?.parent_id);
  };
  let code = key;
  while (isItem(code)) code += '-group';
  return code;
}

/** Adds a parent for each group, and returns their codes. One item alone needs no parent. */
export function addGroupParents(
  check: Check,
  groups: Map<string, ItemGroup>,
  products: Spool<CatalogItem>,
): Map<string, string> {
  const codes = new Map<string, string>();
  for (const [key, group] of groups) {
    const code = codeOfGroup(check, key);
    const isNew = !check.known.has(code);
    if (isNew && group.size === 1) continue;
    check.entries.set(code, {
      row: group.shared.row,
      parentCode: null,
      lacksPrice: false,
      isRefused: false,
    });
    products.add(parentOfGroup(group, code, isNew));
    codes.set(key, code);
  }
  return codes;
}

/** Refuses the rows that would give a product more variants than it may have. */
export function checkFamilySizes(check: Check): void {
  const sizes = new Map<string | number, number>();
  for (const { parent_id: id } of check.known.values())
    if (id) sizes.set(id, (sizes.get(id) ?? 0) + 1);
  for (const [code, entry] of check.entries) {
    const value = entry.parentCode ?? (entry.group && codeOfGroup(check, entry.group));
    if (!value || entry.isRefused) continue;
    const family = check.known.get(value)?.id ?? value;
    if (check.known.get(code)?.parent_id === family) continue;
    const size = (sizes.get(family) ?? 0) + 1;
    if (size <= MOST_VARIANTS) sizes.set(family, size);
    else
      check.refuse(entry, 'parent_code', rowCause('manyVariants', { value, most: MOST_VARIANTS }));
  }
}
