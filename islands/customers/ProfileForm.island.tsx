import type { ReactElement, SubmitEvent } from 'react';
import { ACCOUNT_PATHS } from '../../src/common/account';
import type { FormState } from '../../src/common/forms';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { SelectField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { showToast } from '../core/toasts';
import { useFormCall } from '../core/use-form-call';
import { showError } from './feedback';

interface ProfileFormProps {
  initial: FormState;
  email: string;
  /** The main one of the phone list. */
  phone: string;
}

function ProfileForm({ initial, email, phone }: ProfileFormProps): ReactElement {
  const { t, href } = useLocale();
  const { state, busy, onSubmit } = useFormCall({
    path: '/api/consumer/profile',
    initial,
    onDone: () => showToast(t('customers.profile.saved')),
    onRefused: () => showError(t('customers.profile.failed')),
  });

  // Another phone changes the phone list too, so the form then posts and the whole page comes anew.
  function save(event: SubmitEvent<HTMLFormElement>): void {
    const field = event.currentTarget.elements.namedItem('phone') as HTMLInputElement;
    if (field.value === field.dataset.listed) onSubmit(event);
  }

  const sexes = [
    { value: '', label: '' },
    { value: 1, label: t('customers.profile.female') },
    { value: 0, label: t('customers.profile.male') },
    { value: 3, label: t('customers.profile.unknown') },
  ];
  return (
    <Form id="profile" action={href(ACCOUNT_PATHS.details)} state={state} onSubmit={save}>
      <div className="grid">
        <TextField
          name="firstname"
          label={t('customers.field.first_name')}
          autoComplete="given-name"
        />
        <TextField
          name="lastname"
          label={t('customers.field.last_name')}
          autoComplete="family-name"
        />
        <SelectField name="sex" label={t('customers.profile.sex')} options={sexes} />
        <TextField name="email" label={t('customers.field.email')} defaultValue={email} readOnly />
        <TextField
          name="phone"
          type="tel"
          label={t('customers.field.phone')}
          autoComplete="tel"
          data-listed={phone}
        />
        <TextField
          name="birthday"
          type="date"
          label={t('customers.profile.birthday')}
          autoComplete="bday"
        />
      </div>
      <Button look="primary" busy={busy}>
        {t('ui.save')}
      </Button>
    </Form>
  );
}

export default island(ProfileForm, {
  name: 'customers/ProfileForm',
  texts: ['customers.profile', 'customers.field', 'ui.save'],
});
