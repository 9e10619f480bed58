import type { ReactElement } from 'react';
import type { CategoryChoices } from '../../../src/common/category-search';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { SaleUnit } from '../../../src/common/measures';
import { breakQuantityOf } from '../../../src/common/price-tiers';
import type { Paged } from '../../../src/common/lists';
import type {
  AttributeChoice,
  ListedProduct,
  NamedProduct,
  PriceRecord,
  ProductSale,
  ProductType,
} from '../../../src/shop/catalog';
import { Alert } from '../../../src/ui/Alert';
import { LinkButton } from '../../../src/ui/Button';
import { DecimalField } from '../../../src/ui/DecimalField';
import { Table } from '../../../src/ui/Table';
import { type Option, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { useQuantityText } from '../../catalog/quantity-texts';
import { ActionButton, EditForm, NO_CHOICE, PageHead, Panel, useFieldNames } from '../core';
import { ProductCodesField } from '../fields';
import { ProductOptionsPanel } from '../options/ProductOptionsPanel';
import { PlainFields } from './PlainFields';
import { ProductPictures } from './ProductPictures';
import type { Previews } from './SearchPreview';
import { RelatedPanel, SeoPanel } from './finding-panels';
import { VariantsPanel } from './VariantsPanel';
import { type Inheritance, InheritanceContext } from './inherited-fields';
import {
  AttributesPanel,
  CategoriesPanel,
  FoldedPanel,
  MeasurePanel,
  PricesPanel,
  PurchasePanel,
  RarePanels,
  TextsPanel,
} from './product-panels';

interface StoredProduct {
  id: number;
  type: ProductType;
  isVisible: boolean;
  /** In the storefront. */
  path: string;
  stock: number | null;
  sale?: ProductSale;
  variants: Paged<ListedProduct>;
  history: PriceRecord[];
}

export interface ProductPageProps {
  title: string;
  state: FormState;
  product?: StoredProduct;
  parent?: NamedProduct & { stock: number | null };
  inheritance?: Inheritance;
  previews?: Previews;
  /** What the stored stock is counted in. */
  soldBy?: SaleUnit;
  categories: CategoryChoices;
  attributes: AttributeChoice[];
  options: Option[];
  attachments: Option[];
  /** Missing for those who may not see what goods cost. */
  suppliers?: Option[];
  vatClasses: Option[];
}

function Actions({ id, path, isVisible }: StoredProduct): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      {isVisible && (
        <LinkButton
          icon="external-link"
          label={t('admin-products.product.view')}
          href={href(path)}
        />
      )}
      <ActionButton action={`/admin/products/${id}/copy`} icon="copy">
        {t('admin-products.product.copy')}
      </ActionButton>
      <ActionButton
        action={`/admin/products/${id}/delete`}
        look="danger"
        icon="trash-2"
        confirm={t('admin-products.product.confirmDelete')}
      >
        {t('admin.delete')}
      </ActionButton>
    </>
  );
}

function BasicsPanel({ parent, attachments, state }: ProductPageProps): ReactElement {
  const { t, href } = useLocale();
  const { field, options } = useFieldNames('admin-products');
  const identity = (
    <>
      <SelectField
        {...field('type')}
        options={options('type', parent ? ['variant'] : ['single', 'set', 'attachment'])}
        hint={parent && <a href={href(`/admin/products/${parent.id}`)}>{parent.name}</a>}
      />
      {parent && <input type="hidden" name="parent_id" value={parent.id} />}
      <div className="for-set">
        <ProductCodesField {...field('parts')} withQuantities />
      </div>
      {Boolean(state.values.is_gift_card) && <Alert>{t('admin-gift-cards.product')}</Alert>}
      <SelectField
        {...field('attachment_id')}
        className="for-attachment"
        options={[NO_CHOICE, ...attachments]}
        hint={<a href={href('/admin/attachments')}>{t('admin.nav.attachments')}</a>}
      />
      <TextField {...field('code')} />
    </>
  );
  return (
    <Panel title={t('admin-products.panel.basics')}>
      <PlainFields panel="basics" after={{ visible: identity }} />
    </Panel>
  );
}

