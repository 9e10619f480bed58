import { escapeHtml } from './text';

type XmlValue = string | number | undefined | XmlTree;

/** Elements by name, in order. A list repeats its element, and `undefined` leaves it out. */
export interface XmlTree {
  [name: string]: XmlValue | XmlValue[];
}

/** XML has no way to write most control characters. */
function escapeXml(text: string): string {
  return escapeHtml(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '));
}

function writeElement(name: string, value: XmlValue): string {
  if (value === undefined) return '';
  const inside = typeof value === 'object' ? writeXml(value) : escapeXml(String(value));
  return `<${name}>${inside}</${name}>`;
}

export function writeXml(tree: XmlTree): string {
  return Object.entries(tree)
    .flatMap(([name, values]) => [values].flat().map((value) => writeElement(name, value)))
    .join('');
}
