/**
 * Takes out of a finished page what its reader may not use, so that no view has to ask. The routes'
 * guard is what protects; this only spares people a refusal.
 */
import { DomUtils, parseDocument } from 'htmlparser2';
import { splitLanguage } from '../../../common/markets';
import { isOfficePath, mayAsk } from '../../../common/office-access';
import { type Right, holds, parseRights } from '../../../common/rights';

type Tag = ReturnType<typeof DomUtils.findAll>[number];
type Markup = Tag['children'][number];

const AS_WRITTEN = { decodeEntities: false, emptyAttrs: true, selfClosingTags: true };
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

function hasClass(tag: Tag, ...names: string[]): boolean {
  return (tag.attribs.class ?? '').split(' ').some((name) => names.includes(name));
}

function without(tag: Tag, ...names: string[]): Tag {
  for (const name of names) delete tag.attribs[name];
  return tag;
}

function isClosed(rights: readonly Right[], method: string, address = ''): boolean {
  const { url } = splitLanguage(address);
  return isOfficePath(url) && !mayAsk(rights, method.toUpperCase(), url);
}

function isClosedForm(rights: readonly Right[], { name, attribs }: Tag): boolean {
  return name === 'form' && isClosed(rights, attribs.method ?? 'GET', attribs.action);
}

function isClosedPart(rights: readonly Right[], tag: Tag): boolean {
  if (tag.name !== 'dialog') return isClosedForm(rights, tag);
  return DomUtils.existsOne((part) => isClosedForm(rights, part), tag);
}

/** An editor, as opposed to a form that only does something. */
function showsRecord(form: Tag): boolean {
  return DomUtils.existsOne((tag) => tag.name === 'table' || hasClass(tag, 'save-bar'), form);
}

function isUploadField(tag: Tag): boolean {
  return hasClass(tag, 'field') && DomUtils.existsOne((each) => each.attribs.type === 'file', tag);
}

function isCaption(node: Markup): boolean {
  if (!DomUtils.isTag(node)) return DomUtils.textContent(node).trim() === '';
  return CAPTIONS.includes(node.name) || (node.name === 'div' && node.children.every(isCaption));
}

function fitField(tag: Tag): Tag | undefined {
  const isRowChoice = tag.attribs.name === 'ids';
  if (tag.attribs.type === 'hidden' || isRowChoice) return undefined;
  tag.attribs.disabled = '';
  return without(tag, 'form');
}

function isUnusable({ rights, closedIds }: Reader, tag: Tag): boolean {
  if (tag.name === 'dialog') return isClosedPart(rights, tag);
  if (tag.name === 'form') return isClosedForm(rights, tag) && !showsRecord(tag);
  if (tag.name !== 'button') return false;
  const { popovertarget, formmethod = 'POST', formaction } = tag.attribs;
  return closedIds.has(popovertarget) || isClosed(rights, formmethod, formaction);
}

/** A link that names a record stays as its name; one that is a way to go somewhere goes. */
function fitClosedLink(link: Tag, parent: Tag): Tag | undefined {
  if (parent.name === 'nav' || hasClass(link, 'button', 'card')) return undefined;
  link.name = 'span';
  return without(link, 'href', 'aria-label');
}

function fitTag(reader: Reader, tag: Tag, isLocked: boolean, parent: Tag): Tag | undefined {
  const { rights, closedIds } = reader;
  const { name, attribs } = tag;
  if (isUnusable(reader, tag)) return undefined;
  if (name === 'a' && isClosed(rights, 'GET', attribs.href)) return fitClosedLink(tag, parent);
  const locks = isLocked || isClosedForm(rights, tag) || closedIds.has(attribs.form);
  const isWithheld = parseRights(attribs['data-right'] ?? '').some((each) => !holds(rights, each));
  if (isWithheld && name !== 'input') return undefined;
  // Unlike a disabled input, it is still posted with the rest of its form.
  if (isWithheld) attribs.readonly = '';
  if (!locks) return fitChildren(reader, tag, false);
  if (FIELDS.includes(name)) return fitField(tag);
  if (name === 'button' || name === 'dialog' || isUploadField(tag)) return undefined;
  if (hasClass(tag, 'save-bar')) {
    tag.attribs = { class: 'save-bar muted' };
    tag.children = parseDocument(reader.note, AS_WRITTEN).children;
    return tag;
  }
  without(tag, 'method', 'action', 'data-island', 'data-props', 'data-script');
  return fitChildren(reader, tag, true);
}

function fitChildren(reader: Reader, tag: Tag, isLocked: boolean): Tag | undefined {
  const count = tag.children.length;
  tag.children = tag.children.flatMap<Markup>((child) =>
    DomUtils.isTag(child) ? (fitTag(reader, child, isLocked, tag) ?? []) : child,
  );
  const isEmptied = tag.children.length < count && tag.children.every(isCaption);
  return isEmptied && WRAPPERS.includes(tag.name) ? undefined : tag;
}

/** `note` is HTML. */
export function fitToRights(page: string, rights: readonly Right[], note: string): string {
  return page.replace(/<main .*<\/main>/s, (html) => {
    const { children } = parseDocument(html, AS_WRITTEN);
    const closed = DomUtils.findAll((tag) => isClosedPart(rights, tag), children);
    const closedIds = new Set(closed.flatMap((tag) => tag.attribs.id ?? []));
    for (const main of children.filter(DomUtils.isTag)) {
      fitChildren({ rights, closedIds, note }, main, false);
    }
    // Forms get their keys afterwards, in a field that is found by React's spelling of it.
    return DomUtils.getOuterHTML(children, AS_WRITTEN).replaceAll(' />', '/>');
  });
}
