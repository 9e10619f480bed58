import type { ReactElement } from 'react';
import { AFTER_SALES_PATHS } from '../../src/common/after-sales';
import type { FormState } from '../../src/common/forms';
import { termsPath } from '../../src/common/paths';
import type { Register } from '../../src/shop/claims';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

export function CaseFinderPage({
  register,
  state,
}: {
  register: Register;
  state?: FormState;
}): ReactElement {
  const { t, href, language } = useLocale();
  return (
    <div className="container slim page stack">
      <h1>{t(`claims.title.${register}`)}</h1>
      <p className="muted">{t(`claims.intro.${register}`)}</p>
      <Form id="finder" className="card" action={href(AFTER_SALES_PATHS[register])} state={state}>
        <TextField
          name="documentNumber"
          label={t('orders.finder.number')}
          hint={t('orders.finder.numberHint')}
          inputMode="numeric"
          required
        />
        <TextField
          name="phone"
          type="tel"
          label={t('claims.fact.phone')}
          autoComplete="tel"
          required
        />
        <Button look="primary">{t(`claims.start.${register}`)}</Button>
      </Form>
      <p className="muted">
        {t('claims.otherWays')} <a href={href(termsPath(language))}>{t('layout.footer.terms')}</a>
      </p>
    </div>
  );
}
