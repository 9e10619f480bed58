import type { ReactElement, ReactNode } from 'react';
import type { FormState } from '../../../src/common/forms';
import { LANGUAGES } from '../../../src/common/markets';
import { Alert } from '../../../src/ui/Alert';
import { Button } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { CheckboxField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';

interface WritingFormProps {
  /** Without the language prefix. */
  path: string;
  state: FormState;
  /** Of what is stored now. */
  revision?: number;
  hasFiles?: boolean;
  children: ReactNode;
}

function NewerVersion({ path, revision }: { path: string; revision: number }): ReactElement {
  const { t, href } = useLocale();
  return (
    <Alert tone="warning">
      <div className="stack tight">
        <a href={href(path)} target="_blank" rel="noreferrer">
          {t('admin-content.stale.open')}
        </a>
        <CheckboxField
          name="overwrite"
          value={revision}
          defaultChecked={false}
          label={t('admin-content.stale.overwrite')}
        />
      </div>
    </Alert>
  );
}

function SaveBar({ path, state }: Pick<WritingFormProps, 'path' | 'state'>): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="save-bar writing-bar">
      <Button look="primary" icon="check">
        {t('ui.save')}
      </Button>
      <Button icon="eye" formAction={href(`${path}/preview`)} formTarget="_blank">
        {t('admin-content.preview.open')}
      </Button>
      <select
        name="preview_language"
        aria-label={t('admin-content.preview.language')}
        defaultValue={LANGUAGES.find((language) => language === state.values.preview_language)}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language}>
            {language.toUpperCase()}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The form of a guide or a page: it has a preview, and notices another writer's save. */
export function WritingForm(props: WritingFormProps): ReactElement {
  const { path, state, revision = 0, hasFiles, children } = props;
  const { t, href } = useLocale();
  const openedAt = state.message ? Number(state.values.revision) || 0 : revision;
  const isStale = openedAt !== revision;
  return (
    <Form
      id="edit"
      action={href(path)}
      encType={hasFiles ? 'multipart/form-data' : undefined}
      state={isStale ? { ...state, message: t('admin-content.stale.message') } : state}
    >
      <input type="hidden" name="revision" value={openedAt} />
      {isStale && <NewerVersion path={path} revision={revision} />}
      {children}
      <SaveBar path={path} state={state} />
    </Form>
  );
}
