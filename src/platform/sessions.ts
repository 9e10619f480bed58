import { type SessionData, Store } from 'express-session';
import { DAY, HOUR } from '../common/dates';
import { selectRows } from './database';
import { sweepRows } from './database/batches';
import { defineJob } from './jobs';
import type { Platform } from './platform';
import { sha256 } from './tokens';

export const SESSION_LIFETIME = 30 * DAY;

type Content = SessionData & { accountId?: number; wasLoaded?: boolean };
type Done = (error?: unknown) => void;

/**
 * Sessions in the database, under a hash of their id. It has no `touch`, so a page view does not
 * write: a session lives for 30 days from its last change.
 */
export class DatabaseSessionStore extends Store {
  constructor(private readonly platform: Platform) {
    super();
  }

  get(id: string, done: (error: unknown, session?: SessionData | null) => void): void {
    const { db, clock } = this.platform;
    const sql = 'select content from sessions where id_hash = ? and expires_at > ?';
    selectRows<{ content: SessionData }>(db, sql, [sha256(id), clock.now()]).then(
      ([row]) => done(null, row ? ({ ...row.content, wasLoaded: true } as Content) : null),
      done,
    );
  }

  /** A loaded session is only updated, so a request still under way cannot revive an ended one. */
  set(id: string, { wasLoaded, ...content }: Content, done: Done = () => undefined): void {
    const { db, clock } = this.platform;
    const key = { id_hash: sha256(id) };
    const columns = {
      account_id: content.accountId ?? null,
      content: JSON.stringify(content),
      expires_at: clock.now() + SESSION_LIFETIME,
    };
    const write: PromiseLike<unknown> = wasLoaded
      ? db('sessions').where(key).update(columns)
      : db('sessions')
          .insert({ ...key, ...columns })
          .onConflict('id_hash')
          .merge();
    write.then(() => done(), done);
  }

  destroy(id: string, done: Done = () => undefined): void {
    this.platform
      .db('sessions')
      .where({ id_hash: sha256(id) })
      .delete()
      .then(() => done(), done);
  }
}

export async function endSessions(
  { db }: Platform,
  accountId: number,
  keptSessionId = '',
): Promise<void> {
  await db('sessions')
    .where({ account_id: accountId })
    .whereNot({ id_hash: sha256(keptSessionId) })
    .delete();
}

async function sweepSessions({ db, clock }: Platform): Promise<void> {
  await sweepRows(db, { table: 'sessions', key: 'id_hash' }, (sessions) =>
    sessions.where('expires_at', '<=', clock.now()),
  );
}

export const sessionsSweepJob = defineJob('sessions.sweep', sweepSessions, { every: 6 * HOUR });
