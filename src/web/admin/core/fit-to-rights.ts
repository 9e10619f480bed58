/**
 * Takes out of a finished page what its reader may not use, so that no view has to ask. The routes'
 * guard is what protects; this only spares people a refusal.
 */
import { splitLanguage } from '../../../common/markets';
import { isOfficePath, mayAsk } from '../../../common/office-access';
import { type Right, holds, parseRights } from '../../../common/rights';
import {
  type Markup,
  type Tag,
  attributeOf,
  hasClass,
  readMarkup,
  tagsIn,
  withoutAttributes,
  writeMarkup,
} from './markup';

const FIELDS = ['input', 'select', 'textarea'];
const CAPTIONS = ['h2', 'h3', 'summary', 'legend', 'small'];
/** They go when nothing but a caption is left in them. */
const WRAPPERS = ['div', 'section', 'details', 'nav', 'p', 'li', 'ul'];

interface Reader {
  rights: readonly Right[];
  /** The ids of the forms and dialogs that they may not use. */
  closedIds: Set<string | undefined>;
  /** Stands in place of an editor's save button. */
  note: string;
}

function isClosed(rights: readonly Right[], method: string, address = ''): boolean {
  const { url } = splitLanguage(address);
  return isOfficePath(url) && !mayAsk(rights, method.toUpperCase(), url);
}

function isClosedForm(rights: readonly Right[], tag: Tag): boolean {
  const method = attributeOf(tag, 'method') ?? 'GET';
  return tag.name === 'form' && isClosed(rights, method, attributeOf(tag, 'action'));
}

function isClosedPart(rights: readonly Right[], tag: Tag): boolean {
  const parts = tag.name === 'dialog' ? tagsIn(tag.children) : [tag];
  return parts.some((part) => isClosedForm(rights, part));
}

/** An editor, as opposed to a form that only does something. */
function showsRecord(form: Tag): boolean {
  return tagsIn(form.children).some((tag) => tag.name === 'table' || hasClass(tag, 'save-bar'));
}

function isCaption(node: Markup): boolean {
  if (typeof node === 'string') return node.trim() === '';
  return CAPTIONS.includes(node.name) || (node.name === 'div' && node.children.every(isCaption));
}

function fitField(tag: Tag): Tag | undefined {
  const type = attributeOf(tag, 'type');
  const isRowChoice = attributeOf(tag, 'name') === 'ids';
  if (type === 'hidden' || isRowChoice) return undefined;
  const plain = withoutAttributes(tag, 'disabled', 'form');
  return { ...plain, attributes: ` disabled=""${plain.attributes}` };
}

function isUnusable({ rights, closedIds }: Reader, tag: Tag): boolean {
  if (tag.name === 'dialog') return isClosedPart(rights, tag);
  if (tag.name === 'form') return isClosedForm(rights, tag) && !showsRecord(tag);
  if (tag.name !== 'button') return false;
  const method = attributeOf(tag, 'formmethod') ?? 'POST';
  return (
    closedIds.has(attributeOf(tag, 'popovertarget')) ||
    isClosed(rights, method, attributeOf(tag, 'formaction'))
  );
}

/** A link that names a record stays as its name; one that is a way to go somewhere goes. */
function fitClosedLink(link: Tag, parent?: Tag): Tag | undefined {
  if (parent?.name === 'nav' || hasClass(link, 'button', 'card')) return undefined;
  return { ...withoutAttributes(link, 'href', 'aria-label'), name: 'span', end: '</span>' };
}

function fitTag(reader: Reader, tag: Tag, isLocked: boolean, parent?: Tag): Tag | undefined {
  if (isUnusable(reader, tag)) return undefined;
  if (tag.name === 'a' && isClosed(reader.rights, 'GET', attributeOf(tag, 'href'))) {
    return fitClosedLink(tag, parent);
  }
  const locks =
    isLocked || isClosedForm(reader.rights, tag) || reader.closedIds.has(attributeOf(tag, 'form'));
  const asked = parseRights(attributeOf(tag, 'data-right') ?? '');
  const isWithheld = !asked.every((right) => holds(reader.rights, right));
  if (isWithheld && tag.name !== 'input') return undefined;
  // Unlike a disabled input, it is still posted with the rest of its form.
  if (isWithheld && !locks) return { ...tag, attributes: ` readonly=""${tag.attributes}` };
  if (!locks) return fitChildren(reader, tag, false);
  if (FIELDS.includes(tag.name)) return fitField(tag);
  if (tag.name === 'button' || tag.name === 'dialog' || isUploadField(tag)) return undefined;
  if (hasClass(tag, 'save-bar'))
    return { ...tag, attributes: ' class="save-bar muted"', children: [reader.note] };
  const still = withoutAttributes(
    tag,
    'method',
    'action',
    'data-island',
    'data-props',
    'data-script',
  );
  return fitChildren(reader, still, true);
}

function isUploadField(tag: Tag): boolean {
  const isFileInput = (each: Tag): boolean => attributeOf(each, 'type') === 'file';
  return hasClass(tag, 'field') && tagsIn(tag.children).some(isFileInput);
}

function fitChildren(reader: Reader, tag: Tag, isLocked: boolean): Tag | undefined {
  const children = tag.children.flatMap<Markup>((child) =>
    typeof child === 'string' ? child : (fitTag(reader, child, isLocked, tag) ?? []),
  );
  const isEmptied = children.length < tag.children.length && children.every(isCaption);
  return isEmptied && WRAPPERS.includes(tag.name) ? undefined : { ...tag, children };
}

/** `note` is HTML. */
export function fitToRights(page: string, rights: readonly Right[], note: string): string {
  return page.replace(/<main .*<\/main>/s, (main) => {
    const nodes = readMarkup(main);
    const closed = tagsIn(nodes).filter((tag) => isClosedPart(rights, tag));
    const closedIds = new Set(closed.flatMap((tag) => attributeOf(tag, 'id') ?? []));
    const root = { name: 'body', attributes: '', children: nodes, end: '' };
    return writeMarkup(fitChildren({ rights, closedIds, note }, root, false)?.children ?? []);
  });
}
