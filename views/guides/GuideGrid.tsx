import type { ReactElement } from 'react';
import Favorites from '../../islands/favorites/Favorites.island';
import type { GuideCard } from '../../src/shop/guides';
import { Badge } from '../../src/ui/Badge';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { FavoriteButton } from '../favorites/FavoriteButton';

function LockBadge({ guide }: { guide: GuideCard }): ReactElement {
  const { t } = useLocale();
  return (
    <Badge tone="accent">
      <Icon name="key-round" />{' '}
      {t(`guides.badge.${guide.obtainMode}`, { count: guide.pointsPrice ?? 0 })}
    </Badge>
  );
}

interface GuideGridProps {
  guides: GuideCard[];
  /** The grid begins above the fold, so its first picture loads at once. */
  isFirst?: boolean;
}

export function GuideGrid({ guides, isFirst }: GuideGridProps): ReactElement {
  const { href } = useLocale();
  return (
    <Favorites>
      <ul className="grid bare-list">
        {guides.map((guide, index) => (
          <li key={guide.id} className="guide-card" data-guide={guide.id}>
            <Image
              picture={guide.picture}
              alt=""
              width={340}
              className="guide-picture"
              isEager={isFirst && index === 0}
            />
            <div className="stack tight">
              <p className="row between">
                <small className="muted">{guide.category.name}</small>
                {guide.obtainMode && <LockBadge guide={guide} />}
              </p>
              <a href={href(guide.path)}>{guide.title}</a>
              {guide.summary && <small className="muted">{guide.summary}</small>}
            </div>
            <FavoriteButton kind="blog" id={guide.id} name={guide.title} />
          </li>
        ))}
      </ul>
    </Favorites>
  );
}
