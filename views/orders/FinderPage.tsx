import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { PATHS } from '../../src/common/paths';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { Icon } from '../../src/ui/Icon';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

/** What the server says about the whole form can be closed; without scripts too, by a checkbox. */
function FinderFailure({ message }: { message: string }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="alert danger closable" role="alert" tabIndex={-1} autoFocus>
      <Icon name="circle-alert" />
      <div>{message}</div>
      <label>
        <input type="checkbox" className="visually-hidden" aria-label={t('ui.close')} />
        <Icon name="x" />
      </label>
    </div>
  );
}

export function FinderPage({ state }: { state?: FormState }): ReactElement {
  const { t, href } = useLocale();
  const failure = state && Object.keys(state.fields).length === 0 ? state.message : undefined;
  return (
    <div className="container slim page stack">
      <h1>{t('orders.finder.title')}</h1>
      <p className="muted">{t('orders.finder.intro')}</p>
      {failure && <FinderFailure message={failure} />}
      <Form
        id="finder"
        className="card"
        action={href(PATHS.tracker)}
        state={state && failure ? { ...state, message: undefined } : state}
      >
        <TextField
          name="documentNumber"
          label={t('orders.finder.number')}
          hint={t('orders.finder.numberHint')}
          inputMode="numeric"
          autoComplete="off"
          required
        />
        <TextField
          name="phone"
          type="tel"
          label={t('cart.form.phone')}
          autoComplete="tel"
          required
        />
        <Button look="primary" icon="search">
          {t('orders.finder.submit')}
        </Button>
      </Form>
    </div>
  );
}
