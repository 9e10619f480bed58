import { type ListQuery, type Paged, groupBy } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { found, invalidFields } from '../../common/refusal';
import { fold } from '../../common/text';
import { insertRow } from '../../platform/database';
import { searchedWords } from '../../platform/database/listing';
import type { SurchargedRow } from '../catalog';
import { recordSave } from '../journal';
import { type Shop, markChanged, transact } from '../shop';
import type { ChoiceRow, OptionRow } from './tables';

type Draft<Row extends SurchargedRow> = Pick<Row, 'names'> & Partial<Row>;

export type ChoiceDraft = Draft<SurchargedRow>;

/** With a `max_length` it is a typed text. A stored choice that is left out is deleted. */
export interface OptionDraft extends Draft<OptionRow> {
  choices?: ChoiceDraft[];
}

export interface WholeOption extends OptionRow {
  choices: ChoiceRow[];
}

export interface ListedOption extends WholeOption {
  name: string;
  productCount: number;
}

function columnsOf(draft: ChoiceDraft): object {
  const { names, surcharge = 0, surcharge_czk = null, position = 0 } = draft;
  return { names: JSON.stringify(names), surcharge, surcharge_czk, position };
}

export async function loadOption({ db }: Shop, id: number): Promise<WholeOption> {
  const row = found(await db('options').where({ id }).first());
  const choices = db('option_choices').where({ option_id: id }).orderBy(['position', 'id']);
  return { ...row, choices: await choices.select() };
}

/** All of them, with their Slovak names. A shop has a handful. */
export async function listOptions({ db }: Shop): Promise<ListedOption[]> {
  const rows = await db('options').orderBy(['position', 'id']).select();
  if (rows.length === 0) return [];
  const choiceRows = await db('option_choices').orderBy(['position', 'id']).select();
  const choices = groupBy(choiceRows, (choice) => choice.option_id);
  const uses = await db('product_options')
    .groupBy('option_id')
    .select<{ option_id: number; count: number }[]>('option_id', db.raw('count(*) as count'));
  return rows.map((row) => ({
    ...row,
    name: row.names[DEFAULT_LANGUAGE] ?? '',
    choices: choices.get(row.id) ?? [],
    productCount: uses.find((use) => use.option_id === row.id)?.count ?? 0,
  }));
}

export async function pageOptions(shop: Shop, query: ListQuery): Promise<Paged<ListedOption>> {
  const words = searchedWords(query.search);
  const all = await listOptions(shop);
  const items = all.filter(({ name }) => words.every((word) => fold(name).includes(word)));
  if (query.sort === 'name') items.sort((one, other) => one.name.localeCompare(other.name, 'sk'));
  if (query.isDescending) items.reverse();
  return { items: items.slice(query.offset, query.offset + query.limit), total: items.length };
}

/** A choice keeps its id, by which carts hold it. */
async function saveChoices({ db }: Shop, optionId: number, drafts: ChoiceDraft[]): Promise<void> {
  const own = { option_id: optionId };
  const keptIds = drafts.flatMap((draft) => draft.id ?? []);
  await db('option_choices').where(own).whereNotIn('id', keptIds).delete();
  for (const draft of drafts) {
    const stored = db('option_choices').where({ ...own, id: draft.id ?? 0 });
    if (await stored.update(columnsOf(draft))) continue;
    await insertRow<string>(db, 'option_choices', { ...own, ...columnsOf(draft) });
  }
}

export function saveOption(shop: Shop, draft: OptionDraft): Promise<number> {
  const { required = false, max_length = null, choices = [] } = draft;
  return recordSave(shop, 'option', draft.id, async (shop) => {
    const isText = max_length !== null;
    const stored = draft.id ? await loadOption(shop, draft.id) : undefined;
    // A cart would take its choice's id for a text.
    if (stored && (stored.max_length !== null) !== isText)
      throw invalidFields({ kind: 'fields.choice' });
    const surcharges = isText ? {} : { surcharge: 0, surcharge_czk: null };
    const row = { ...columnsOf(draft), ...surcharges, required, max_length };
    if (stored) await shop.db('options').where({ id: stored.id }).update(row);
    const id = stored?.id ?? (await insertRow<string>(shop.db, 'options', row));
    await saveChoices(shop, id, isText ? [] : choices);
    await markChanged(shop, 'products');
    return id;
  });
}

/** Products lose it. Orders keep what they have frozen. */
export function deleteOption(shop: Shop, id: number): Promise<void> {
  return transact(shop, async (shop) => {
    await shop.db('options').where({ id }).delete();
    await markChanged(shop, 'products');
  });
}
