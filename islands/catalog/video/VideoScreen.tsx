import { type ReactElement, useEffect, useRef } from 'react';
import type { Picture } from '../../../src/common/images';
import { playerUrl, watchUrl } from '../../../src/common/video';
import { Button, LinkButton } from '../../../src/ui/Button';
import { Image } from '../../../src/ui/Image';
import { useLocale } from '../../../src/ui/locale';
import { followPosition } from './follow-position';

export interface Video {
  videoId: string;
  title: string;
  /** A picture of the shop's own; YouTube's would contact it before the visitor has asked. */
  poster?: Picture | null;
}

interface VideoScreenProps extends Video {
  /** The second to play from. Nothing is loaded while it is undefined. */
  start: number | undefined;
  onPlay: () => void;
  /** Told the second being played, once a second. It must keep its identity between renders. */
  onPosition?: (seconds: number) => void;
}

function Player(props: VideoScreenProps & { start: number }): ReactElement {
  const { videoId, title, start, onPosition } = props;
  const { t } = useLocale();
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => focusOnArrival(frame.current), []);
  useEffect(() => {
    if (frame.current && onPosition) return followPosition(frame.current, onPosition);
  }, [onPosition]);
  return (
    <iframe
      className="video-screen"
      src={playerUrl(videoId, start) + (onPosition ? '&enablejsapi=1' : '')}
      title={`${t('catalog.product.video.title')}: ${title}`}
      allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      ref={frame}
    />
  );
}

/** An island that shows it needs the texts `catalog.product.video`, and its page `PLAYER_ORIGIN`. */
export function VideoScreen(props: VideoScreenProps): ReactElement {
  const { videoId, poster, start, onPlay } = props;
  const { t } = useLocale();
  if (start !== undefined) return <Player {...props} start={start} />;
  const look = { look: 'primary', size: 'large', icon: 'play' } as const;
  return (
    <div className="video-screen">
      {poster && <Image picture={poster} alt="" width={480} />}
      <Button type="button" className="needs-js" onClick={onPlay} {...look}>
        {t('catalog.product.video.play')}
      </Button>
      <LinkButton className="without-js" href={watchUrl(videoId)} {...look}>
        {t('catalog.product.video.play')}
      </LinkButton>
      <small>{t('catalog.product.video.privacy')}</small>
    </div>
  );
}

/** The button that had the focus is gone, and a chapter's button may be far below the player. */
function focusOnArrival(frame: HTMLIFrameElement | null): void {
  frame?.focus({ preventScroll: true });
  frame?.scrollIntoView({ block: 'nearest' });
}
