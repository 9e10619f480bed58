import type { ReactElement } from 'react';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';

const LAYOUTS = ['grid', 'list'] as const;

interface VariantLayoutProps {
  parentId: number;
  /** The owner's choice, which holds until the visitor makes one. */
  layout: (typeof LAYOUTS)[number];
}

export function VariantLayout({ parentId, layout }: VariantLayoutProps): ReactElement {
  const { t } = useLocale();
  return (
    <div
      className="variant-layout"
      role="radiogroup"
      aria-label={t('catalog.product.layout.label')}
      data-parent={parentId}
    >
      {LAYOUTS.map((value) => (
        <label
          key={value}
          className="button icon-only"
          title={t(`catalog.product.layout.${value}`)}
        >
          <input
            type="radio"
            name="variant-layout"
            className="visually-hidden"
            value={value}
            defaultChecked={value === layout}
            aria-label={t(`catalog.product.layout.${value}`)}
          />
          <Icon name={value === 'grid' ? 'layout-grid' : 'list'} />
        </label>
      ))}
    </div>
  );
}
