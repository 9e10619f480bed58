import type { Answers } from '../../../src/web/api/descriptions';
import { call, showFailure } from '../../core/api';

type Suggestions = Answers['GET /api/admin/category-suggestions'];
type Suggestion = Suggestions['items'][number];

const TYPING_PAUSE = 150;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

function tick(root: HTMLElement, { id, name }: Suggestion): void {
  const chosen = root.querySelector('[data-chosen]');
  const value = String(id);
  const box = element('input', { type: 'checkbox', name: root.dataset.name, value, checked: true });
  const label = element('label', { className: 'check' });
  label.append(box, element('span', { textContent: name }));
  root.querySelector('[data-found]')?.remove();
  chosen?.querySelector(`label:has([value="${value}"])`)?.remove();
  if ('multiple' in root.dataset) chosen?.append(label);
  else chosen?.replaceChildren(label);
  box.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Makes the search box a combobox, whose chosen option becomes a ticked box. */
export default function startCategorySearch(root: HTMLElement): void {
  const search = root.querySelector<HTMLInputElement>('[type=search]');
  const list = root.querySelector('ul');
  if (!search || !list) return;
  let items: Suggestion[] = [];
  let active = -1;
  /** The text that `items` answer. */
  let answered: string | undefined;
  let pause: ReturnType<typeof setTimeout> | undefined;

  const setOpen = (isOpen: boolean): void => {
    list.hidden = !isOpen;
    search.setAttribute('aria-expanded', String(isOpen));
    if (isOpen) return;
    clearTimeout(pause);
    search.removeAttribute('aria-activedescendant');
  };
  const activate = (index: number): void => {
    active = index;
    for (const [place, option] of [...list.children].entries())
      option.setAttribute('aria-selected', String(place === index));
    const option = list.children[index];
    if (option) search.setAttribute('aria-activedescendant', option.id);
    option?.scrollIntoView({ block: 'nearest' });
  };
  const choose = (item: Suggestion | undefined): void => {
    if (!item) return;
    search.value = '';
    setOpen(false);
    tick(root, item);
  };
  const optionOf = (text: string | undefined, index: number): HTMLElement => {
    const option = element('li', { id: `${list.id}-${index}`, textContent: text });
    option.setAttribute('role', 'option');
    option.setAttribute('aria-disabled', String(!items[index]));
    option.onclick = () => choose(items[index]);
    return option;
  };
  const suggest = async (): Promise<void> => {
    const q = search.value;
    const found = await call<Suggestions>(`${root.dataset.source}&${new URLSearchParams({ q })}`);
    if (q !== search.value || document.activeElement !== search) return;
    items = found.items;
    answered = q;
    const texts: (string | undefined)[] = items.map(({ name }) => name);
    if (found.total === 0) texts.push(list.dataset.none);
    if (found.total > items.length) texts.push(list.dataset.more);
    list.replaceChildren(...texts.map(optionOf));
    setOpen(true);
    activate(0);
  };
  const open = (): void => void suggest().catch(showFailure);
  const chooseActive = async (): Promise<void> => {
    if (list.hidden || answered !== search.value) await suggest();
    if (answered === search.value) choose(items[active]);
  };

  search.setAttribute('role', 'combobox');
  search.setAttribute('aria-autocomplete', 'list');
  search.setAttribute('aria-controls', list.id);
  setOpen(false);
  // The focus stays in the box while an option is clicked.
  list.addEventListener('mousedown', (event) => event.preventDefault());
  search.addEventListener('click', open);
  search.addEventListener('blur', () => setOpen(false));
  search.addEventListener('input', () => {
    clearTimeout(pause);
    pause = setTimeout(open, TYPING_PAUSE);
  });
  search.addEventListener('keydown', (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && list.hidden) open();
    else if (step) activate((active + step + items.length) % items.length);
    else if (event.key === 'Escape' && !list.hidden) setOpen(false);
    else if (event.key === 'Enter' && (search.value || !list.hidden))
      chooseActive().catch(showFailure);
    else return;
    event.preventDefault();
  });
  if (document.activeElement === search && search.value) open();
}
