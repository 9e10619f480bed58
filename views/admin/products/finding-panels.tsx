/** What leads shoppers to a saved product, and on from it. */
import type { ReactElement } from 'react';
import { useLocale } from '../../../src/ui/locale';
import { InEachLanguage, useFieldNames } from '../core';
import { ProductCodesField } from '../fields';
import { PlainFields, inputsOf } from './PlainFields';
import { type Previews, SearchPreview } from './SearchPreview';
import { FoldedPanel } from './product-panels';

export function SeoPanel({ previews }: { previews: Previews }): ReactElement {
  const { t } = useLocale();
  return (
    <FoldedPanel title={t('admin-products.panel.seo')} fields={inputsOf('seo', 'seo_')}>
      <InEachLanguage>
        {(language) => (
          <>
            <PlainFields panel="seo" language={language} />
            <SearchPreview previews={previews} language={language} />
          </>
        )}
      </InEachLanguage>
    </FoldedPanel>
  );
}

export function RelatedPanel(): ReactElement {
  const { t } = useLocale();
  const { field } = useFieldNames('admin-products');
  return (
    <FoldedPanel title={t('admin-products.panel.related')} fields={/^related/}>
      <p className="muted">{t('admin-products.hint.related')}</p>
      <ProductCodesField {...field('related')} />
    </FoldedPanel>
  );
}
