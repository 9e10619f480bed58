import type { ReactElement } from 'react';
import type { Home } from '../../src/shop/storefront';
import { LinkButton } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { BannerCarousel } from '../content/BannerCarousel';

const ORNAMENTS = ['gift', 'shopping-bag', 'sparkles'] as const;

/** Three tilted cards: the first products' pictures, or ornaments where there are none. */
function Collage({ offers }: { offers: Home['bestSellers'] }): ReactElement {
  const pictures = offers.flatMap((offer) => offer.picture ?? []);
  return (
    <div className="collage">
      {ORNAMENTS.map((icon, index) => (
        <span key={icon}>
          {pictures[index] ? (
            <Image
              picture={pictures[index]}
              alt=""
              width={192}
              sizes="(width < 768px) 30vw, 192px"
              isEager
            />
          ) : (
            <Icon name={icon} />
          )}
        </span>
      ))}
    </div>
  );
}

/** The top of the page and its only h1. */
export function Welcome({ home }: { home: Home }): ReactElement {
  const { t } = useLocale();
  const { name, tagline, banners, bestSellers } = home;
  const greeting = t('storefront.welcome', { name });
  if (banners.length > 0) {
    return (
      <>
        <BannerCarousel banners={banners} />
        <header className="home-greeting stack tight">
          <h1>{greeting}</h1>
          {tagline && <p className="muted">{tagline}</p>}
        </header>
      </>
    );
  }
  const hasGoods = bestSellers.length > 0;
  return (
    <div className="home-hero">
      <header className="hero-text">
        <h1 className="hero-title">{greeting}</h1>
        {tagline && <p>{tagline}</p>}
        {!hasGoods && <p>{t('storefront.empty')}</p>}
        {hasGoods && !tagline && <p>{t('storefront.invitation')}</p>}
        {hasGoods && (
          <LinkButton look="primary" href="#products">
            {t('storefront.browse')}
            <Icon name="arrow-down" />
          </LinkButton>
        )}
      </header>
      <Collage offers={bestSellers} />
    </div>
  );
}
