import { type DataPart, ownRows } from './part';

export const streamParts: DataPart[] = [
  ownRows('video_stream_marks', ['stream_id', 'kind']),
  ownRows('video_stream_messages', ['stream_id', 'name', 'text', 'created_at']),
];
