import type { ReactElement } from 'react';
import LinkPasswordForm from '../../islands/sign-in/LinkPasswordForm.island';
import type { FormState } from '../../src/common/forms';
import { PATHS } from '../../src/common/paths';
import { SECURITY_PATHS } from '../../src/common/security';
import type { TokenPurpose } from '../../src/shop/sign-in';
import { Button, LinkButton } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from './EntryPage';

interface LinkPageProps {
  purpose: TokenPurpose;
  token: string;
  email: string;
  asksPassword: boolean;
  state: FormState;
}

export function LinkPage({
  purpose,
  token,
  email,
  asksPassword,
  state,
}: LinkPageProps): ReactElement {
  const { t, href } = useLocale();
  const action = href(
    purpose === 'activation' ? SECURITY_PATHS.activation : SECURITY_PATHS.newPassword,
  );
  const title = t(`sign-in.${purpose}.linkTitle`);
  const button = t(`sign-in.${purpose}.linkButton`);
  if (asksPassword) {
    return (
      <EntryPage icon="key-round" title={title} intro={t(`sign-in.${purpose}.choose`, { email })}>
        <div className="card">
          <LinkPasswordForm
            action={action}
            token={token}
            email={email}
            button={button}
            state={state}
          />
        </div>
      </EntryPage>
    );
  }
  return (
    <EntryPage icon="badge-check" title={title} intro={t('sign-in.activation.intro', { email })}>
      <Form id="link" action={action} state={state}>
        <input type="hidden" name="token" value={token} />
        <Button look="primary" size="large">
          {button}
        </Button>
      </Form>
    </EntryPage>
  );
}

export function DeadLinkPage(): ReactElement {
  const { t, href } = useLocale();
  return (
    <EntryPage icon="clock" title={t('sign-in.link.title')} intro={t('sign-in.link.expired')}>
      <LinkButton look="primary" href={href(SECURITY_PATHS.recovery)}>
        {t('sign-in.link.another')}
      </LinkButton>
      <a href={href(PATHS.signIn)}>{t('sign-in.signIn.submit')}</a>
    </EntryPage>
  );
}
