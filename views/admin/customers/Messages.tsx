import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { shorten } from '../../../src/common/text';
import type { Profile } from '../../../src/shop/customers';
import type { Conversation, Message } from '../../../src/shop/messages';
import { Badge } from '../../../src/ui/Badge';
import { Button, LinkButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { Pager } from '../../../src/ui/Pager';
import { TextAreaField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead } from '../core';
import { ListPage } from '../core/ListPage';
import { nameOf } from './CustomerFrame';

const PATH = '/admin/messages';

export function ConversationList(props: {
  query: ListQuery;
  list: Paged<Conversation>;
}): ReactElement {
  const { t, href } = useLocale();
  const title = t('admin.nav.messages');
  const lastOf = (row: Conversation): ReactElement => (
    <span className="written">
      {row.unread > 0 && (
        <Badge tone="accent">
          {t('admin-customers.messages.unread')}: {row.unread}
        </Badge>
      )}
      {row.sender === 'shop' && <Badge>{t('admin-customers.messages.shop')}</Badge>}{' '}
      {shorten([row.subject, row.text].filter(Boolean).join(' – ').replace(/\s+/g, ' '), 120)}
    </span>
  );
  return (
    <ListPage
      {...props}
      path={PATH}
      caption={title}
      searchHint={t('admin-customers.messages.search')}
      empty={{ icon: 'message-circle', title: t('admin-customers.messages.empty') }}
      columns={[
        {
          title: t('admin-customers.customer'),
          sort: 'customer',
          cell: (row) => <a href={href(`${PATH}/${row.account_id}`)}>{nameOf(row)}</a>,
        },
        { title: t('admin-customers.messages.last'), cell: lastOf },
        {
          title: t('admin-customers.date'),
          sort: 'date',
          cell: (row) => formatDateTime(row.created_at),
        },
      ]}
    />
  );
}

interface ConversationProps {
  accountId: number;
  profile: Profile;
  query: ListQuery;
  list: Paged<Message>;
  state?: FormState;
}

function isUnread(message: Message): boolean {
  return message.sender === 'customer' && message.read_at === null;
}

function MessageCard({ message, customer }: { message: Message; customer: string }): ReactElement {
  const { t } = useLocale();
  return (
    <article className="card stack tight">
      <p className="row">
        <Badge tone={message.sender === 'shop' ? 'neutral' : 'info'}>
          {message.sender === 'shop' ? t('admin-customers.messages.shop') : customer}
        </Badge>
        <small className="muted">{formatDateTime(message.created_at)}</small>
        {isUnread(message) && <Badge tone="accent">{t('admin-customers.messages.unread')}</Badge>}
      </p>
      {message.subject && <strong className="written">{message.subject}</strong>}
      <p className="written">{message.text}</p>
    </article>
  );
}

export function ConversationPage({
  accountId,
  profile,
  query,
  list,
  state,
}: ConversationProps): ReactElement {
  const { t, href } = useLocale();
  const path = `${PATH}/${accountId}`;
  const lastUnread = list.items.find(isUnread);
  return (
    <div className="stack record">
      <PageHead title={nameOf(profile)} back={PATH}>
        {lastUnread && (
          <ActionButton action={`${path}/read`} fields={{ last: lastUnread.id }} icon="check">
            {t('admin-customers.messages.markRead')}
          </ActionButton>
        )}
        <LinkButton icon="user" href={href(`/admin/customers/${accountId}`)}>
          {t('admin-customers.customer')}
        </LinkButton>
      </PageHead>
      <Form id="answer" className="card" action={href(path)} state={state}>
        <TextField name="subject" label={t('admin-customers.messages.subject')} />
        <TextAreaField
          name="text"
          rows={4}
          label={t('admin-customers.messages.text')}
          hint={t('admin-customers.messages.hint', {
            email: profile.email,
            language: t(`admin.language.${profile.language}`),
          })}
        />
        <Button look="primary" icon="send">
          {t('admin-customers.messages.send')}
        </Button>
      </Form>
      {list.items.map((message) => (
        <MessageCard key={message.id} message={message} customer={nameOf(profile)} />
      ))}
      <Pager
        page={query.offset / query.limit + 1}
        pageCount={Math.ceil(list.total / query.limit)}
        hrefOf={(page) => href(`${path}?page=${page}`)}
      />
    </div>
  );
}
