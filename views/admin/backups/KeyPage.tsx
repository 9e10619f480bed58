import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { Alert } from '../../../src/ui/Alert';
import { FormButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead, Panel } from '../core';
import { PasswordField } from './PasswordField';

interface KeyPageProps {
  url: string;
  state?: FormState;
  asksPassword: boolean;
}

const KEY_PATH = '/admin/backups/key';
const CONFIRM_PATH = `${KEY_PATH}/confirm`;

/** A download leaves the page as it is, so the code's field is there from the start. */
export function KeyPage({ url, state, asksPassword }: KeyPageProps): ReactElement {
  const { t, href } = useLocale();
  const text = (name: string): string => t(`admin-backups.offsite.key.${name}`);
  const stateOf = (path: string): FormState | undefined =>
    state?.action === path ? state : undefined;
  return (
    <>
      <PageHead title={t('admin-backups.offsite.title')} back="/admin/backups" />
      <div className="record stack">
        <Alert tone="success">
          {text('works')} <span className="typed">{url}</span>
        </Alert>
        <Panel title={text('title')}>
          <p>{text('hint')}</p>
          <Form id="key" action={href(KEY_PATH)} state={stateOf(KEY_PATH)}>
            {asksPassword && <PasswordField />}
            <FormButton icon="download">{text('download')}</FormButton>
          </Form>
          <Form id="confirm-key" action={href(CONFIRM_PATH)} state={stateOf(CONFIRM_PATH)}>
            <TextField
              name="code"
              label={text('code')}
              hint={text('codeHint')}
              inputMode="numeric"
              autoComplete="off"
              required
            />
            <FormButton look="primary" icon="check">
              {text('confirm')}
            </FormButton>
          </Form>
        </Panel>
        <ActionButton action="/admin/backups/bucket/cancel">{text('cancel')}</ActionButton>
      </div>
    </>
  );
}
