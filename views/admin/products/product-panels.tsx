import type { ReactElement, ReactNode } from 'react';
import { UNIT_SYMBOLS } from '../../../src/common/measures';
import type { CategoryChoices } from '../../../src/common/category-search';
import { formatDateTime } from '../../../src/common/dates';
import { DEFAULT_LANGUAGE } from '../../../src/common/markets';
import type { AttributeChoice, ProductSale } from '../../../src/shop/catalog';
import { Alert } from '../../../src/ui/Alert';
import { useFormScope } from '../../../src/ui/Form';
import { DecimalField } from '../../../src/ui/DecimalField';
import {
  ChoiceField,
  type Option,
  TextAreaField,
  TextField,
  useField,
} from '../../../src/ui/fields';
import { classes } from '../../../src/ui/classes';
import { useLocale } from '../../../src/ui/locale';
import { InEachLanguage, Panel, useFieldNames } from '../core';
import { AttributeTicks, CategoryField } from '../fields';
import { PlainFields, inputsOf } from './PlainFields';
import { useInherited } from './inherited-fields';

/** A panel that stays folded until one of its fields has an error. */
export function FoldedPanel({
  title,
  fields,
  isOpen,
  className,
  children,
}: {
  title: string;
  fields: RegExp;
  isOpen?: boolean;
  className?: string;
  children: ReactNode;
}): ReactElement {
  const { state } = useFormScope();
  return (
    <details
      className={classes('card folded-panel', className)}
      open={isOpen || Object.keys(state.fields).some((name) => fields.test(name))}
    >
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

export function TextsPanel({
  isVariant,
  isSaved,
}: {
  isVariant: boolean;
  isSaved: boolean;
}): ReactElement {
  const { t } = useLocale();
  const { field } = useFieldNames('admin-products');
  const inherited = useInherited();
  return (
    <Panel title={t('admin-products.panel.texts')}>
      <InEachLanguage emptyNote={isVariant ? t('admin-products.inherit.translation') : undefined}>
        {(language) => (
          <>
            {language !== DEFAULT_LANGUAGE && <TextField {...inherited(field('name', language))} />}
            <PlainFields panel="texts" language={language} />
            {isSaved && <PlainFields panel="summary" language={language} />}
          </>
        )}
      </InEachLanguage>
      <PlainFields panel="texts" />
    </Panel>
  );
}

/** It comes first, so that a product's name and price need no scrolling. */
export function PricesPanel({
  id,
  hint,
  sale,
  vatClasses,
}: {
  /** Of a saved product. */
  id?: number;
  hint?: string;
  sale?: ProductSale;
  vatClasses: Option[];
}): ReactElement {
  const { t, href, money } = useLocale();
  const { field } = useFieldNames('admin-products');
  const inherited = useInherited();
  const { state } = useFormScope();
  const symbol = Object.entries(UNIT_SYMBOLS).find(
    ([unit]) => unit !== 'ks' && unit === state.values.sold_by,
  )?.[1];
  return (
    <Panel title={t('admin-products.panel.nameAndPrice')} hint={hint}>
      <TextField {...inherited(field('name', DEFAULT_LANGUAGE))} />
      {sale && (
        <Alert>
          <a href={href(`/admin/sales/${sale.id}`)}>{sale.name}</a>:{' '}
          {t('admin-products.product.onSale', {
            price: money(sale.sale_amount, 'EUR'),
            end: formatDateTime(sale.ends_at),
          })}
        </Alert>
      )}
      <div className="fields price-fields">
        {['price', 'price_czk', 'price_wholesale', 'price_wholesale_czk'].map((name) => (
          <DecimalField key={name} {...inherited(field(name))} />
        ))}
      </div>
      <small className="muted">
        {symbol && `${t('admin-products.hint.pricesPer', { unit: symbol })} `}
        {t('admin-products.hint.prices')}
      </small>
      {id && !state.values.is_gift_card && (
        <a href={href(`/admin/products/${id}/prices`)}>{t('admin-products.further.title')}</a>
      )}
      <div className="fields tax-fields">
        <PlainFields panel="price" choices={{ vat_class: vatClasses }} />
      </div>
    </Panel>
  );
}

export function AttributesPanel({ attributes }: { attributes: AttributeChoice[] }): ReactElement {
  const { t } = useLocale();
  const { hinted } = useFieldNames('admin-products');
  const { value, control, notes } = useField({
    name: 'value_ids',
    label: t('admin.nav.attributes'),
  });
  const chosen = [value].flat().map(Number);
  return (
    <Panel title={t('admin.nav.attributes')}>
      <div id={control.id} className="field" hidden={attributes.length === 0}>
        {attributes.map(({ id, name, values }) => (
          <AttributeTicks key={id} name="value_ids" label={name} values={values} chosen={chosen} />
        ))}
        {notes}
      </div>
      <TextAreaField {...hinted('named_values')} rows={2} />
    </Panel>
  );
}

export function CategoriesPanel({ categories }: { categories: CategoryChoices }): ReactElement {
  const { t } = useLocale();
  const { field, hinted } = useFieldNames('admin-products');
  return (
    <Panel title={t('admin-products.panel.placement')}>
      <CategoryField {...field('category_id')} choices={categories} />
      <CategoryField {...field('category_ids')} choices={categories} multiple />
      <TextAreaField {...hinted('ribbons')} rows={2} />
      <TextAreaField {...hinted('keywords')} rows={2} />
    </Panel>
  );
}

/** Open for goods that it says something about. */
export function MeasurePanel(): ReactElement {
  const { t } = useLocale();
  const { values } = useFormScope().state;
  const names = ['quantity_min', 'quantity_step', 'cart_limit'];
  const isOpen = (values.sold_by || 'ks') !== 'ks' || names.some((name) => values[name]);
  return (
    <FoldedPanel
      title={t('admin-products.panel.measure')}
      fields={inputsOf('measure', 'sold_by')}
      isOpen={isOpen}
    >
      <PlainFields panel="measure" />
    </FoldedPanel>
  );
}

export function PurchasePanel({ suppliers }: { suppliers: Option[] }): ReactElement {
  const { t } = useLocale();
  return (
    <FoldedPanel
      title={t('admin-products.panel.purchase')}
      fields={inputsOf('purchase', 'supplier')}
    >
      <PlainFields panel="purchase" choices={{ supplier: suppliers }} />
    </FoldedPanel>
  );
}

export function RarePanels(): ReactElement {
  const { t } = useLocale();
  const { field, hinted, options } = useFieldNames('admin-products');
  const codes = <TextAreaField {...hinted('codes')} rows={2} />;
  const parts = options('part', ['image', 'id', 'code', 'name', 'tag']);
  const shown = <ChoiceField {...field('variant_parts')} options={parts} multiple />;
  return (
    <>
      <FoldedPanel title={t('admin-products.panel.maker')} fields={inputsOf('maker', 'codes')}>
        <PlainFields panel="maker" after={{ manufacturer_contact: codes }} />
      </FoldedPanel>
      <FoldedPanel title={t('admin-products.panel.video')} fields={inputsOf('video', 'chapters')}>
        <PlainFields panel="video" />
        <InEachLanguage>
          {(language) => <TextAreaField {...hinted('chapters', language)} />}
        </InEachLanguage>
      </FoldedPanel>
      <FoldedPanel
        title={t('admin-products.panel.variantView')}
        fields={inputsOf('variantView', 'variant_parts')}
      >
        <PlainFields panel="variantView" after={{ variant_view: shown }} />
      </FoldedPanel>
    </>
  );
}
