import type { ReactElement } from 'react';
import type { FilterChoices } from '../../src/shop/catalog';
import { Button, LinkButton } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';
import { PriceFilter } from './PriceFilter';
import { FILTER_DRAWER, FILTER_FORM, type ListingView } from './listing-view';

const OPEN_GROUPS = 3;

interface ChoiceProps {
  pair: string;
  name: string;
  count: number;
  isChosen: boolean;
  color?: string | null;
}

function Choice({ pair, name, count, isChosen, color }: ChoiceProps): ReactElement {
  return (
    <label className="check">
      <input
        type="checkbox"
        name="f"
        value={pair}
        defaultChecked={isChosen}
        disabled={count === 0 && !isChosen}
      />
      {color && <i className="filter-swatch" style={{ background: color }} />}
      {name} <small className="muted">{count}</small>
    </label>
  );
}

function Group({
  attribute,
  isOpen,
}: {
  attribute: FilterChoices['attributes'][number];
  isOpen: boolean;
}): ReactElement {
  const { key, name, values } = attribute;
  return (
    <details id={`filter-by-${key}`} open={isOpen || values.some(({ isChosen }) => isChosen)}>
      <summary>
        {name}
        <Icon name="chevron-down" />
      </summary>
      <fieldset aria-label={name}>
        {values.map(({ value, count, isChosen }) => (
          <Choice
            key={value.key}
            pair={`${key}:${value.key}`}
            name={value.name}
            color={value.color}
            count={count}
            isChosen={isChosen}
          />
        ))}
      </fieldset>
    </details>
  );
}

/** A column beside the list; on a narrow screen a drawer, which opens without any script. */
export function FilterPanel({ listing }: { listing: ListingView }): ReactElement {
  const { t, href } = useLocale();
  const { category, choices, filter } = listing;
  return (
    // Without `autoComplete`, Back would tick the boxes of a later step.
    <form
      id={FILTER_FORM}
      autoComplete="off"
      action={href(category.path)}
      aria-label={t('catalog.filter.title')}
      noValidate
    >
      <div id={FILTER_DRAWER} className="filter" popover="auto">
        <div className="dialog-head">
          <h2>{t('catalog.filter.title')}</h2>
          <Button
            type="button"
            look="quiet"
            icon="x"
            label={t('ui.close')}
            popoverTarget={FILTER_DRAWER}
            popoverTargetAction="hide"
          />
        </div>
        <PriceFilter bounds={choices.price} chosen={filter.price} />
        <div data-part="choices">
          <Choice
            pair="skladom:1"
            name={t('catalog.filter.inStock')}
            count={choices.inStockCount}
            isChosen={filter.isInStock}
          />
          {choices.attributes.map((attribute, index) => (
            <Group key={attribute.key} attribute={attribute} isOpen={index < OPEN_GROUPS} />
          ))}
        </div>
        <div className="filter-actions row">
          <Button look="primary">
            <span className="without-js">{t('catalog.filter.apply')}</span>
            <span className="needs-js" data-part="show">
              {t('catalog.filter.show', { count: listing.total })}
            </span>
          </Button>
          <LinkButton look="quiet" href={href(category.path)}>
            {t('ui.cancel')}
          </LinkButton>
        </div>
      </div>
    </form>
  );
}
