import type { ReactElement } from 'react';
import { VariantLayout } from './VariantLayout';
import { productPath } from '../../src/common/paths';
import { withQuery } from '../../src/common/urls';
import { VARIANT_FIELDS } from '../../src/common/variants';
import type { Offer, ProductFamily, Variant, VariantViewSetting } from '../../src/shop/catalog';
import { Badge } from '../../src/ui/Badge';
import { Button } from '../../src/ui/Button';
import { Image } from '../../src/ui/Image';
import { Pager } from '../../src/ui/Pager';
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

function VariantSearch({ family: { choice, list }, current }: FamilyProps): ReactElement {
  const { t, href } = useLocale();
  const label = t('catalog.product.variants.search');
  return (
    <form
      className="variant-search"
      action={`${href(productPath(current))}#varianty`}
      data-native=""
    >
      {choice && <input type="hidden" name={VARIANT_FIELDS.choice} value={choice} />}
      <input
        type="search"
        name={VARIANT_FIELDS.search}
        defaultValue={list.search}
        placeholder={label}
        aria-label={label}
      />
      <Button icon="search" label={label} />
    </form>
  );
}

/** The address of the family's page with this page of its list, without the language prefix. */
function variantsPath({ family, current }: FamilyProps, page: number): string {
  return withQuery(productPath(current), {
    [VARIANT_FIELDS.choice]: family.choice,
    [VARIANT_FIELDS.search]: family.list.search,
    [VARIANT_FIELDS.page]: page,
  });
}

export function Variants(props: FamilyProps): ReactElement {
  const { t, href } = useLocale();
  const { family, current } = props;
  const { parent, list, layout, shows } = family;
  const { variants, page, pageCount } = list;
  return (
    <section id="varianty" className="variants stack" data-part="variants" tabIndex={-1}>
      <div className="row between">
        <h2>{t('catalog.product.variants.title')}</h2>
        <VariantLayout parentId={parent.id} layout={layout} />
      </div>
      {list.isSearchable && <VariantSearch {...props} />}
      {variants.length === 0 && <p className="muted">{t('catalog.product.variants.noneFound')}</p>}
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
      <Pager
        page={page}
        pageCount={pageCount}
        hrefOf={(number) => `${href(variantsPath(props, number))}#varianty`}
      />
    </section>
  );
}
