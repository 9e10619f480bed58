import type { ListQuery, Paged } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language, languageEntries } from '../../common/markets';
import { sum } from '../../common/money';
import { found, invalidFields } from '../../common/refusal';
import { inLanguage } from '../../common/translated-fields';
import { insertRow, insertRows } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { randomToken } from '../../platform/tokens';
import { type Shop, markChanged, remember, transact } from '../shop';

export interface VoteText {
  name: string;
  description: string;
  choices: string[];
}

export interface VoteDraft {
  id?: number;
  active: boolean;
  texts: Partial<Record<Language, VoteText | null>>;
}

interface VoteRow {
  id: number;
  hash: string;
  active: boolean;
}

export interface Vote extends VoteRow, Omit<VoteText, 'choices'> {
  /** Confirmed ballots, in all and for each choice. */
  count: number;
  choices: { id: number; name: string; sum: number }[];
}

export type ListedVote = Pick<Vote, 'id' | 'name' | 'active' | 'count'>;

/** Drafts are left out. */
async function listVotes(
  { db }: Shop,
  language: Language,
  where: Partial<VoteRow>,
): Promise<Vote[]> {
  const rows = await db('votes')
    .where({ ...where, was_opened: true })
    .orderBy('id', 'desc')
    .select('id', 'hash', 'active');
  const ids = rows.map((row) => row.id);
  const texts = await db('vote_texts')
    .whereIn('vote_id', ids)
    .whereIn('language', [language, DEFAULT_LANGUAGE])
    .select();
  const tallies = await db('ballots')
    .whereIn('vote_id', ids)
    .where({ is_confirmed: true })
    .groupBy('vote_id', 'choice')
    .select<{ vote_id: number; choice: number; total: number }[]>(
      'vote_id',
      'choice',
      db.raw('count(*) as total'),
    );
  return rows.map((row) => {
    const own = texts.filter((text) => text.vote_id === row.id);
    const {
      name,
      description,
      choices: names,
    } = found(own.find((text) => text.language === language) ?? own[0]);
    const sumOf = (id: number): number =>
      tallies.find((each) => each.vote_id === row.id && each.choice === id)?.total ?? 0;
    const choices = names.map((name, index) => ({ id: index + 1, name, sum: sumOf(index + 1) }));
    return { ...row, name, description, choices, count: sum(choices.map((each) => each.sum)) };
  });
}

export function listActiveVotes(shop: Shop, language: Language): Promise<Vote[]> {
  return listVotes(shop, language, { active: true });
}

export async function findVote(
  shop: Shop,
  language: Language,
  key: { id: number } | { hash: string },
): Promise<Vote | undefined> {
  return (await listVotes(shop, language, key))[0];
}

export function hasActiveVote(shop: Shop): Promise<boolean> {
  return remember(shop, 'active vote', ['content'], async () =>
    Boolean(await shop.db('votes').where({ active: true }).first('id')),
  );
}

export function pageVotes({ db }: Shop, list: ListQuery): Promise<Paged<ListedVote>> {
  const count = db('ballots')
    .whereRaw('ballots.vote_id = v.id')
    .where({ is_confirmed: true })
    .count();
  const query = db('votes as v')
    .join('vote_texts as t', 't.vote_id', 'v.id')
    .where({ language: DEFAULT_LANGUAGE })
    .select('v.id', 'v.active', 't.name', count.as('count'));
  return readListPage(query, list, {
    sorts: { name: 'name' },
    order: 'v.id desc',
    search: ['name'],
  });
}

export async function loadVoteDraft({ db }: Shop, id: number): Promise<VoteDraft> {
  const { active } = found(await db('votes').where({ id }).first());
  const rows = await db('vote_texts').where({ vote_id: id }).select();
  return { id, active, texts: Object.fromEntries(rows.map((row) => [row.language, row])) };
}

function badChoices(language: string, phrase: string): Error {
  return invalidFields({ [inLanguage('choices', language as Language)]: phrase });
}

const choicesOf = (draft: VoteDraft): string[] => draft.texts[DEFAULT_LANGUAGE]?.choices ?? [];

function checkChoices(draft: VoteDraft): void {
  const { length } = choicesOf(draft);
  if (length < 2) throw badChoices(DEFAULT_LANGUAGE, 'admin-community.votes.tooFew');
  for (const [language, text] of Object.entries(draft.texts)) {
    if (text && text.choices.length !== length)
      throw badChoices(language, 'admin-community.votes.unequal');
  }
}

/** A ballot names a position, so moving a choice would hand its ballots to another. */
async function checkChoicesKept(shop: Shop, id: number, draft: VoteDraft): Promise<void> {
  await shop.db('votes').where({ id }).forUpdate().first('id');
  const stored = choicesOf(await loadVoteDraft(shop, id));
  const isKept = stored.every((choice, index) => choice === choicesOf(draft)[index]);
  if (!isKept && (await shop.db('ballots').where({ vote_id: id }).first('id'))) {
    throw badChoices(DEFAULT_LANGUAGE, 'admin-community.votes.locked');
  }
}

export async function saveVote(shop: Shop, draft: VoteDraft): Promise<number> {
  checkChoices(draft);
  return transact(shop, async (shop) => {
    const { db } = shop;
    const { active } = draft;
    if (draft.id !== undefined) await checkChoicesKept(shop, draft.id, draft);
    const id = draft.id ?? (await insertRow(db, 'votes', { hash: randomToken() }));
    await db('votes')
      .where({ id })
      .update({ active, ...(active && { was_opened: true }) });
    const rows = languageEntries(draft.texts).flatMap(([language, text]) =>
      text ? [{ ...text, vote_id: id, language, choices: JSON.stringify(text.choices) }] : [],
    );
    await db('vote_texts').where({ vote_id: id }).delete();
    await insertRows(db, 'vote_texts', rows);
    await markChanged(shop, 'content');
    return id;
  });
}

export async function deleteVote(shop: Shop, id: number): Promise<void> {
  await loadVoteDraft(shop, id);
  await shop.db('votes').where({ id }).delete();
  await markChanged(shop, 'content');
}
