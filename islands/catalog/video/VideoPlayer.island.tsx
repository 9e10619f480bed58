import { type ReactElement, useState } from 'react';
import { type VideoChapter, formatPlayTime, watchUrl } from '../../../src/common/video';
import { useLocale } from '../../../src/ui/locale';
import { island } from '../../core/island';
import { type Video, VideoScreen } from './VideoScreen';

interface Playback {
  start: number;
  /** Rises with every click, so that the same chapter can be played again. */
  run: number;
}

function ChapterText({ chapter }: { chapter: VideoChapter }): ReactElement {
  return (
    <>
      <span className="numeric toned accent">{formatPlayTime(chapter.time)}</span>
      <strong>{chapter.name}</strong>
      {chapter.description && <small className="muted">{chapter.description}</small>}
    </>
  );
}

function VideoPlayer({ chapters, ...video }: Video & { chapters: VideoChapter[] }): ReactElement {
  const { t } = useLocale();
  const [playback, setPlayback] = useState<Playback>();
  const playFrom = (start: number): void => setPlayback({ start, run: (playback?.run ?? 0) + 1 });
  return (
    <div className="video">
      <VideoScreen
        key={playback?.run}
        {...video}
        start={playback?.start}
        onPlay={() => playFrom(0)}
      />
      {chapters.length > 0 && (
        <ol className="video-chapters bare-list" aria-label={t('catalog.product.video.chapters')}>
          {chapters.map((chapter) => (
            <li key={chapter.id}>
              <button
                type="button"
                className="needs-js"
                aria-current={chapter.time === playback?.start || undefined}
                onClick={() => playFrom(chapter.time)}
              >
                <ChapterText chapter={chapter} />
              </button>
              <a className="without-js" href={watchUrl(video.videoId, chapter.time)}>
                <ChapterText chapter={chapter} />
              </a>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

export default island(VideoPlayer, {
  name: 'catalog/video/VideoPlayer',
  texts: ['catalog.product.video'],
});
