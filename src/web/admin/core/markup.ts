/**
 * A tree of the HTML that React and the sanitiser write, where every empty element closes itself
 * and no value holds a `>`. What is left untouched is written back letter for letter.
 */
export interface Tag {
  name: string;
  /** As written, with the space before each. */
  attributes: string;
  children: Markup[];
  end: string;
}

export type Markup = Tag | string;

const PIECES = /(<\/?[a-z][^>]*>)/i;
const OPENING = /^<([a-z][\w-]*)([^>]*)>$/i;

export function readMarkup(html: string): Markup[] {
  const top: Markup[] = [];
  const open: Tag[] = [];
  for (const piece of html.split(PIECES).filter(Boolean)) {
    const parent = open.at(-1);
    if (parent && piece === `</${parent.name}>`) {
      parent.end = piece;
      open.pop();
      continue;
    }
    const [, name, attributes = ''] = OPENING.exec(piece) ?? [];
    const tag = name ? { name, attributes, children: [], end: '' } : undefined;
    (parent?.children ?? top).push(tag ?? piece);
    if (tag && !attributes.endsWith('/')) open.push(tag);
  }
  return top;
}

export function writeMarkup(nodes: Markup[]): string {
  return nodes
    .map((node) =>
      typeof node === 'string'
        ? node
        : `<${node.name}${node.attributes}>${writeMarkup(node.children)}${node.end}`,
    )
    .join('');
}

export function tagsIn(nodes: Markup[]): Tag[] {
  return nodes.flatMap((node) =>
    typeof node === 'string' ? [] : [node, ...tagsIn(node.children)],
  );
}

const patternOf = (name: string): RegExp => new RegExp(` ${name}="([^"]*)"`, 'i');

export function attributeOf({ attributes }: Tag, name: string): string | undefined {
  return patternOf(name).exec(attributes)?.[1];
}

export function hasClass(tag: Tag, ...names: string[]): boolean {
  return (attributeOf(tag, 'class') ?? '').split(' ').some((name) => names.includes(name));
}

export function withoutAttributes(tag: Tag, ...names: string[]): Tag {
  const attributes = names.reduce(
    (rest, name) => rest.replace(patternOf(name), ''),
    tag.attributes,
  );
  return { ...tag, attributes };
}
