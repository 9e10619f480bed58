import type { ReactElement } from 'react';
import { CREDIT_PATHS } from '../../../src/common/credit-paths';
import { withQuery } from '../../../src/common/paths';
import { useLocale } from '../../../src/ui/locale';
import { PageHead } from '../core';

const TABS = {
  debtors: CREDIT_PATHS.debtors,
  open: CREDIT_PATHS.open,
  overdue: withQuery(CREDIT_PATHS.open, { show: 'overdue' }),
  terms: CREDIT_PATHS.terms,
};

export function CreditHead({ tab }: { tab: keyof typeof TABS }): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <PageHead title={t('admin-credit.title')} back="/admin/invoices" />
      <nav className="tabs" aria-label={t('admin-credit.title')}>
        {Object.entries(TABS).map(([name, path]) => (
          <a key={name} href={href(path)} aria-current={name === tab ? 'page' : undefined}>
            {t(`admin-credit.tab.${name}`)}
          </a>
        ))}
      </nav>
    </>
  );
}
