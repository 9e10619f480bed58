import { escapeHtml } from './text';

type XmlValue = string | number | undefined | XmlTree | Attributed;

/** Elements by name, in order. A list repeats its element, and `undefined` leaves it out. */
export interface XmlTree {
  [name: string]: XmlValue | XmlValue[];
}

type Attributes = Record<string, string>;

/** The content of an element that has attributes. */
export class Attributed {
  constructor(
    readonly attributes: Attributes,
    readonly content: string | number | XmlTree,
  ) {}
}

/** XML has no way to write most control characters. */
function escapeXml(text: string): string {
  return escapeHtml(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '));
}

/** For a root whose children are streamed. */
export function writeStartTag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([key, text]) => ` ${key}="${escapeXml(text)}"`);
  return `<${name}${pairs.join('')}>`;
}

function writeElement(name: string, value: XmlValue): string {
  if (value === undefined) return '';
  if (value instanceof Attributed) {
    const { attributes, content } = value;
    const inside = typeof content === 'object' ? writeXml(content) : escapeXml(String(content));
    return `${writeStartTag(name, attributes)}${inside}</${name}>`;
  }
  const inside = typeof value === 'object' ? writeXml(value) : escapeXml(String(value));
  return `<${name}>${inside}</${name}>`;
}

export function writeXml(tree: XmlTree): string {
  let xml = '';
  for (const [name, values] of Object.entries(tree)) {
    for (const value of Array.isArray(values) ? values : [values]) xml += writeElement(name, value);
  }
  return xml;
}
