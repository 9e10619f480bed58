import type { Table } from '../../platform/database';
import type { Chapter, Stream, StreamMessage } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    video_streams: Table<
      Stream,
      | 'id'
      | 'name'
      | 'description'
      | 'url'
      | 'visible'
      | 'live'
      | 'count_user'
      | 'count_like'
      | 'count_comment'
      | 'revision'
    >;
    video_stream_chapters: Table<Chapter, 'id' | 'title' | 'sort' | 'revision'>;
    video_stream_marks: Table<
      { id: number; stream_id: number; kind: string; visitor: string; account_id: number | null },
      'id'
    >;
    video_stream_messages: Table<
      Omit<StreamMessage, 'email'> & { stream_id: number; account_id: number },
      'id' | 'name' | 'text'
    >;
  }
}
