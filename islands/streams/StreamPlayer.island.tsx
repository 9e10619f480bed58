import { type ReactElement, useState } from 'react';
import type { StreamCounts } from '../../src/common/streams';
import { call, showFailure } from '../core/api';
import { island } from '../core/island';
import { type Video, VideoScreen } from '../catalog/video/VideoScreen';
import { showCounts, showChaptersUntil } from './show';

function StreamPlayer({ streamId, ...video }: Video & { streamId: number }): ReactElement {
  const [start, setStart] = useState<number>();
  function play(): void {
    setStart(0);
    call<StreamCounts>('/api/video-stream/connect', { video_stream_id: streamId })
      .then(showCounts)
      .catch(showFailure);
  }
  return <VideoScreen {...video} start={start} onPlay={play} onPosition={showChaptersUntil} />;
}

export default island(StreamPlayer, {
  name: 'streams/StreamPlayer',
  texts: ['catalog.product.video'],
});
