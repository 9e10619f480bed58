import type { ReactElement } from 'react';
import type { Paged } from '../../../src/common/lists';
import { MOST_VARIANTS } from '../../../src/common/variants';
import type { ListedProduct } from '../../../src/shop/catalog';
import { Alert } from '../../../src/ui/Alert';
import { LinkButton } from '../../../src/ui/Button';
import { Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { Panel } from '../core';
import { useProductColumns } from './product-columns';

interface VariantsPanelProps {
  id: number;
  /** The first few. The grid has them all. */
  variants: Paged<ListedProduct>;
}

export function VariantsPanel({
  id,
  variants: { items, total },
}: VariantsPanelProps): ReactElement {
  const { t, href } = useLocale();
  const columns = useProductColumns();
  const title = t('admin-products.panel.variants');
  const hasRoom = total < MOST_VARIANTS;
  const adding = hasRoom && (
    <div className="row">
      <LinkButton icon="layout-grid" size="small" href={href(`/admin/products/${id}/combinations`)}>
        {t('admin-products.variants.generate')}
      </LinkButton>
      <LinkButton icon="plus" size="small" href={href(`/admin/products/new?parent=${id}`)}>
        {t('admin-products.product.newVariant')}
      </LinkButton>
    </div>
  );
  return (
    <Panel title={title} hint={t('admin-products.hint.variants')} actions={adding}>
      {!hasRoom && <Alert>{t('admin-products.variants.full', { limit: MOST_VARIANTS })}</Alert>}
      {total > 0 && (
        <>
          <Table caption={title} columns={columns} rows={items} />
          <LinkButton icon="pencil" href={href(`/admin/products/${id}/variants`)}>
            {t('admin-products.variants.edit', { total })}
          </LinkButton>
        </>
      )}
    </Panel>
  );
}
