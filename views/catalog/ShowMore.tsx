import type { ReactElement, ReactNode } from 'react';
import { useLocale } from '../../src/ui/locale';

/** Folds what is 100 px high or more down to 80 px. The style sheet measures it; no script does. */
export function ShowMore({ children }: { children: ReactNode }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="expandable show-more">
      <div className="show-more-body">{children}</div>
      <div className="show-more-gauge">
        <details>
          <summary>
            <span className="when-closed">{t('catalog.product.showMore')}</span>
            <span className="when-open">{t('catalog.product.showLess')}</span>
          </summary>
        </details>
      </div>
    </div>
  );
}
