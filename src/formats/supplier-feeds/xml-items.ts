/** Any XML as a table: an item is a row, and the paths of its elements are the columns. */
import { type Source, cleanText } from '../source';
import { type XmlElement, readXmlRecords } from '../xml';

const MOST_REPEATS = 5;
const LONGEST_LABEL = 60;
const VARIANT_LIST = /^(variants|varianty|combinations)$/i;

export interface FlatItem {
  line: number;
  values: Map<string, string>;
}

/** A parameter goes by its name, since its place differs from item to item. */
function labelOf({ attributes, children }: XmlElement): string | undefined {
  const named = children.length <= 3 && children.find(({ name }) => /^(param_)?name$/i.test(name));
  const label = attributes['name'] ?? (named ? cleanText(named.text) : undefined);
  return label && label.length <= LONGEST_LABEL ? label : undefined;
}

function addValues(values: Map<string, string>, element: XmlElement, path: string): void {
  for (const name in element.attributes)
    values.set(`${path}@${name}`, element.attributes[name] ?? '');
  const counts = new Map<string, number>();
  for (const child of element.children) {
    if (!path && isVariantList(child)) continue;
    const label = /param|propert|attribut|warehouse/i.test(child.name) && labelOf(child);
    const step = label ? `${child.name}[${label}]` : child.name;
    const count = (counts.get(step) ?? 0) + 1;
    counts.set(step, count);
    if (count > MOST_REPEATS) continue;
    const own = path + (count === 1 ? step : `${step}[${count}]`);
    if (child.children.length === 0) values.set(own, child.text);
    addValues(values, child, `${own}/`);
  }
}

function isVariantList({ name, children }: XmlElement): boolean {
  return VARIANT_LIST.test(name) && children.length > 0;
}

function flatten(element: XmlElement, inherited?: Map<string, string>): FlatItem {
  const values = new Map(inherited);
  addValues(values, element, '');
  return { line: element.line, values };
}

/** An item with variants gives a row for each, with the item's own values where it has none. */
export async function* readFlatItems(source: Source, name: string): AsyncGenerator<FlatItem> {
  for await (const element of readXmlRecords(source, name)) {
    const item = flatten(element);
    const variants = element.children.find(isVariantList)?.children;
    if (!variants) yield item;
    else for (const variant of variants) yield flatten(variant, item.values);
  }
}
