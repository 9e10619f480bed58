// Knex has no types for its clients' own files.
declare module 'knex/lib/dialects/better-sqlite3/index.js' {
  import type { Knex } from 'knex';

  const Client: typeof Knex.Client;
  export default Client;
}

declare module 'knex/lib/dialects/postgres/index.js' {
  import type { Knex } from 'knex';
  import type { Client as Connection } from 'pg';

  export default class Client extends Knex.Client {
    acquireRawConnection(): Promise<Connection>;
    _query(connection: Connection, query: unknown): Promise<unknown>;
  }
}
