import type { ReactElement } from 'react';
import { type FormState, blankForm } from '../../../src/common/forms';
import { Alert } from '../../../src/ui/Alert';
import { FormButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { PageHead, Panel } from '../core';
import { PasswordField } from './PasswordField';

interface BucketPageProps {
  state?: FormState;
  /** Where the copies go now. */
  formerUrl?: string;
  asksPassword: boolean;
}

const VERBATIM = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };

export function BucketPage({ state, formerUrl, asksPassword }: BucketPageProps): ReactElement {
  const { t, href } = useLocale();
  const text = (name: string): string => t(`admin-backups.offsite.bucket.${name}`);
  return (
    <>
      <PageHead title={t('admin-backups.offsite.title')} back="/admin/backups" />
      <div className="record">
        <Panel title={text('title')} hint={text('hint')}>
          {formerUrl && <Alert>{text('replaces')}</Alert>}
          <Form
            id="bucket"
            action={href('/admin/backups/bucket')}
            state={state ?? blankForm({ url: formerUrl })}
          >
            <TextField
              name="url"
              type="url"
              label={text('url')}
              hint={text('urlHint')}
              required
              {...VERBATIM}
            />
            <TextField
              name="region"
              label={text('region')}
              hint={text('regionHint')}
              {...VERBATIM}
            />
            <TextField name="accessKeyId" label={text('accessKeyId')} required {...VERBATIM} />
            <TextField
              name="secretPassword"
              type="password"
              label={text('secret')}
              autoComplete="new-password"
              required
            />
            {asksPassword && <PasswordField />}
            <FormButton look="primary">{text('submit')}</FormButton>
          </Form>
        </Panel>
      </div>
    </>
  );
}
