import { type Database, isPostgres } from '../../../platform/database';
import type { Engine } from './engine';
import { postgresEngine } from './postgres';
import { sqliteEngine } from './sqlite';

export { ID_SPAN, type IndexEntry, type IndexQuery } from './engine';

export function engineOf(db: Database): Engine {
  return isPostgres(db) ? postgresEngine : sqliteEngine;
}
