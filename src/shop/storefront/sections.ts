import { MOST_SECTIONS, SINGLE_KINDS, type SectionKind } from '../../common/home-sections';
import { type Language, languageEntries } from '../../common/markets';
import { Refusal } from '../../common/refusal';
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
import type { SectionFields, SectionText, WholeSection } from './types';

const TABLES: TranslatedTables = {
  rows: 'home_sections',
  texts: 'home_section_texts',
  key: 'section_id',
  order: ['position', 'id'],
};

export interface SectionDraft extends Omit<SectionFields, 'position'> {
  id?: number;
  /** `null` removes a translation. */
  texts: Partial<Record<Language, SectionText | null>>;
}

/** Hidden ones included. */
export function listSections(shop: Shop): Promise<WholeSection[]> {
  return remember<WholeSection[]>(shop, 'home sections', ['content'], () =>
    readWholes(shop, TABLES),
  );
}

export async function loadSection(shop: Shop, id: number): Promise<WholeSection> {
  return withId(await listSections(shop), id);
}

function checkRoom(sections: WholeSection[], kind: SectionKind): void {
  if (sections.length >= MOST_SECTIONS) {
    const phrase = { key: 'admin-storefront.section.tooMany', values: { limit: MOST_SECTIONS } };
    throw new Refusal(422, 'too_many_sections', phrase);
  }
  if (SINGLE_KINDS.includes(kind) && sections.some(({ fields }) => fields.kind === kind)) {
    throw new Refusal(422, 'section_exists', 'admin-storefront.section.exists');
  }
}

/** A new one goes last. */
export function saveSection(shop: Shop, draft: SectionDraft): Promise<number> {
  const { kind, visible } = draft;
  const texts = languageEntries(draft.texts).map(
    ([language, text]) =>
      [language, text && { ...text, benefits: JSON.stringify(text.benefits) }] as const,
  );
  return transact(shop, async (shop) => {
    const sections = await listSections(shop);
    const isNew = draft.id === undefined;
    if (isNew) checkRoom(sections, kind);
    const id = await writeRow(shop, TABLES, draft.id, {
      ...(isNew && { kind, position: nextPosition(sections) }),
      visible,
      options: JSON.stringify(draft.options),
    });
    await writeTexts(shop, TABLES, id, Object.fromEntries(texts));
    return id;
  });
}

export async function moveSection(shop: Shop, id: number, step: number): Promise<boolean> {
  return moveAmong(shop, TABLES, await listSections(shop), id, step);
}

export async function showSection(shop: Shop, id: number, visible: boolean): Promise<void> {
  await transact(shop, (shop) => writeRow(shop, TABLES, id, { visible }));
}

export function deleteSection(shop: Shop, id: number): Promise<void> {
  return deleteRow(shop, TABLES, id);
}
