import type { ReactElement } from 'react';
import { ACCOUNT_PATHS } from '../../src/common/account';
import type { FormState } from '../../src/common/forms';
import { SECURITY_PATHS } from '../../src/common/security';
import { Alert } from '../../src/ui/Alert';
import { Button, LinkButton } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { CheckboxField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { NewsletterSwitch, type NewsletterSwitchProps } from '../newsletter/NewsletterSwitch';

interface PrivacyPageProps {
  /** Why the account cannot be erased now. */
  obstacle?: string;
  asksPassword: boolean;
  newsletter?: NewsletterSwitchProps;
  refused?: FormState;
}

function EraseForm({ asksPassword, refused }: PrivacyPageProps): ReactElement {
  const { t, href } = useLocale();
  const recovery = <a href={href(SECURITY_PATHS.recovery)}>{t('privacy.erase.noPassword')}</a>;
  return (
    <Form id="erase" action={href(ACCOUNT_PATHS.privacy)} state={refused}>
      {asksPassword && (
        <TextField
          name="password"
          type="password"
          label={t('privacy.erase.password')}
          hint={recovery}
          autoComplete="current-password"
        />
      )}
      <CheckboxField name="confirm" label={t('privacy.erase.confirm')} />
      <Button look="danger" icon="trash-2">
        {t('privacy.erase.submit')}
      </Button>
    </Form>
  );
}

export function PrivacyPage(props: PrivacyPageProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      {props.newsletter && <NewsletterSwitch {...props.newsletter} />}
      <section className="card stack">
        <h2>{t('privacy.export.title')}</h2>
        <p className="prose">{t('privacy.export.text')}</p>
        <p>
          <LinkButton icon="download" href={href(`${ACCOUNT_PATHS.privacy}/export`)}>
            {t('privacy.export.submit')}
          </LinkButton>
        </p>
      </section>
      <section className="card stack">
        <h2>{t('privacy.erase.title')}</h2>
        <p className="prose">{t('privacy.erase.lost')}</p>
        <p className="prose">{t('privacy.erase.kept')}</p>
        {props.obstacle ? <Alert tone="warning">{props.obstacle}</Alert> : <EraseForm {...props} />}
      </section>
    </>
  );
}
