import { toIsoTime } from '../../common/dates';
import { type ListQuery, type Paged, indexBy } from '../../common/lists';
import { CSV_START, writeCsvRows } from '../../formats/tables';
import { walkKeys } from '../../platform/database/batches';
import { readListPage } from '../../platform/database/listing';
import { sha256 } from '../../platform/tokens';
import type { Shop } from '../shop';
import { unsubscribeUrlOf } from './subscriptions';
import type { Subscriber } from './types';

const COLUMNS = ['email', 'language', 'consented_at', 'source', 'consent_text', 'unsubscribe_url'];

/** A search looks among those who have left too. */
export function pageSubscribers({ db }: Shop, list: ListQuery): Promise<Paged<Subscriber>> {
  const query = db('subscribers').select();
  if (!list.search) void query.where({ is_subscribed: list.filters.state !== 'left' });
  return readListPage(query, list, {
    sorts: { email: 'email', changed: 'changed_at' },
    order: 'id desc',
    foldedSearch: ['email'],
  });
}

/** Only those who may be written to, since the file is likely to end up in a mailing program. */
export async function* exportSubscribers(shop: Shop): AsyncGenerator<string> {
  const { db } = shop;
  yield CSV_START + writeCsvRows([COLUMNS]);
  for await (const range of walkKeys(db, 'subscribers', 'id', 500)) {
    const people = await db('subscribers')
      .whereBetween('id', range)
      .where({ is_subscribed: true })
      .orderBy('id')
      .select();
    const digests = people.map(({ email }) => sha256(email));
    const records = await db('consent_records')
      .whereIn('email_hash', digests)
      .where({ is_given: true, kept_until: null })
      .select('email_hash', 'text');
    const consents = indexBy(records, (record) => record.email_hash);
    yield writeCsvRows(
      people.map((person) => [
        person.email,
        person.language,
        toIsoTime(person.changed_at),
        person.source,
        consents.get(sha256(person.email))?.text ?? '',
        unsubscribeUrlOf(shop, person),
      ]),
    );
  }
}
