import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { CheckboxField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { useFormCall } from '../core/use-form-call';

function WatchdogForm({
  productId,
  initial,
}: {
  productId: number;
  initial: FormState;
}): ReactElement {
  const { t, href } = useLocale();
  const { state, busy, onSubmit } = useFormCall<{ message: string; confirmed: boolean }>({
    path: '/api/watchdog',
    initial,
    onDone({ message, confirmed }, form) {
      form.closest<HTMLElement>('[popover]')?.hidePopover();
      showToast(message, { tone: confirmed ? 'success' : 'info' });
    },
  });
  return (
    <Form id="watchdog" action={href('/strazca')} state={state} onSubmit={onSubmit}>
      <input type="hidden" name="product" value={productId} />
      <CheckboxField name="available" label={t('watchdog.form.stock')} />
      <TextField name="available_value" label={t('watchdog.form.stockValue')} inputMode="decimal" />
      <CheckboxField name="price" label={t('watchdog.form.price')} />
      <TextField name="price_value" label={t('watchdog.form.priceValue')} inputMode="decimal" />
      <TextField
        name="email"
        type="email"
        label={t('watchdog.form.email')}
        autoComplete="email"
        required
      />
      <Button look="primary" icon="bell" busy={busy}>
        {t('watchdog.form.submit')}
      </Button>
    </Form>
  );
}

export default island(WatchdogForm, { name: 'watchdog/WatchdogForm', texts: ['watchdog.form'] });
