import type { ReactElement } from 'react';
import SignInForm from '../../islands/sign-in/SignInForm.island';
import MessageForm from '../../islands/streams/MessageForm.island';
import StreamPlayer from '../../islands/streams/StreamPlayer.island';
import type { FormState } from '../../src/common/forms';
import { STREAMS_PATH, statusOf, streamPath } from '../../src/common/streams';
import { videoIdOf } from '../../src/common/video';
import type { FilledChapter, Stream } from '../../src/shop/streams';
import { Breadcrumb } from '../../src/ui/Breadcrumb';
import { Button } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { EmptyState } from '../../src/ui/EmptyState';
import { PostForm } from '../../src/ui/Form';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';
import { Chapters } from './Chapters';
import { StatusBadge } from './StatusBadge';

const DIALOG = 'stream-contact';

interface StreamPageProps {
  stream: Stream;
  chapters: FilledChapter[];
  isLiked: boolean;
  /** The contact form of someone who is signed in. */
  message: FormState | undefined;
}

function Actions({ stream, isLiked, message }: StreamPageProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="row">
      <PostForm action={href(`${STREAMS_PATH}/paci-sa`)} data-like="">
        <input type="hidden" name="video_stream_id" value={stream.id} />
        <Button icon="thumbs-up" aria-pressed={isLiked}>
          {t('streams.like')} <span data-count="count_like">{stream.count_like}</span>
        </Button>
      </PostForm>
      {!message?.message && (
        <Button type="button" icon="message-circle" popoverTarget={DIALOG}>
          {t('streams.contact.title')}
        </Button>
      )}
      <span className="muted">
        <Icon name="eye" /> {t('streams.viewers')}:{' '}
        <span data-count="count_user">{stream.count_user}</span>
      </span>
    </div>
  );
}

/** A refused form stands in the page, since no dialog opens by itself without scripts. */
function Contact({ stream, message }: StreamPageProps): ReactElement {
  const { t, href } = useLocale();
  const form = message && <MessageForm streamId={stream.id} state={message} />;
  if (message?.message) return <div className="card">{form}</div>;
  return (
    <Dialog id={DIALOG} title={t('streams.contact.title')}>
      {form ?? (
        <div className="stack">
          <p>{t('streams.contact.signIn')}</p>
          <SignInForm intent={{ r: href(streamPath(stream.id)) }} />
        </div>
      )}
    </Dialog>
  );
}

/** Each `data-when` names the states in which it shows, so that the script can change them. */
export function StreamPage(props: StreamPageProps): ReactElement {
  const { t } = useLocale();
  const { stream, chapters, message } = props;
  const status = statusOf(stream);
  const videoId = videoIdOf(stream.url) ?? '';
  const when = (states: string): object => ({
    'data-when': states,
    hidden: !states.includes(status),
  });
  const trail = [
    { name: t('streams.title'), path: STREAMS_PATH },
    { name: stream.name, path: streamPath(stream.id) },
  ];
  return (
    <div
      className="container page stack"
      data-script="streams/stream"
      data-stream={stream.id}
      data-status={status}
      data-revision={stream.revision}
      data-video={videoId}
    >
      <Breadcrumb trail={trail} />
      <h1>{stream.name}</h1>
      <div className="stream">
        <div className="stack">
          <div role="status">
            <div className="card" {...when('waiting')}>
              <EmptyState
                icon="video"
                title={t('streams.status.waiting')}
                text={t('streams.soon')}
              />
            </div>
            {(['live', 'ended'] as const).map((state) => (
              <p key={state} {...when(state)}>
                <StatusBadge status={state} />
              </p>
            ))}
          </div>
          {videoId && (
            <div {...when('live ended')}>
              <StreamPlayer streamId={stream.id} videoId={videoId} title={stream.name} />
            </div>
          )}
          <Actions {...props} />
          <Contact {...props} />
          {stream.description && <p>{stream.description}</p>}
        </div>
        <div className="stack">
          <Chapters
            chapters={chapters}
            isSignedIn={Boolean(message)}
            isRecording={status === 'ended'}
          />
          <p className="muted needs-js">{t('streams.chaptersHint')}</p>
          {status !== 'ended' && <p className="muted without-js">{t('streams.reloadHint')}</p>}
          <p className="visually-hidden" role="status" data-latest="" />
        </div>
      </div>
    </div>
  );
}
