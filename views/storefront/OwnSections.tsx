/** The sections that hold only the owner's own words and pictures. */
import type { ReactElement } from 'react';
import { IMAGE_WIDTHS, type Picture, imagePath } from '../../src/common/images';
import { localLink } from '../../src/common/links';
import type { HomeSection } from '../../src/shop/storefront';
import { LinkButton } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { Image } from '../../src/ui/Image';
import { Prose } from '../../src/ui/Prose';
import { classes } from '../../src/ui/classes';
import { useLocale } from '../../src/ui/locale';

export type SectionOf<Kind> = Extract<HomeSection, { kind: Kind }>;

interface PicturedProps {
  section: HomeSection;
  isFirst: boolean;
}

const PHONE_WIDTHS = IMAGE_WIDTHS.filter((width) => width >= 384 && width <= 1280);

function useLink({ options: { url = '' } }: HomeSection): string {
  return localLink(useLocale().language, url);
}

function PhoneSource({ picture }: { picture: Picture }): ReactElement {
  return (
    <source
      media="(width < 768px)"
      srcSet={PHONE_WIDTHS.map((width) => `${imagePath(picture.file, width)} ${width}w`).join()}
      sizes="92vw"
      width={picture.width}
      height={picture.height}
    />
  );
}

export function BarePicture({ section, isFirst }: PicturedProps): ReactElement {
  const link = useLink(section);
  const { picture, phonePicture } = section.options;
  const shown = (
    <picture>
      {phonePicture && <PhoneSource picture={phonePicture} />}
      <Image
        picture={picture}
        alt={section.title}
        width={1216}
        sizes="(width < 1248px) 94vw, 1216px"
        isEager={isFirst}
      />
    </picture>
  );
  return <div className="home-picture">{link ? <a href={link}>{shown}</a> : shown}</div>;
}

export function TextWithPicture({ section, isFirst }: PicturedProps): ReactElement {
  const { t } = useLocale();
  const link = useLink(section);
  const { picture, isPictureLast } = section.options;
  return (
    <section className={classes('home-story', isPictureLast && 'picture-last')}>
      {picture && (
        <Image
          picture={picture}
          alt=""
          width={600}
          sizes="(width < 768px) 92vw, 600px"
          isEager={isFirst}
        />
      )}
      <div className="stack">
        <h2>{section.title}</h2>
        {section.text && <Prose html={section.text} />}
        {link && (
          <LinkButton look="primary" href={link}>
            {section.button || t('content.banners.button')}
            <Icon name="arrow-right" />
          </LinkButton>
        )}
      </div>
    </section>
  );
}

export function Benefits({ title, benefits }: SectionOf<'benefits'>): ReactElement {
  return (
    <section className="stack">
      {title && <h2>{title}</h2>}
      <ul className="card home-benefits bare-list">
        {benefits.map(({ icon, title, text }, index) => (
          <li key={index}>
            <Icon name={icon} />
            <div>
              <strong>{title}</strong>
              {text && <p className="muted">{text}</p>}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
