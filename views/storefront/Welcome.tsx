import type { ReactElement } from 'react';
import type { Home, HomeSection } from '../../src/shop/storefront';
import { LinkButton } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { ALL_CATEGORIES_PATH } from '../layout/CategoryMenu';

const ORNAMENTS = ['gift', 'shopping-bag', 'sparkles'] as const;

/** Three tilted cards: the first products' pictures, or ornaments where there are none. */
function Collage({ offers }: { offers: Home['featured'] }): ReactElement {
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

interface WelcomeProps {
  home: Home;
  section: HomeSection;
  /** Where the first products are, if the page has any. */
  shelfId: string | undefined;
}

/** The page's only h1: large at the top of the page, and a plain greeting under anything else. */
export function Welcome({ home, section, shelfId }: WelcomeProps): ReactElement {
  const { t, href } = useLocale();
  const { name, featured } = home;
  const greeting = section.title || t('storefront.welcome', { name });
  const tagline = section.text || home.tagline;
  if (section !== home.sections[0]) {
    return (
      <header className="home-greeting stack tight">
        <h1>{greeting}</h1>
        {tagline && <p className="muted">{tagline}</p>}
      </header>
    );
  }
  const hasGoods = featured.length > 0;
  return (
    <div className="home-hero">
      <header className="hero-text">
        <h1 className="hero-title">{greeting}</h1>
        {tagline && <p>{tagline}</p>}
        {!hasGoods && <p>{t('storefront.empty')}</p>}
        {hasGoods && !tagline && <p>{t('storefront.invitation')}</p>}
        {hasGoods && (
          <LinkButton look="primary" href={shelfId ? `#${shelfId}` : href(ALL_CATEGORIES_PATH)}>
            {t('storefront.browse')}
            <Icon name={shelfId ? 'arrow-down' : 'arrow-right'} />
          </LinkButton>
        )}
      </header>
      <Collage offers={featured} />
    </div>
  );
}
