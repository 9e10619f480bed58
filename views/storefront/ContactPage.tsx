import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { PATHS } from '../../src/common/paths';
import type { PageLink } from '../../src/shop/content';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { TextAreaField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { ContactLinks } from '../layout/Footer';

interface ContactPageProps {
  state: FormState;
  stamp: string;
  email: string;
  phone: string;
  privacy: PageLink | undefined;
}

export function ContactPage({
  state,
  stamp,
  privacy,
  ...contacts
}: ContactPageProps): ReactElement {
  const { t, href } = useLocale();
  const field = (name: string): { name: string; label: string; required: true } => ({
    name,
    label: t(`storefront.contact.${name}`),
    required: true,
  });
  return (
    <div className="container narrow page stack">
      <h1>{t('storefront.contact.title')}</h1>
      <p className="row">
        <ContactLinks {...contacts} />
      </p>
      <Form id="contact" className="card" action={href(PATHS.contact)} state={state}>
        <input type="hidden" name="stamp" value={stamp} />
        {/* Only a robot fills this in. */}
        <input name="subject_line" autoComplete="off" hidden />
        <div className="fields">
          <TextField {...field('name')} autoComplete="name" maxLength={100} />
          <TextField {...field('email')} type="email" autoComplete="email" />
        </div>
        <TextAreaField {...field('message')} rows={7} />
        <small className="muted">
          {t('storefront.contact.purpose')}{' '}
          {privacy && <a href={href(privacy.path)}>{privacy.title}</a>}
        </small>
        <Button look="primary" icon="send">
          {t('storefront.contact.send')}
        </Button>
      </Form>
    </div>
  );
}