function SupplyPanel({ product, parent, soldBy }: ProductPageProps): ReactElement {
  const { t, href } = useLocale();
  const { field, hinted } = useFieldNames('admin-products');
  const quantityText = useQuantityText();
  const stockText = (key: string, quantity: number): string =>
    quantityText(key, soldBy, { quantity });
  const stockField = parent?.stock
    ? { ...field('stock'), hint: stockText('admin-products.inherit.stock', parent.stock) }
    : hinted('stock');
  const unshared = product?.variants.total ? product.stock : null;
  const hasOwnStock =
    product && ['single', 'variant'].includes(product.type) && product.variants.total === 0;
  return (
    <Panel title={t('admin-products.panel.supply')}>
      {!product && <DecimalField {...stockField} className="for-goods" />}
      {hasOwnStock && (
        <p className="row between">
          <strong>
            {product.stock === null
              ? t('admin-stock.untracked')
              : stockText('admin-stock.inStock', product.stock)}
          </strong>
          <a href={href(`/admin/stock/${product.id}`)}>{t('admin-stock.change')}</a>
        </p>
      )}
      {product && Boolean(unshared) && (
        <Alert tone="warning">
          {stockText('admin-products.inherit.unshared', unshared ?? 0)}{' '}
          <a href={href(`/admin/stock/${product.id}`)}>{t('admin-stock.change')}</a>
        </Alert>
      )}
      <PlainFields panel="supply" />
      {product && <PlainFields panel="availability" />}
      {product && !parent && <PlainFields panel="listing" />}
    </Panel>
  );
}

function HistoryPanel({ history }: StoredProduct): ReactElement {
  const { t, money, language } = useLocale();
  const title = t('admin-products.panel.history');
  function tierName({ tier, list_name }: PriceRecord): string {
    const quantity = breakQuantityOf(tier)?.toLocaleString(language);
    if (quantity) return t('admin-products.further.from', { quantity });
    return tier === 'retail' ? t('admin-products.tier.retail') : (list_name ?? tier);
  }
  return (
    <FoldedPanel title={title} fields={/^price/}>
      <Table
        caption={title}
        rows={history}
        columns={[
          {
            title: t('admin-products.field.starts_at'),
            cell: (row) => formatDateTime(row.changed_at),
          },
          {
            title: t('admin-products.field.type'),
            cell: (row) => `${tierName(row)}, ${row.currency}`,
          },
          {
            title: t('admin-products.panel.price'),
            isNumeric: true,
            cell: (row) => (row.amount === null ? '–' : money(row.amount, row.currency)),
          },
        ]}
      />
    </FoldedPanel>
  );
}

export function ProductPage(props: ProductPageProps): ReactElement {
  const { t } = useLocale();
  const { title, state, product, parent } = props;
  const { seen } = state.values;
  const hint = parent && t('admin-products.inherit.variant');
  return (
    <InheritanceContext value={props.inheritance}>
      <PageHead title={title} back={parent ? `/admin/products/${parent.id}` : '/admin/products'}>
        {product && <Actions {...product} />}
      </PageHead>
      <EditForm
        action={`/admin/products/${product?.id ?? 'new'}`}
        state={state}
        hasFiles
        className="product-form"
      >
        <input type="hidden" name="seen" value={typeof seen === 'string' ? seen : ''} />
        <div className="split">
          <div className="stack">
            <PricesPanel
              id={product?.id}
              hint={hint}
              sale={product?.sale}
              vatClasses={props.vatClasses}
            />
            <TextsPanel isVariant={Boolean(parent)} isSaved={Boolean(product)} />
            <ProductPictures />
            {product?.type === 'single' && <VariantsPanel {...product} />}
            <AttributesPanel attributes={props.attributes} />
            <div className="card folds">
              <ProductOptionsPanel options={props.options} />
              {props.previews && <SeoPanel previews={props.previews} />}
              {product && !parent && <RelatedPanel />}
              <RarePanels />
              {product && <HistoryPanel {...product} />}
            </div>
          </div>
          <div className="stack">
            <BasicsPanel {...props} />
            <SupplyPanel {...props} />
            <div className="card folds">
              <MeasurePanel />
              {props.suppliers && <PurchasePanel suppliers={props.suppliers} />}
            </div>
            <CategoriesPanel categories={props.categories} />
          </div>
        </div>
      </EditForm>
    </InheritanceContext>
  );
}
