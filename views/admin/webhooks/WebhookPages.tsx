import type { ReactElement } from 'react';
import { EVENT_TYPES, WEBHOOKS_PATH, hostOf } from '../../../src/common/webhooks';
import type { Webhook } from '../../../src/shop/webhooks';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { ChoiceField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  ActiveField,
  DeleteButton,
  EditForm,
  type ListColumn,
  PageHead,
  Panel,
  RecordList,
  type RecordListProps,
  type RecordProps,
} from '../core';

export function WebhookBadge({ webhook }: { webhook: Webhook }): ReactElement {
  const { t } = useLocale();
  if (!webhook.active) return <Badge>{t('admin.record.off')}</Badge>;
  if (webhook.is_held) return <Badge tone="warning">{t('admin-webhooks.held')}</Badge>;
  if (webhook.last_failure) return <Badge tone="danger">{t('admin-webhooks.failing')}</Badge>;
  return <Badge tone="success">{t('admin.record.on')}</Badge>;
}

export function WebhookList(props: RecordListProps<Webhook>): ReactElement {
  const { t, href } = useLocale();
  const columns: ListColumn<Webhook>[] = [
    {
      title: t('admin-webhooks.receiver'),
      cell: (webhook) => <a href={href(`${WEBHOOKS_PATH}/${webhook.id}/log`)}>{hostOf(webhook)}</a>,
    },
    {
      title: t('admin-webhooks.events'),
      cell: ({ events }) => (
        <small className="muted">
          {events.map((event) => t(`admin-webhooks.event.${event}`)).join(', ')}
        </small>
      ),
    },
    { title: t('admin.record.state'), cell: (webhook) => <WebhookBadge webhook={webhook} /> },
  ];
  return <RecordList {...props} icon="send" columns={columns} />;
}

export function WebhookForm({
  id,
  title,
  state,
  secret,
}: Omit<RecordProps, 'path'> & { secret?: string }): ReactElement {
  const { t, href } = useLocale();
  const action = `${WEBHOOKS_PATH}/${id ?? 'new'}`;
  const options = EVENT_TYPES.map((value) => ({
    value,
    label: `${t(`admin-webhooks.event.${value}`)} (${value})`,
  }));
  return (
    <div className="stack record">
      <PageHead title={title} back={WEBHOOKS_PATH}>
        {id !== undefined && (
          <>
            <LinkButton href={href(`${action}/log`)}>{t('admin-webhooks.messages')}</LinkButton>
            <DeleteButton action={`${action}/delete`} />
          </>
        )}
      </PageHead>
      {secret && (
        <Panel title={t('admin-webhooks.secret')} hint={t('admin-webhooks.secretHint')}>
          <details>
            <summary>{t('admin-webhooks.showSecret')}</summary>
            <code className="webhook-text">{secret}</code>
          </details>
        </Panel>
      )}
      <EditForm action={action} state={state}>
        <Panel title={t('admin-webhooks.receiver')}>
          <TextField
            name="url"
            type="url"
            required
            label={t('admin-webhooks.url')}
            hint={t('admin-webhooks.urlHint')}
          />
          <ActiveField />
          <ChoiceField
            name="events"
            multiple
            label={t('admin-webhooks.events')}
            options={options}
          />
        </Panel>
      </EditForm>
    </div>
  );
}
