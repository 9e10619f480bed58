import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import { API_ROOT, API_SECTIONS, TOKENS_PATH } from '../../../src/common/integrations';
import type { ApiToken } from '../../../src/shop/integrations';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { FormButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead, Panel } from '../core';
import { LevelFields } from '../staff/RightsPage';

function Token({ token }: { token: ApiToken }): ReactElement {
  const { t } = useLocale();
  const { id, name, usedAt, revokedAt } = token;
  const scopes = token.scopes.map((scope) => {
    const [section, level] = scope.split(':');
    return `${t(`admin-staff.section.${section}`)}: ${t(`admin-staff.level.${level}`).toLowerCase()}`;
  });
  return (
    <li className="api-token">
      <div>
        <strong>{name}</strong> <code>…{token.ending}</code>
        <p>{scopes.join(' · ')}</p>
        <p className="muted">
          {usedAt
            ? t('admin-integrations.tokens.used', { time: formatDateTime(usedAt) })
            : t('admin-integrations.tokens.unused')}
        </p>
      </div>
      {revokedAt ? (
        <Badge>{t('admin-integrations.tokens.revoked')}</Badge>
      ) : (
        <ActionButton
          action={`${TOKENS_PATH}/${id}/revoke`}
          size="small"
          look="danger"
          confirm={t('admin-integrations.tokens.confirmRevoke', { name })}
        >
          {t('admin-integrations.tokens.revoke')}
        </ActionButton>
      )}
    </li>
  );
}

interface Props {
  tokens: ApiToken[];
  baseUrl: string;
  state?: FormState;
  /** Of the token that has just been made. */
  secret?: string;
}

export function TokensPage({ tokens, baseUrl, state, secret }: Props): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={t('admin.nav.api-tokens')} />
      {secret && (
        <Panel title={t('admin-integrations.tokens.made')}>
          <Alert tone="warning">{t('admin-integrations.tokens.shownOnce')}</Alert>
          <code id="secret" className="api-secret">
            {secret}
          </code>
        </Panel>
      )}
      <p className="api-about muted">
        {t('admin-integrations.tokens.about')} <code>{baseUrl + API_ROOT}</code> (
        <a href="/api/openapi.json">OpenAPI</a>)
      </p>
      {tokens.length > 0 && (
        <ul id="tokens" className="card api-tokens">
          {tokens.map((token) => (
            <Token key={token.id} token={token} />
          ))}
        </ul>
      )}
      <Panel title={t('admin-integrations.tokens.new')}>
        <Form id="new-token" action={href(TOKENS_PATH)} state={state}>
          <TextField
            name="name"
            label={t('admin-integrations.tokens.name')}
            hint={t('admin-integrations.tokens.nameHint')}
            autoComplete="off"
            required
          />
          <div className="chosen-rights stack">
            <LevelFields sections={API_SECTIONS} notes="admin-integrations.sectionNotes" />
          </div>
          <FormButton look="primary" icon="plus">
            {t('admin-integrations.tokens.add')}
          </FormButton>
        </Form>
      </Panel>
    </div>
  );
}
