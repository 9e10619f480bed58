import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { say } from '../../../src/common/phrases';
import { TEST_EVENT, WEBHOOKS_PATH, hostOf, outcomePhrase } from '../../../src/common/webhooks';
import type { Delivery, DeliveryState, Webhook } from '../../../src/shop/webhooks';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';
import { ActionButton, AdminList, type ListColumn, PageHead, Panel } from '../core';
import { WebhookBadge } from './WebhookPages';

const TONES: Record<DeliveryState, Tone> = {
  waiting: 'warning',
  delivered: 'success',
  failed: 'danger',
};

const logOf = (webhookId: number): string => `${WEBHOOKS_PATH}/${webhookId}/log`;

function StateBadge({ state }: { state: DeliveryState }): ReactElement {
  return <Badge tone={TONES[state]}>{useLocale().t(`admin-webhooks.state.${state}`)}</Badge>;
}

function useOutcome(): (delivery: Delivery) => string {
  const { t } = useLocale();
  return ({ outcome }) => (outcome ? say(t, outcomePhrase(outcome)) : '–');
}

function useColumns(): ListColumn<Delivery>[] {
  const { t, href } = useLocale();
  const outcomeOf = useOutcome();
  return [
    {
      title: t('admin-webhooks.column.event'),
      cell: ({ id, webhook_id, type }) => <a href={href(`${logOf(webhook_id)}/${id}`)}>{type}</a>,
    },
    { title: t('admin-webhooks.column.record'), cell: ({ key }) => key || '–' },
    { title: t('admin-webhooks.column.time'), cell: (row) => formatDateTime(row.occurred_at) },
    { title: t('admin.record.state'), cell: ({ state }) => <StateBadge state={state} /> },
    { title: t('admin-webhooks.column.outcome'), cell: outcomeOf },
  ];
}

function Troubles({ webhook, givenUp }: { webhook: Webhook; givenUp: number }): ReactElement {
  const { t } = useLocale();
  const { id, failing_since, last_failure, is_held } = webhook;
  return (
    <>
      {is_held && <Alert tone="warning">{t('admin-webhooks.heldNote')}</Alert>}
      {failing_since !== null && (
        <Alert tone="danger">
          {t('admin-webhooks.failingNote', {
            since: formatDateTime(failing_since),
            cause: say(t, outcomePhrase(last_failure)),
          })}
        </Alert>
      )}
      {givenUp > 0 && (
        <Panel title={t('admin-webhooks.givenUp', { total: givenUp })}>
          <div className="row">
            <ActionButton action={`${WEBHOOKS_PATH}/${id}/resend`} icon="refresh-cw">
              {t('admin-webhooks.resend')}
            </ActionButton>
            <ActionButton
              action={`${WEBHOOKS_PATH}/${id}/discard`}
              look="danger"
              confirm={t('admin.confirmDelete')}
            >
              {t('admin-webhooks.discard')}
            </ActionButton>
          </div>
        </Panel>
      )}
    </>
  );
}

export function WebhookLog(props: {
  webhook: Webhook;
  query: ListQuery;
  list: Paged<Delivery>;
  givenUp: number;
}): ReactElement {
  const { t, href } = useLocale();
  const { webhook } = props;
  const path = `${WEBHOOKS_PATH}/${webhook.id}`;
  const states = Object.keys(TONES).map((value) => ({
    value,
    label: t(`admin-webhooks.state.${value}`),
  }));
  return (
    <>
      <PageHead
        title={hostOf(webhook)}
        back={WEBHOOKS_PATH}
        badges={<WebhookBadge webhook={webhook} />}
      >
        <LinkButton icon="settings" href={href(path)}>
          {t('admin.nav.settings')}
        </LinkButton>
        <ActionButton action={`${path}/test`} icon="send">
          {t('admin-webhooks.test')}
        </ActionButton>
      </PageHead>
      <div className="stack">
        <Troubles webhook={webhook} givenUp={props.givenUp} />
        <AdminList
          path={logOf(webhook.id)}
          caption={t('admin-webhooks.messages')}
          query={props.query}
          list={props.list}
          columns={useColumns()}
          searchHint={t('admin-webhooks.searchLog')}
          tabs={{
            name: 'state',
            label: t('admin.record.state'),
            options: [{ value: '', label: t('admin.list.all') }, ...states],
          }}
          empty={{ icon: 'send', title: t('admin-webhooks.noMessages') }}
        />
      </div>
    </>
  );
}

export function DeliveryPage({ delivery }: { delivery: Delivery }): ReactElement {
  const { t } = useLocale();
  const { id, webhook_id, type, state, tried_at, body } = delivery;
  const log = logOf(webhook_id);
  const facts = [
    { label: 'webhook-id', value: <span className="webhook-text">{delivery.message_id}</span> },
    { label: t('admin-webhooks.column.time'), value: formatDateTime(delivery.occurred_at) },
    { label: t('admin-webhooks.attempts'), value: String(delivery.attempts) },
    { label: t('admin-webhooks.lastTry'), value: tried_at ? formatDateTime(tried_at) : '–' },
    { label: t('admin-webhooks.column.outcome'), value: useOutcome()(delivery) },
    {
      label: t('admin-webhooks.nextTry'),
      value: state === 'waiting' ? formatDateTime(delivery.next_at) : '–',
    },
  ];
  return (
    <div className="stack record">
      <PageHead title={type} back={log} badges={<StateBadge state={state} />}>
        {type !== TEST_EVENT && (
          <ActionButton action={`${log}/${id}/resend`} icon="refresh-cw">
            {t('admin-webhooks.resend')}
          </ActionButton>
        )}
      </PageHead>
      <div className="card">
        <Facts facts={facts} />
      </div>
      {body && (
        <Panel title={t('admin-webhooks.body')}>
          <pre className="webhook-text">{JSON.stringify(JSON.parse(body), null, 2)}</pre>
        </Panel>
      )}
    </div>
  );
}
