import type { ReactElement } from 'react';
import { localLink } from '../../src/common/links';
import { groupBy } from '../../src/common/lists';
import type { Banner, BannerSize } from '../../src/shop/content';
import { Button, LinkButton } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import { classes } from '../../src/ui/classes';
import { useLocale } from '../../src/ui/locale';

/** The screens on which the banners of a size are hidden, as in banners.css. */
const HIDDEN_ON: Record<BannerSize, string> = { mobile: '(width >= 768px)', pc: '(width < 768px)' };

const EMPTY_PICTURE = "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'/%3E";

interface SlideProps {
  banner: Banner;
  isFirst: boolean;
  onlyFor?: BannerSize;
}

function SlidePicture({ banner, isFirst, onlyFor }: SlideProps): ReactElement {
  const { bare, picture, title } = banner;
  const width = bare ? 1216 : 720;
  return (
    <picture>
      {/* A browser fetches an eager picture even when it is hidden; a lazy one it does not. */}
      {isFirst && onlyFor && <source media={HIDDEN_ON[onlyFor]} srcSet={EMPTY_PICTURE} />}
      <Image
        picture={picture}
        alt={bare ? title : ''}
        width={width}
        sizes={`(width < 768px) 92vw, ${width}px`}
        isEager={isFirst}
        isAside={!isFirst}
      />
    </picture>
  );
}

function Slide(props: SlideProps): ReactElement {
  const { t, language } = useLocale();
  const { banner } = props;
  const picture = <SlidePicture {...props} />;
  const link = {
    href: localLink(language, banner.url),
    'data-ecommerce': banner.ecommerce || undefined,
  };
  if (banner.bare) {
    return (
      <div id={`banner-${banner.id}`} className="banner bare">
        {banner.url ? <a {...link}>{picture}</a> : picture}
      </div>
    );
  }
  return (
    <div id={`banner-${banner.id}`} className="banner">
      {picture}
      <div className="hero-text">
        <p className="hero-title">{banner.title}</p>
        {banner.text && <p>{banner.text}</p>}
        {banner.url && (
          <LinkButton look="primary" {...link}>
            {banner.button || t('content.banners.button')}
            <Icon name="arrow-right" />
          </LinkButton>
        )}
      </div>
    </div>
  );
}

interface SlidesProps {
  banners: Banner[];
  onlyFor?: BannerSize;
}

function Controls({ banners, onlyFor }: SlidesProps): ReactElement {
  const { t } = useLocale();
  const quiet = { type: 'button', look: 'quiet', className: 'needs-js' } as const;
  return (
    <div className="banner-controls">
      <Button {...quiet} icon="chevron-left" label={t('content.banners.previous')} data-move="-1" />
      <div className="banner-tabs">
        {banners.map(({ id, title, picture, bare }, index) => (
          <a key={id} href={`#banner-${id}`} aria-current={index === 0 || undefined}>
            {onlyFor !== 'mobile' && (
              <Image picture={picture} alt="" width={200} className={bare ? 'whole' : undefined} />
            )}
            {title}
          </a>
        ))}
      </div>
      <Button {...quiet} icon="chevron-right" label={t('content.banners.next')} data-move="1" />
      <Button
        {...quiet}
        icon="play"
        label={t('content.banners.pause')}
        aria-pressed="false"
        data-pause=""
      />
    </div>
  );
}

function Slides({ banners, onlyFor }: SlidesProps): ReactElement {
  const { t } = useLocale();
  const hasSeveral = banners.length > 1;
  return (
    <section className={classes('banners', onlyFor)} aria-label={t('content.banners.label')}>
      <div className="banner-track" tabIndex={hasSeveral ? 0 : undefined}>
        {banners.map((banner, index) => (
          <Slide key={banner.id} banner={banner} isFirst={index === 0} onlyFor={onlyFor} />
        ))}
      </div>
      {hasSeveral && <Controls banners={banners} onlyFor={onlyFor} />}
    </section>
  );
}

/** When only one size has banners, every device shows those. */
export function BannerCarousel({ banners }: { banners: Banner[] }): ReactElement {
  const bySize = [...groupBy(banners, (banner) => banner.size)];
  const carousels = bySize.map(([size, ofSize]) => (
    <Slides key={size} banners={ofSize} onlyFor={bySize.length > 1 ? size : undefined} />
  ));
  const canMove = bySize.some(([, ofSize]) => ofSize.length > 1);
  return <div data-script={canMove ? 'content/carousel' : undefined}>{carousels}</div>;
}
