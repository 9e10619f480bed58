import type { Knex } from 'knex';
import { isPostgres } from './knex-internals';
import { selectRows } from './written-sql';

export interface ForeignKey {
  table: string;
  column: string;
  target: string;
}

const IN_SQLITE = `select t.name as "table", k."from" as "column", k."table" as target
  from sqlite_schema t join pragma_foreign_key_list(t.name) k where t.type = 'table'`;

const IN_POSTGRES = `select conrelid::regclass::text as "table", attname as "column",
    confrelid::regclass::text as target
  from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
  where contype = 'f' and connamespace = current_schema()::regnamespace`;

export function listForeignKeys(db: Knex): Promise<ForeignKey[]> {
  return selectRows(db, isPostgres(db) ? IN_POSTGRES : IN_SQLITE);
}

/** A unique index, a foreign key or a check has turned a write down. */
export function breaksConstraint(error: unknown): boolean {
  return /^(SQLITE_CONSTRAINT|23\d{3}$)/.test(String((error as { code?: string }).code));
}
