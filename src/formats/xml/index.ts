import { SaxesParser } from 'saxes';
import { unreadableFile } from '../faults';
import { type Source, cleanText } from '../source';

const MOST_DEPTH = 32;
const MOST_RECORD_LENGTH = 5_000_000;
const MOST_COUNTED_NAMES = 500;

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string;
  /** With its prefix, for a file in which two elements differ by nothing else. */
  qualifiedName?: string;
  line: number;
  attributes: Record<string, string>;
  /** With the text of its descendants. */
  text: string;
  children: XmlElement[];
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** The names of the elements at the start of the file, the root first: enough to recognise it. */
export function xmlOutline(source: Source): string[] {
  if (source.shape !== 'xml') return [];
  const markup = source.head.replace(/<!--.*?(-->|$)|<!\[CDATA\[.*?(\]\]>|$)/gs, '');
  const names = [...markup.matchAll(/<([A-Za-z_][\w.:-]*)/g)].map(([, name = '']) => name);
  return [...new Set(names.map(localName))];
}

function strictParser(): SaxesParser {
  const parser = new SaxesParser();
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '');
    throw unreadableFile('xml', { row: parser.line, cause });
  });
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) throw unreadableFile('entities');
  });
  return parser;
}

/** Scripts often print an empty line before the declaration, which XML forbids. */
function declarationFirst(start: string): string {
  return start.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1');
}

function createParser(
  recordName: string,
  partName: string | undefined,
  emit: (record: XmlElement) => void,
): SaxesParser {
  const parser = strictParser();
  const open: XmlElement[] = [];
  let depth = 0;
  // What the open record holds apart from its parts, and where that was last measured.
  let [keptLength, measuredAt] = [0, 0];
  const isPart = (name: string): boolean => open.length === 1 && name === partName;
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };

  parser.on('opentag', (tag) => {
    depth += 1;
    if (depth > MOST_DEPTH) throw unreadableFile('deep', { row: parser.line, most: MOST_DEPTH });
    const name = localName(tag.name);
    if (open.length === 0 && name !== recordName) return;
    const element = {
      name,
      qualifiedName: tag.name,
      line: parser.line,
      attributes: tag.attributes,
      text: '',
      children: [],
    };
    if (open.length === 0) [keptLength, measuredAt] = [0, parser.position];
    else if (isPart(name)) keptLength += parser.position - measuredAt;
    else open.at(-1)?.children.push(element);
    if (keptLength > MOST_RECORD_LENGTH) throw unreadableFile('longRow', { row: parser.line });
    open.push(element);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    depth -= 1;
    const element = open.pop();
    if (!element) return;
    if (open.length > 0 && !isPart(element.name)) return addText(`${element.text} `);
    measuredAt = parser.position;
    emit(element);
  });
  return parser;
}

/**
 * Streams the elements of one name. Entities are never expanded, and nothing is fetched.
 * A record's children named `partName` come one by one before it, and are not kept in it.
 */
export async function* readXmlRecords(
  source: Source,
  recordName: string,
  partName?: string,
): AsyncGenerator<XmlElement> {
  const ready: XmlElement[] = [];
  const parser = createParser(recordName, partName, (record) => ready.push(record));
  let lengthInHand = 0;
  let isStart = true;
  for await (const text of source.text()) {
    parser.write(isStart ? declarationFirst(text) : text);
    isStart = false;
    lengthInHand = ready.length > 0 ? 0 : lengthInHand + text.length;
    if (lengthInHand > MOST_RECORD_LENGTH) throw unreadableFile('longRow', { row: parser.line });
    yield* ready.splice(0);
  }
  parser.close();
}

export interface ElementCount {
  name: string;
  /** Of its first occurrence. The root's is 1. */
  depth: number;
  count: number;
  /** The names of its children and attributes. */
  fields: Set<string>;
}

/** The elements of a file whose format is not known, as far as its first megabytes show them. */
export async function countXmlElements(source: Source): Promise<ElementCount[]> {
  const parser = strictParser();
  const counts = new Map<string, ElementCount>();
  const open: ElementCount[] = [];
  parser.on('opentag', (tag) => {
    const name = localName(tag.name);
    const fields = new Set(Object.keys(tag.attributes));
    const element = counts.get(name) ?? { name, depth: open.length + 1, count: 0, fields };
    if (counts.size < MOST_COUNTED_NAMES) counts.set(name, element);
    element.count += 1;
    open.at(-1)?.fields.add(name);
    open.push(element);
  });
  parser.on('closetag', () => void open.pop());
  for await (const text of source.text()) {
    parser.write(parser.position === 0 ? declarationFirst(text) : text);
    if (parser.position > MOST_RECORD_LENGTH) break;
  }
  return [...counts.values()];
}

export function childrenNamed(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter((child) => child.name === name);
}

/** Undefined when there is no such child. */
export function childText(element: XmlElement, name: string): string | undefined {
  const child = element.children.find((each) => each.name === name);
  return child && cleanText(child.text);
}
