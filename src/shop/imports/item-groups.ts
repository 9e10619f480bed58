import type { CatalogItem } from '../../formats/catalog';

/** Items that a feed marks as belonging together, and what they have in common. */
export interface ItemGroup {
  size: number;
  shared: CatalogItem;
  firstName: string;
}

function commonWords(a: string, b: string): string {
  const [words, others] = [a.split(' '), b.split(' ')];
  const bare = (word = ''): string => word.replace(/[,;:]$/, '');
  const firstDifferent = words.findIndex((word, index) => bare(word) !== bare(others[index]));
  return firstDifferent < 0 ? a : words.slice(0, firstDifferent).join(' ');
}

export function joinGroup(groups: Map<string, ItemGroup>, key: string, item: CatalogItem): void {
  const group = groups.get(key);
  if (group) {
    group.size += 1;
    group.shared.name = commonWords(group.shared.name ?? '', item.name ?? '');
    if (group.shared.description !== item.description) group.shared.description = undefined;
    return;
  }
  const { row, name, description, categories, manufacturer, vatRate, currency } = item;
  const images = item.images?.slice(0, 1);
  const shared = {
    row,
    code: key,
    name,
    description,
    categories,
    manufacturer,
    vatRate,
    currency,
    images,
  };
  // A copy, because a string cut from the file keeps the whole part that it was cut from alive.
  const copy = structuredClone({ size: 1, shared, firstName: name ?? key });
  groups.set(copy.shared.code, copy);
}

const OPEN_BRACKET = /\([^)]*$|\[[^\]]*$/;
const LAST_SIGNS = /[\s,;:/|–—-]+$/;
const LAST_LABEL = /\s(veľkosť|velikost|ve[lľ]\.|farba|barva|rozmer|rozměr|size|colou?r)$/i;

/** The names part ways inside a bracket, or after a word that only announces their difference. */
function withoutStub(name: string): string {
  const stubs = [OPEN_BRACKET, LAST_SIGNS, LAST_LABEL, LAST_SIGNS];
  return stubs.reduce((rest, stub) => rest.replace(stub, ''), name);
}

/** A parent is named once, so that a later feed does not undo the owner's better name. */
export function parentOfGroup(group: ItemGroup, code: string, isNew: boolean): CatalogItem {
  const common = group.shared.name ?? '';
  const name = (common === group.firstName ? common : withoutStub(common)) || group.firstName;
  return { ...group.shared, code, name: isNew ? name : undefined };
}
