import { SaxesParser } from 'saxes';

/** A strict parser, so text that breaks the markup fails here. Names lose their prefix. */
export function parseXml(xml) {
  const open = [{ children: [] }];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name: name.split(':').at(-1), attributes, text: '', children: [] };
    open.at(-1).children.push(element);
    open.push(element);
  });
  parser.on('text', (text) => (open.at(-1).text += text));
  parser.on('closetag', () => open.pop());
  parser.write(xml).close();
  return open[0].children[0];
}

export function all(element, path) {
  const step = (found, name) =>
    found.flatMap(({ children }) => children.filter((child) => child.name === name));
  return path.split('/').reduce(step, [element]);
}

export const text = (element, path) => all(element, path)[0]?.text;

/** The sum of the amounts at the path. */
export function cents(element, path) {
  return all(element, path).reduce((total, each) => total + Math.round(each.text * 100), 0);
}
