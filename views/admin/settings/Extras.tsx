import type { ReactElement } from 'react';
import { type Instant, formatDateTime } from '../../../src/common/dates';
import type { Picture } from '../../../src/common/images';
import { LANGUAGES, type Language } from '../../../src/common/markets';
import { Alert } from '../../../src/ui/Alert';
import { CheckboxField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ARTWORK_PATH } from '../../content/GuaranteeNotice';
import { ActionButton, Fault, Panel } from '../core';

export function ArtworkFields({
  artwork,
}: {
  artwork: Partial<Record<Language, Picture>>;
}): ReactElement {
  const { t } = useLocale();
  return (
    <>
      {LANGUAGES.map((language) => (
        <div key={language} className="picture-field">
          {artwork[language] && <img src={`${ARTWORK_PATH}/${artwork[language].file}`} alt="" />}
          <div className="stack tight">
            <TextField
              name={`artwork_${language}`}
              type="file"
              label={t(`admin.language.${language}`)}
              accept="image/png,image/jpeg,image/webp"
            />
            {artwork[language] && (
              <CheckboxField
                name={`artwork_${language}_remove`}
                label={t('admin.picture.remove')}
              />
            )}
          </div>
        </div>
      ))}
    </>
  );
}

export function MailTest({
  email,
  hasServer,
  isFromEnvironment,
}: {
  email: string;
  hasServer: boolean;
  isFromEnvironment: boolean;
}): ReactElement {
  const { t } = useLocale();
  return (
    <Panel
      title={t('admin-settings.mail.test')}
      hint={t('admin-settings.mail.testHint', { email })}
    >
      {!hasServer && <Alert tone="warning">{t('admin-settings.mail.noServer')}</Alert>}
      {isFromEnvironment && <Alert>{t('admin-settings.mail.fromEnvironment')}</Alert>}
      <ActionButton action="/admin/settings/mail/test" icon="send">
        {t('admin-settings.mail.send')}
      </ActionButton>
    </Panel>
  );
}

interface BranchList {
  carrier: string;
  isReady: boolean;
  refreshedAt?: Instant;
  failure?: string;
}

export function BranchLists({ lists }: { lists: BranchList[] }): ReactElement {
  const { t } = useLocale();
  return (
    <Panel title={t('admin-settings.lists.title')}>
      {lists.map(({ carrier, isReady, refreshedAt, failure }) => (
        <div key={carrier} className="stack tight">
          <div className="row between">
            <span>
              <strong>{t(`admin-settings.label.topic.${carrier}`)}</strong>{' '}
              {refreshedAt
                ? formatDateTime(refreshedAt)
                : t(`admin-settings.lists.${isReady ? 'waiting' : 'off'}`)}
            </span>
            {isReady && (
              <ActionButton
                action="/admin/settings/branches/refresh"
                fields={{ carrier }}
                icon="refresh-cw"
              >
                {t('admin-settings.lists.refresh')}
              </ActionButton>
            )}
          </div>
          {failure && (
            <Alert tone="warning">
              <Fault stored={failure} />
            </Alert>
          )}
        </div>
      ))}
    </Panel>
  );
}
