import type { Table } from '../../platform/database';
import type { CodeRow } from './codes';
import type { DocumentRow } from './indexing';
import type { SearchMiss } from './misses';
import type { SynonymGroup } from './synonyms';
import type { KnownWord } from './vocabulary';

declare module 'knex/types/tables' {
  interface Tables {
    search_documents: Table<DocumentRow>;
    search_codes: Table<CodeRow>;
    search_words: Table<KnownWord, 'uses'>;
    search_synonyms: Table<SynonymGroup & { key: string }, 'id'>;
    search_misses: Table<SearchMiss & { key: string }, 'id' | 'times'>;
  }
}
