import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { SECURITY_PATHS } from '../../../src/common/security';
import { Alert } from '../../../src/ui/Alert';
import { FormButton, LinkButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { CodeField } from '../../sign-in/second-factor';
import { ActionButton, PageHead, Panel } from '../core';

interface Begun {
  name: 'begun';
  secret: string;
  /** What the QR code holds: a phone cannot scan its own screen. */
  address: string;
  qrSvg: string;
  asksPassword: boolean;
}

export type FactorStage =
  | { name: 'off' }
  | Begun
  | { name: 'confirmed'; codes: string[] }
  | { name: 'on'; codesLeft: number };

function Setup({ stage, state }: { stage: Begun; state?: FormState }): ReactElement {
  const { t, href } = useLocale();
  return (
    <Form id="factor" action={href('/admin/me/confirm')} state={state}>
      <p>{t('admin-staff.factor.scan')}</p>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(stage.qrSvg)}`}
        alt={t('admin-staff.factor.qr')}
        width={220}
        height={220}
      />
      <code id="factor-secret">{stage.secret.replace(/(.{4})(?!$)/g, '$1 ')}</code>
      <a href={stage.address}>{t('admin-staff.factor.openApp')}</a>
      <CodeField />
      {stage.asksPassword && (
        <TextField
          name="currentPassword"
          type="password"
          label={t('sign-in.field.password')}
          autoComplete="current-password"
        />
      )}
      <FormButton look="primary">{t('admin-staff.factor.confirm')}</FormButton>
    </Form>
  );
}

function Factor({ stage, state }: { stage: FactorStage; state?: FormState }): ReactElement {
  const { t, href } = useLocale();
  if (stage.name === 'begun') return <Setup stage={stage} state={state} />;
  if (stage.name === 'off') {
    return (
      <ActionButton action="/admin/me/begin" look="primary" icon="shield-check">
        {t('admin-staff.factor.begin')}
      </ActionButton>
    );
  }
  if (stage.name === 'confirmed') {
    return (
      <>
        <Alert tone="success">{t('admin-staff.factor.isOn')}</Alert>
        <p>{t('admin-staff.factor.keepCodes')}</p>
        <ul id="recovery-codes">
          {stage.codes.map((code) => (
            <li key={code}>
              <code>{code}</code>
            </li>
          ))}
        </ul>
        <div>
          <LinkButton href={href('/admin')}>{t('admin-staff.factor.kept')}</LinkButton>
        </div>
      </>
    );
  }
  return (
    <Form id="factor" action={href('/admin/me/off')} state={state}>
      <Alert tone="success">
        {t('admin-staff.factor.isOn')}{' '}
        {t('admin-staff.factor.codesLeft', { left: stage.codesLeft })}
      </Alert>
      <CodeField hint={t('admin-staff.factor.offHint')} />
      <FormButton look="danger">{t('admin-staff.factor.off')}</FormButton>
    </Form>
  );
}

export function OwnAccessPage({
  email,
  isAwaited,
  ...factor
}: {
  email: string;
  isAwaited?: boolean;
  stage: FactorStage;
  state?: FormState;
}): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={t('admin.myAccess')} />
      {isAwaited && <Alert tone="warning">{t('admin-staff.factor.required')}</Alert>}
      <Panel title={t('sign-in.secondFactor.title')} hint={t('admin-staff.factor.hint')}>
        <Factor {...factor} />
      </Panel>
      <Panel title={t('sign-in.field.password')} hint={email}>
        <div>
          <LinkButton icon="key-round" href={href(SECURITY_PATHS.password)}>
            {t('sign-in.password.title')}
          </LinkButton>
        </div>
      </Panel>
    </div>
  );
}
