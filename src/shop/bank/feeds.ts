import type { Instant } from '../../common/dates';
import { sha256 } from '../../platform/tokens';
import type { FioTrouble } from '../../providers/fio';
import type { Shop } from '../shop';

const TOKEN_SETTINGS = ['fio.token', 'fio.token_czk'] as const;

/** An account that is read through Fio's API. */
export interface BankFeed {
  setting: (typeof TOKEN_SETTINGS)[number];
  /** When it was last read to its end. */
  read_at: Instant | null;
  trouble: FioTrouble | '';
}

/** One for each token that is set. A new token starts afresh, as it may open another account. */
export async function listFeeds({ db, settings }: Shop): Promise<BankFeed[]> {
  const feeds: BankFeed[] = [];
  for (const setting of TOKEN_SETTINGS.filter((each) => settings[each])) {
    const stored = await db('bank_feeds')
      .where({ setting, token_hash: sha256(settings[setting]) })
      .first('setting', 'read_at', 'trouble');
    feeds.push(stored ?? { setting, read_at: null, trouble: '' });
  }
  return feeds;
}

export async function saveFeed({ db, settings }: Shop, feed: BankFeed): Promise<void> {
  await db('bank_feeds')
    .insert({ ...feed, token_hash: sha256(settings[feed.setting]) })
    .onConflict('setting')
    .merge();
}
