import type { ReactElement } from 'react';
import { PATHS, withQuery } from '../../src/common/paths';
import { streamPath } from '../../src/common/streams';
import { formatPlayTime } from '../../src/common/video';
import type { FilledChapter } from '../../src/shop/streams';
import { Badge } from '../../src/ui/Badge';
import { LinkButton } from '../../src/ui/Button';
import { Image } from '../../src/ui/Image';
import { Prose } from '../../src/ui/Prose';
import { classes } from '../../src/ui/classes';
import { useLocale } from '../../src/ui/locale';
import { ProductGrid } from '../catalog/ProductGrid';
import { GuideGrid } from '../guides/GuideGrid';
import { ClaimButton } from '../loyalty/ClaimButton';
import { RewardCard } from '../loyalty/RewardCard';

interface ChapterProps {
  chapter: FilledChapter;
  isSignedIn: boolean;
}

function PointItems({ chapter, isSignedIn }: ChapterProps): ReactElement {
  const { t, href } = useLocale();
  const signInPath = withQuery(PATHS.signIn, { r: href(streamPath(chapter.stream_id)) });
  return (
    <ul className="stack bare-list">
      {chapter.pointItems.map((item) => (
        <RewardCard
          key={item.id}
          title={item.name}
          picture={item.picture}
          icon="gift"
          notes={[t(`loyalty.items.kind.${item.kind}`, { count: item.points })]}
        >
          {isSignedIn ? (
            <ClaimButton item={item} />
          ) : (
            <LinkButton icon="log-in" href={href(signInPath)}>
              {t('sign-in.signIn.submit')}
            </LinkButton>
          )}
        </RewardCard>
      ))}
    </ul>
  );
}

function ChapterBody({ chapter, isSignedIn }: ChapterProps): ReactElement {
  const { href } = useLocale();
  const { title, content, offers, guides, categories, pages, pointItems } = chapter;
  const links = [...categories, ...pages.map((page) => ({ ...page, name: page.title }))];
  return (
    <>
      {content.html && <Prose html={content.html} />}
      {content.picture && <Image picture={content.picture} alt={title} width={480} />}
      {offers.length > 0 && <ProductGrid offers={offers} />}
      {guides.length > 0 && <GuideGrid guides={guides} />}
      {links.length > 0 && (
        <p className="row">
          {links.map(({ id, name, path }) => (
            <LinkButton key={id} icon="arrow-right" href={href(path)}>
              {name}
            </LinkButton>
          ))}
        </p>
      )}
      {pointItems.length > 0 && <PointItems chapter={chapter} isSignedIn={isSignedIn} />}
    </>
  );
}

interface ChaptersProps {
  chapters: FilledChapter[];
  isSignedIn: boolean;
  /** Later chapters then wait for the player; a browser without scripts shows them all. */
  isRecording?: boolean;
}

export function Chapters({ chapters, isSignedIn, isRecording }: ChaptersProps): ReactElement {
  return (
    <div className="stack" data-chapters="">
      {chapters.map((chapter) => (
        <article
          key={chapter.id}
          className={classes('card stack', isRecording && chapter.timestamp !== 0 && 'without-js')}
          data-chapter={chapter.id}
          data-time={chapter.timestamp}
        >
          <div className="row between">
            <h2>{chapter.title}</h2>
            <Badge tone="accent">{formatPlayTime(chapter.timestamp ?? 0)}</Badge>
          </div>
          <ChapterBody chapter={chapter} isSignedIn={isSignedIn} />
        </article>
      ))}
    </div>
  );
}
