import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { say } from '../../../src/common/phrases';
import type { ImportReport } from '../../../src/shop/imports';
import { Alert } from '../../../src/ui/Alert';
import { FormButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { Table } from '../../../src/ui/Table';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { PageHead } from '../core';
import { REDIRECTS_PATH as PATH } from './paths';

function Outcome({ report }: { report: ImportReport }): ReactElement {
  const { t } = useLocale();
  const { created, updated, unchanged, invalidRows, warnings, errors } = report;
  return (
    <>
      <Alert tone={invalidRows > 0 ? 'warning' : 'success'}>
        {[
          t('admin-redirects.upload.done', { created, updated, unchanged, invalidRows }),
          ...warnings.map((warning) => say(t, warning)),
        ].join(' ')}
      </Alert>
      {errors.length > 0 && (
        <Table
          caption={t('admin-redirects.upload.skipped')}
          rows={errors}
          columns={[
            { title: t('admin-redirects.upload.row'), cell: (fault) => fault.row },
            { title: t('admin-redirects.upload.column'), cell: (fault) => fault.column },
            { title: t('admin-redirects.upload.cause'), cell: (fault) => say(t, fault.cause) },
          ]}
        />
      )}
    </>
  );
}

export function RedirectUpload(props: { state: FormState; report?: ImportReport }): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={t('admin-redirects.upload.title')} back={PATH} />
      {props.report && <Outcome report={props.report} />}
      <Form
        id="upload"
        action={href(`${PATH}/upload`)}
        encType="multipart/form-data"
        state={props.state}
      >
        <div className="card stack">
          <p>{t('admin-redirects.upload.table')}</p>
          <p>{t('admin-redirects.upload.feed')}</p>
          <TextField
            name="file"
            type="file"
            accept=".csv,.txt,.xlsx,.xml"
            label={t('admin-redirects.upload.file')}
          />
          <FormButton look="primary" icon="upload">
            {t('admin-redirects.upload.load')}
          </FormButton>
        </div>
      </Form>
    </div>
  );
}
