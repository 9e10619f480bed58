import type { CSSProperties, ReactElement } from 'react';
import { productPath } from '../../src/common/paths';
import { withQuery } from '../../src/common/urls';
import { VARIANT_FIELDS } from '../../src/common/variants';
import type { Offer, PickerAxis, PickerValue, ProductFamily } from '../../src/shop/catalog';
import { classes } from '../../src/ui/classes';
import { useLocale } from '../../src/ui/locale';

interface ChipProps extends Pick<PickerValue, 'name' | 'color' | 'state' | 'isChosen'> {
  /** The same on the page that it leads to, where it takes the focus again. */
  pick: string;
  path: string;
}

const STATE_TEXTS = {
  soldOut: 'catalog.availability.soldOut',
  missing: 'catalog.product.variants.missingValue',
};

function Chip({ pick, path, name, color, state, isChosen }: ChipProps): ReactElement {
  const { t, href } = useLocale();
  const note = state === 'offered' ? undefined : t(STATE_TEXTS[state]);
  return (
    <a
      className={classes('chip', state === 'missing' && 'missing')}
      href={href(path)}
      rel={path.includes('?') ? 'nofollow' : undefined}
      title={note}
      aria-label={note && `${name}: ${note}`}
      aria-current={isChosen || undefined}
      data-pick={pick}
    >
      {color && <i style={{ '--swatch': color } as CSSProperties} />}
      {state === 'soldOut' ? <s>{name}</s> : name}
    </a>
  );
}

function AllVariantsChip({ total }: { total: number }): ReactElement {
  const { t } = useLocale();
  return (
    <a className="chip" href="#varianty">
      {t('catalog.product.variants.all', { total })}
    </a>
  );
}

function AxisChips({ axis, family }: { axis: PickerAxis; family: ProductFamily }): ReactElement {
  const { t } = useLocale();
  const nameOf = ({ name }: PickerValue): string => name || t('catalog.product.variants.noValue');
  const pathOf = ({ variant, choice }: PickerValue): string =>
    variant
      ? productPath(variant)
      : withQuery(productPath(family.parent), { [VARIANT_FIELDS.choice]: choice });
  const chosen = axis.values.find(({ isChosen }) => isChosen);
  return (
    <div className="stack tight" role="group" aria-label={axis.name}>
      <p>
        {`${axis.name}: `}
        {chosen ? (
          <strong>{nameOf(chosen)}</strong>
        ) : (
          <span className="muted">{t('catalog.product.variants.unchosen')}</span>
        )}
      </p>
      <div className="variant-chips row">
        {axis.values.map((value) => (
          <Chip
            key={value.key}
            pick={`${axis.key}:${value.key}`}
            path={pathOf(value)}
            name={nameOf(value)}
            color={value.color}
            state={value.state}
            isChosen={value.isChosen}
          />
        ))}
        {axis.isCut && <AllVariantsChip total={family.total} />}
      </div>
    </div>
  );
}

interface VariantPickerProps {
  family: ProductFamily;
  /** The product whose page this is. */
  current: Offer;
}

function NamedChips({ family: { named, total }, current }: VariantPickerProps): ReactElement {
  return (
    <div className="variant-chips row">
      {named.map((variant) => (
        <Chip
          key={variant.id}
          pick={String(variant.id)}
          path={productPath(variant)}
          name={variant.label}
          color={variant.color}
          state={variant.isSoldOut ? 'soldOut' : 'offered'}
          isChosen={variant.id === current.id}
        />
      ))}
      {named.length < total && <AllVariantsChip total={total} />}
    </div>
  );
}

/** Links: to a variant once each attribute has its value, and until then to the product. */
export function VariantPicker({ family, current }: VariantPickerProps): ReactElement {
  const { t } = useLocale();
  return (
    <nav className="stack" aria-label={t('catalog.product.variants.choose')}>
      {family.picker.map((axis) => (
        <AxisChips key={axis.key} axis={axis} family={family} />
      ))}
      {family.picker.length === 0 && <NamedChips family={family} current={current} />}
    </nav>
  );
}
