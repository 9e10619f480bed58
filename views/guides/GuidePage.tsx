import type { ReactElement } from 'react';
import Favorites from '../../islands/favorites/Favorites.island';
import { dayOf, formatDate } from '../../src/common/dates';
import type { GuidePurchase } from '../../src/shop/documents';
import type { Guide, GuideCard, GuideContent } from '../../src/shop/guides';
import { Breadcrumb, type Crumb } from '../../src/ui/Breadcrumb';
import { Image } from '../../src/ui/Image';
import { Prose } from '../../src/ui/Prose';
import { useLocale } from '../../src/ui/locale';
import { FavoriteButton } from '../favorites/FavoriteButton';
import { AttachmentList } from './AttachmentList';
import { GuideGrid } from './GuideGrid';
import { LockedTeaser } from './LockedTeaser';
import { Materials } from './Materials';

function Heading({ guide }: { guide: Guide }): ReactElement {
  const { publishedAt, picture } = guide;
  return (
    <header className="guide-head">
      <div className="stack">
        <h1>{guide.title}</h1>
        <Prose html={guide.short} />
        <div className="row">
          <Favorites>
            <FavoriteButton kind="blog" id={guide.id} name={guide.title} />
          </Favorites>
          {publishedAt !== null && (
            <time className="muted" dateTime={dayOf(publishedAt)}>
              {formatDate(publishedAt)}
            </time>
          )}
        </div>
      </div>
      {picture && (
        <Image
          picture={picture}
          alt=""
          width={600}
          sizes="(width < 900px) calc(100vw - 2rem), 600px"
          className="guide-picture"
          isEager
        />
      )}
    </header>
  );
}

/** What to buy comes before the steps, as it does when one sits down to make something. */
function Content({ content }: { content: GuideContent }): ReactElement {
  const { t } = useLocale();
  const { materials, attachments, body } = content;
  return (
    <div className="guide-content">
      {materials.length + attachments.length > 0 && (
        <div className="stack">
          {materials.length > 0 && (
            <section className="card stack" id="material">
              <h2>{t('guides.materials.title')}</h2>
              <Materials materials={materials} />
            </section>
          )}
          {attachments.length > 0 && (
            <section className="card stack" id="prilohy">
              <h2>{t('guides.attachments.title')}</h2>
              <AttachmentList attachments={attachments} />
            </section>
          )}
        </div>
      )}
      <Prose html={body} />
    </div>
  );
}

interface GuidePageProps {
  guide: Guide;
  trail: Crumb[];
  related: GuideCard[];
  /** The points of a signed-in reader for whom the guide is locked. */
  balance?: number;
  purchase?: GuidePurchase;
}

export function GuidePage({
  guide,
  trail,
  related,
  balance,
  purchase,
}: GuidePageProps): ReactElement {
  const { t } = useLocale();
  return (
    <div className="guide-page container page stack">
      <Breadcrumb trail={trail} />
      <div className="stack loose">
        <article className="stack loose">
          <Heading guide={guide} />
          {guide.content ? (
            <Content content={guide.content} />
          ) : (
            <LockedTeaser guide={guide} balance={balance} purchase={purchase} />
          )}
        </article>
        {related.length > 0 && (
          <section className="stack further-down">
            <h2>{t('guides.related')}</h2>
            <GuideGrid guides={related} />
          </section>
        )}
      </div>
    </div>
  );
}
