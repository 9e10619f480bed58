import { FileRecord } from '../faults';
import { type Source, cleanText } from '../source';
import { type XmlElement, xmlOutline } from './index';

/** Where each field stands under an element, as `CURRENCY/CODE`. The first filled one counts. */
export type FieldPaths<Field extends string> = Partial<Record<Field, string[]>>;

/** The file is a list of this name, by itself or inside `SHOP`. */
export function isXmlList(source: Source, name: string): boolean {
  const [root, first] = xmlOutline(source);
  return root === name || (root === 'SHOP' && first === name);
}

export function elementsAt(element: XmlElement, path: string): XmlElement[] {
  let found = [element];
  for (const name of path.split('/'))
    found = found.flatMap(({ children }) => children.filter((child) => child.name === name));
  return found;
}

function textAt(element: XmlElement, path: string): string {
  let found: XmlElement | undefined = element;
  for (const name of path.split('/')) found = found?.children.find((child) => child.name === name);
  return found ? cleanText(found.text) : '';
}

/** Lets an element be read like a table's row. An empty element means that there is no value. */
export function recordOf<Field extends string>(
  element: XmlElement,
  paths: FieldPaths<Field>,
): FileRecord<Field> {
  return new FileRecord<Field>(
    element.line,
    (field) => paths[field]?.map((path) => textAt(element, path)).find(Boolean),
    (field) => paths[field]?.[0] ?? field,
  );
}
