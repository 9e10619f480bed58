import type { Language } from '../../common/markets';
import { MOST_LINKS, type Menu } from '../../common/menus';
import { invalidFields } from '../../common/refusal';
import {
  type TranslatedTables,
  deleteRow,
  readWholes,
  withId,
  writeRow,
  writeTexts,
} from '../content';
import { type Shop, remember, transact } from '../shop';
import { moveAmong, nextPosition } from './ordered-rows';
import type { LinkFields, LinkText, WholeLink } from './types';

const TABLES: TranslatedTables = {
  rows: 'menu_links',
  texts: 'menu_link_texts',
  key: 'link_id',
  order: ['position', 'id'],
};

interface LinkDraft {
  id?: number;
  fields: Omit<LinkFields, 'position'>;
  /** `null` removes a translation. */
  texts: Partial<Record<Language, LinkText | null>>;
}

/** Of all menus, hidden ones included. A deleted category takes its links with it. */
export function listMenuLinks(shop: Shop): Promise<WholeLink[]> {
  return remember<WholeLink[]>(shop, 'menu links', ['content', 'categories'], () =>
    readWholes(shop, TABLES),
  );
}

export async function loadMenuLink(shop: Shop, id: number): Promise<WholeLink> {
  return withId(await listMenuLinks(shop), id);
}

async function listLinksOf(shop: Shop, menu: Menu): Promise<WholeLink[]> {
  return (await listMenuLinks(shop)).filter(({ fields }) => fields.menu === menu);
}

/** A link that is new to its menu goes last. */
export function saveMenuLink(shop: Shop, { id, fields, texts }: LinkDraft): Promise<number> {
  return transact(shop, async (shop) => {
    const links = await listLinksOf(shop, fields.menu);
    const stored = links.find((link) => link.id === id);
    if (!stored && links.length >= MOST_LINKS) {
      const values = { limit: MOST_LINKS };
      throw invalidFields({ menu: { key: 'admin-storefront.link.tooMany', values } });
    }
    const position = stored?.fields.position ?? nextPosition(links);
    const savedId = await writeRow(shop, TABLES, id, { ...fields, position });
    await writeTexts(shop, TABLES, savedId, texts);
    return savedId;
  });
}

export async function moveMenuLink(shop: Shop, id: number, step: number): Promise<boolean> {
  const { menu } = (await loadMenuLink(shop, id)).fields;
  return moveAmong(shop, TABLES, await listLinksOf(shop, menu), id, step);
}

export async function showMenuLink(shop: Shop, id: number, visible: boolean): Promise<void> {
  await transact(shop, (shop) => writeRow(shop, TABLES, id, { visible }));
}

export function deleteMenuLink(shop: Shop, id: number): Promise<void> {
  return deleteRow(shop, TABLES, id);
}
