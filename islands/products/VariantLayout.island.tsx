import { type ReactElement, useEffect, useRef } from 'react';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';
import { readStored, store } from '../core/browser-storage';
import { island } from '../core/island';

const LAYOUTS_KEY = 'product.layouts';
const LAYOUTS = ['grid', 'list'] as const;

interface VariantLayoutProps {
  parentId: number;
  /** The owner's choice, which holds until the visitor makes one. */
  layout: (typeof LAYOUTS)[number];
}

function storedLayouts(): Record<number, string> {
  return readStored(LAYOUTS_KEY, {});
}

function VariantLayout({ parentId, layout }: VariantLayoutProps): ReactElement {
  const { t } = useLocale();
  const group = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const inputs = [...(group.current?.querySelectorAll('input') ?? [])];
    const isUntouched = inputs.some((input) => input.checked && input.value === layout);
    const remembered = inputs.find((input) => input.value === storedLayouts()[parentId]);
    if (isUntouched && remembered) remembered.checked = true;
  }, [parentId, layout]);

  return (
    <div
      ref={group}
      className="variant-layout"
      role="radiogroup"
      aria-label={t('products.layout.label')}
    >
      {LAYOUTS.map((value) => (
        <label key={value} className="button icon-only" title={t(`products.layout.${value}`)}>
          <input
            type="radio"
            name="variant-layout"
            className="visually-hidden"
            value={value}
            defaultChecked={value === layout}
            aria-label={t(`products.layout.${value}`)}
            onInput={() => store(LAYOUTS_KEY, { ...storedLayouts(), [parentId]: value })}
          />
          <Icon name={value === 'grid' ? 'layout-grid' : 'list'} />
        </label>
      ))}
    </div>
  );
}

export default island(VariantLayout, {
  name: 'products/VariantLayout',
  wake: 'visible',
  texts: ['products.layout'],
});
