import type { CSSProperties, ReactElement } from 'react';
import { VariantLayout } from './VariantLayout';
import { productPath } from '../../src/common/paths';
import type { Offer, ProductFamily, Variant, VariantViewSetting } from '../../src/shop/catalog';
import { Badge } from '../../src/ui/Badge';
import { Image } from '../../src/ui/Image';
import { classes } from '../../src/ui/classes';
import { useLocale } from '../../src/ui/locale';
import { AvailabilityNote } from './AvailabilityNote';
import { PriceTag } from './PriceTag';
import { BuyForm } from './BuyForm';
import { UnitPrice } from './ProductPrice';

interface FamilyProps {
  family: ProductFamily;
  /** The product whose page this is. */
  current: Offer;
}

const MOST_CHIPS = 12;

/** The first few variants as links, always with the current one among them. */
export function VariantChips({ family: { variants }, current }: FamilyProps): ReactElement {
  const { t, href } = useLocale();
  const shown = variants.filter(
    ({ offer }, index) => index < MOST_CHIPS || offer.id === current.id,
  );
  return (
    <nav className="variant-chips row" aria-label={t('catalog.product.variants.choose')}>
      {shown.map(({ offer, label, color }) => (
        <a
          key={offer.id}
          className="chip"
          href={href(productPath(offer))}
          aria-current={offer.id === current.id ? 'page' : undefined}
        >
          {color && <i style={{ '--swatch': color } as CSSProperties} />}
          {offer.stock === 0 ? <s title={t('catalog.availability.soldOut')}>{label}</s> : label}
        </a>
      ))}
      {shown.length < variants.length && (
        <a className="chip" href="#varianty">
          {t('catalog.product.variants.all', { total: variants.length })}
        </a>
      )}
    </nav>
  );
}

function VariantTags({ variant }: { variant: Variant }): ReactElement | null {
  const { offer, label } = variant;
  const traits = variant.traits.filter(
    (trait) => !label.toLowerCase().includes(trait.toLowerCase()),
  );
  if (offer.ribbons.length + traits.length === 0) return null;
  return (
    <p className="row">
      {offer.ribbons.map((ribbon) => (
        <Badge key={ribbon} tone="accent">
          {ribbon}
        </Badge>
      ))}
      {traits.map((trait, index) => (
        <Badge key={index}>{trait}</Badge>
      ))}
    </p>
  );
}

interface VariantCardProps {
  variant: Variant;
  shows: VariantViewSetting;
  isCurrent: boolean;
}

function VariantCard({ variant, shows, isCurrent }: VariantCardProps): ReactElement {
  const { t, href } = useLocale();
  const { offer, label } = variant;
  const numbers = [
    shows.code && `${t('catalog.product.code')}: ${offer.code}`,
    shows.id && `ID: ${offer.id}`,
  ].filter(Boolean);
  return (
    <li className={classes('variant', isCurrent && 'current')}>
      {shows.image && <Image picture={offer.picture} alt="" width={200} className="square" />}
      <div className="variant-text">
        <a href={href(productPath(offer))}>
          {shows.name ? label : t('catalog.product.variants.detail')}
          {!shows.name && <span className="visually-hidden">{`: ${label}`}</span>}
        </a>
        {numbers.length > 0 && <small className="muted">{numbers.join(' · ')}</small>}
        {shows.tag && <VariantTags variant={variant} />}
        <AvailabilityNote offer={offer} />
      </div>
      <div>
        <PriceTag offer={offer} />
        <UnitPrice offer={offer} />
      </div>
      <BuyForm offer={offer} variantLabel={label} />
    </li>
  );
}

export function Variants({ family, current }: FamilyProps): ReactElement {
  const { t } = useLocale();
  const { parent, variants, layout, shows } = family;
  return (
    <section id="varianty" className="variants stack">
      <div className="row between">
        <h2>{t('catalog.product.variants.title')}</h2>
        <VariantLayout parentId={parent.id} layout={layout} />
      </div>
      <ul className="grid bare-list">
        {variants.map((variant) => (
          <VariantCard
            key={variant.offer.id}
            variant={variant}
            shows={shows}
            isCurrent={variant.offer.id === current.id}
          />
        ))}
      </ul>
    </section>
  );
}
