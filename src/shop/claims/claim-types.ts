import type { ListQuery, Paged } from '../../common/lists';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language, languageEntries } from '../../common/markets';
import { conflict, found, notFound } from '../../common/refusal';
import { fold } from '../../common/text';
import { insertRow, insertRows } from '../../platform/database';
import { translator } from '../../platform/translations';
import { type Shop, transact } from '../shop';
import type { ClaimType, ClaimTypeDraft, ClaimTypeText } from './types';

type TypeRow = { id: number; preset: string; active: boolean };
type TextRow = ClaimTypeText & { claim_type_id: number; language: Language };

function presetText(preset: string, language: Language): ClaimTypeText {
  const t = translator(language);
  const name = t(`claims.preset.${preset}.name`);
  return { name, description: t(`claims.preset.${preset}.description`), success: '', fail: '' };
}

function textsOf({ id, preset }: TypeRow, rows: TextRow[]): ClaimTypeDraft['texts'] {
  if (preset) return Object.fromEntries(LANGUAGES.map((each) => [each, presetText(preset, each)]));
  return Object.fromEntries(
    rows
      .filter((row) => row.claim_type_id === id)
      .map(({ language, name, description, success, fail }) => [
        language,
        { name, description, success, fail },
      ]),
  );
}

export async function loadClaimTypeDraft({ db }: Shop, id: number): Promise<ClaimTypeDraft> {
  const type = found(await db('claim_types').where({ id }).first());
  const rows = await db('claim_type_texts').where({ claim_type_id: id }).select();
  return { active: type.active, texts: textsOf(type, rows) };
}

/** Those that are switched off too. */
export async function listClaimTypes({ db }: Shop, language: Language): Promise<ClaimType[]> {
  const t = translator(language);
  const types = await db('claim_types').orderBy('id').select();
  const rows = await db('claim_type_texts').select();
  return types.map((type) => {
    const texts = type.preset
      ? { [language]: presetText(type.preset, language) }
      : textsOf(type, rows);
    const text = found(texts[language] ?? texts[DEFAULT_LANGUAGE]);
    return {
      id: type.id,
      active: type.active,
      ...text,
      success: text.success || t('claims.claim.success'),
      fail: text.fail || t('claims.claim.fail'),
    };
  });
}

/** In memory: a shop has a handful, and the names of the presets are not in the database. */
export async function pageClaimTypes(
  shop: Shop,
  language: Language,
  { search, sort, isDescending, offset, limit }: ListQuery,
): Promise<Paged<ClaimType>> {
  const types = (await listClaimTypes(shop, language)).filter(({ name, description }) =>
    fold(`${name} ${description}`).includes(fold(search)),
  );
  if (sort === 'name') types.sort((one, other) => one.name.localeCompare(other.name, language));
  if (isDescending) types.reverse();
  return { items: types.slice(offset, offset + limit), total: types.length };
}

export async function listOfferedClaimTypes(shop: Shop, language: Language): Promise<ClaimType[]> {
  return (await listClaimTypes(shop, language)).filter((type) => type.active);
}

export async function offeredClaimType(
  shop: Shop,
  language: Language,
  id: number,
): Promise<ClaimType> {
  const type = (await listOfferedClaimTypes(shop, language)).find((each) => each.id === id);
  if (!type) throw notFound('claims.claim.unknownType');
  return type;
}

export async function saveClaimType(
  shop: Shop,
  knownId: number | undefined,
  { active, texts }: ClaimTypeDraft,
): Promise<number> {
  return transact(shop, async ({ db }) => {
    const id = knownId ?? (await insertRow(db, 'claim_types', { active }));
    if (!(await db('claim_types').where({ id }).update({ active, preset: '' }))) throw notFound();
    if (!(await db('claim_types').where({ active: true }).first('id'))) {
      throw conflict('last_type', 'admin-claims.types.last');
    }
    await db('claim_type_texts').where({ claim_type_id: id }).delete();
    const rows = languageEntries(texts).flatMap(([language, text]) =>
      text ? [{ ...text, claim_type_id: id, language }] : [],
    );
    await insertRows(db, 'claim_type_texts', rows);
    return id;
  });
}
