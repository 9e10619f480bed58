import { type SessionData, Store } from 'express-session';
import { DAY } from '../common/dates';
import { sweepRows } from './database/batches';
import type { Platform } from './platform';
import { sha256 } from './tokens';

export const SESSION_LIFETIME = 30 * DAY;

type Done = (error?: unknown) => void;

/**
 * Sessions in the database, under a hash of their id. It has no `touch`, so a page view never
 * writes: a session lives for 30 days from its last change.
 */
export class DatabaseSessionStore extends Store {
  constructor(private readonly platform: Platform) {
    super();
  }

  get(id: string, done: (error: unknown, session?: SessionData | null) => void): void {
    const { db, clock } = this.platform;
    db('sessions')
      .where({ id_hash: sha256(id) })
      .where('expires_at', '>', clock.now())
      .first<{ content: SessionData } | undefined>('content')
      .then((row) => done(null, row?.content ?? null), done);
  }

  set(id: string, session: SessionData, done: Done = () => undefined): void {
    const { db, clock } = this.platform;
    db('sessions')
      .insert({
        id_hash: sha256(id),
        account_id: (session as { accountId?: number }).accountId ?? null,
        content: JSON.stringify(session),
        expires_at: clock.now() + SESSION_LIFETIME,
      })
      .onConflict('id_hash')
      .merge()
      .then(() => done(), done);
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

export async function sweepSessions({ db, clock }: Platform): Promise<void> {
  await sweepRows(db, { table: 'sessions', key: 'id_hash' }, (sessions) =>
    sessions.where('expires_at', '<=', clock.now()),
  );
}
