import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { FormButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { PageHead, Panel } from '../core';

interface ConfirmDownloadProps {
  path: string;
  state?: FormState;
}

export function ConfirmDownloadPage({ path, state }: ConfirmDownloadProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <PageHead title={t('admin-backups.confirm.title')} back="/admin/backups" />
      <div className="split">
        <Panel title={t('admin-backups.confirm.ask')} hint={t('admin-backups.confirm.reason')}>
          <Form id="confirm-download" action={href(path)} state={state}>
            <TextField
              name="currentPassword"
              type="password"
              label={t('sign-in.field.password')}
              autoComplete="current-password"
              required
            />
            <FormButton look="primary" icon="download">
              {t('admin-backups.download')}
            </FormButton>
          </Form>
        </Panel>
      </div>
    </>
  );
}
