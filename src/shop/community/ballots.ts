import type { Knex } from 'knex';
import { DAY, HOUR } from '../../common/dates';
import type { Language } from '../../common/markets';
import { conflict, found, invalidFields, notFound, tooMany } from '../../common/refusal';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import { randomToken, sha256 } from '../../platform/tokens';
import { translator } from '../../platform/translations';
import { publicUrl, queueLetter, subjectOf } from '../mail';
import { type Shop, transact } from '../shop';
import { type Vote, findVote } from './votes';

const TIME_TO_CONFIRM = DAY;
const MAILS: Allowance = { name: 'vote mails', times: 5, per: DAY };

export interface NewBallot {
  hash: string;
  email: string;
  choice: number;
}

export interface Ballot {
  id: number;
  vote_id: number;
  choice: number;
  is_confirmed: boolean;
}

function checkChoice(vote: Vote, choice: number): void {
  if (!vote.active) throw conflict('vote_closed', 'community.vote.closed');
  if (!vote.choices.some(({ id }) => id === choice))
    throw invalidFields({ choice: 'fields.choice' });
}

function whereLapsed({ clock }: Shop, ballots: Knex.QueryBuilder): Knex.QueryBuilder {
  return ballots
    .where({ is_confirmed: false })
    .where('created_at', '<=', clock.now() - TIME_TO_CONFIRM);
}

/** Forgets the ballots that were not confirmed in time, with their addresses. */
async function sweepBallots(shop: Shop): Promise<void> {
  await sweepRows(shop.db, { table: 'ballots' }, (ballots) => whereLapsed(shop, ballots));
}

export const communitySweepBallotsJob = defineJob('community.sweepBallots', sweepBallots, {
  every: 6 * HOUR,
});

async function askToConfirm(
  shop: Shop,
  language: Language,
  to: string,
  vote: Vote,
  token: string,
): Promise<void> {
  const t = translator(language);
  const url = publicUrl(shop, language, `/hlasovanie/potvrdenie/${token}`);
  await queueLetter(shop, {
    to,
    language,
    ...subjectOf(language, 'community.vote.confirmTitle'),
    heading: vote.name,
    usefulFor: DAY,
    blocks: [
      { kind: 'paragraph', text: t('community.vote.mail.text') },
      { kind: 'button', text: t('community.vote.confirm'), url },
      { kind: 'note', text: t('community.vote.mail.note') },
    ],
  });
}

/** The ballot waits for its confirmation. Returns the vote's id. */
export async function castBallot(
  shop: Shop,
  language: Language,
  { hash, email, choice }: NewBallot,
): Promise<number> {
  return transact(shop, async (shop) => {
    await shop.db('votes').where({ hash }).forUpdate().first('id');
    const vote = found(await findVote(shop, language, { hash }));
    checkChoice(vote, choice);
    await whereLapsed(shop, shop.db('ballots').where({ email })).delete();
    const key = { vote_id: vote.id, email };
    if (await shop.db('ballots').where(key).first('id')) {
      throw conflict('already_voted', 'community.vote.message.fail');
    }
    if (!(await spendAllowance(shop, MAILS, email))) throw tooMany();
    const token = randomToken();
    await shop
      .db('ballots')
      .insert({ ...key, choice, token_hash: sha256(token), created_at: shop.clock.now() });
    await askToConfirm(shop, language, email, vote, token);
    return vote.id;
  });
}

export async function loadBallot(
  shop: Shop,
  language: Language,
  token: string,
): Promise<{ ballot: Ballot; vote: Vote }> {
  const ballot = await shop
    .db('ballots')
    .where({ token_hash: sha256(token) })
    .whereRaw('(is_confirmed or created_at > ?)', [shop.clock.now() - TIME_TO_CONFIRM])
    .first('id', 'vote_id', 'choice', 'is_confirmed');
  if (!ballot) throw notFound('community.vote.expired');
  return { ballot, vote: found(await findVote(shop, language, { id: ballot.vote_id })) };
}

/** The address's owner has the last word on the choice, as anyone may have typed the address. */
export async function confirmBallot(shop: Shop, token: string, choice: number): Promise<number> {
  const { ballot, vote } = await loadBallot(shop, 'sk', token);
  if (ballot.is_confirmed) return vote.id;
  checkChoice(vote, choice);
  await shop
    .db('ballots')
    .where({ id: ballot.id, is_confirmed: false })
    .update({ choice, is_confirmed: true });
  return vote.id;
}

export function listBallotsOf({ db }: Shop, email: string): Promise<object[]> {
  return db('ballots').where({ email }).select('vote_id', 'choice', 'is_confirmed', 'created_at');
}

/** The results stay as they are. */
export async function anonymiseBallots({ db }: Shop, email: string): Promise<void> {
  await db('ballots').where({ email, is_confirmed: false }).delete();
  await db('ballots').where({ email }).update({ email: null });
}
