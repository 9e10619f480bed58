import type { ReactElement } from 'react';
import { FormDialog } from '../../islands/customers/FormDialog';
import { formatDateTime } from '../../src/common/dates';
import type { FormState } from '../../src/common/forms';
import { withQuery } from '../../src/common/paths';
import type { Message } from '../../src/shop/messages';
import { Badge } from '../../src/ui/Badge';
import { Button } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { PostForm } from '../../src/ui/Form';
import { PagedList } from '../../src/ui/PagedList';
import { Pager } from '../../src/ui/Pager';
import { classes } from '../../src/ui/classes';
import { TextAreaField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

const DIALOG = 'new-message';

function isNew(message: Message): boolean {
  return message.sender === 'shop' && message.read_at === null;
}

function MessageCard({ message, shopName }: { message: Message; shopName: string }): ReactElement {
  const { t } = useLocale();
  const isOwn = message.sender === 'customer';
  const ownState =
    message.read_at === null ? 'customers.messages.unseen' : 'customers.messages.read';
  return (
    <li className={classes('card stack tight message', isOwn && 'own')}>
      <div className="row between">
        <small className="muted">
          {`${isOwn ? t('customers.messages.you') : shopName} · ${formatDateTime(message.created_at)}`}
        </small>
        {isNew(message) ? (
          <Badge tone="accent">{t('customers.messages.new')}</Badge>
        ) : (
          <small className="muted">{t(ownState)}</small>
        )}
      </div>
      {message.subject && <strong>{message.subject}</strong>}
      <p>{message.text}</p>
    </li>
  );
}

interface ConversationProps {
  /** Of the page, which also takes its forms. */
  path: string;
  messages: Message[];
  page: number;
  pageCount: number;
  shopName: string;
  refused?: FormState;
}

export function Conversation({
  path,
  messages,
  refused,
  ...props
}: ConversationProps): ReactElement {
  const { t, href } = useLocale();
  const newest = messages.find(isNew);
  return (
    <>
      <div className="row" hidden={Boolean(refused)}>
        <Button type="button" look="primary" icon="send" popoverTarget={DIALOG}>
          {t('customers.messages.write')}
        </Button>
        <div className="contents" data-part="unread">
          {newest && (
            <PostForm action={href(`${path}/precitane`)}>
              <input type="hidden" name="id" value={newest.id} />
              <Button icon="check">{t('customers.messages.markRead')}</Button>
            </PostForm>
          )}
        </div>
      </div>
      <FormDialog
        id={DIALOG}
        title={t('customers.messages.write')}
        submitText={t('customers.messages.send')}
        inPageUntil={refused && href(path)}
        form={{ action: href(path), state: refused }}
      >
        <TextField name="subject" label={t('customers.messages.subject')} />
        <TextAreaField name="text" label={t('customers.messages.text')} rows={6} />
      </FormDialog>
      <PagedList id="spravy">
        {messages.length === 0 ? (
          <EmptyState
            icon="message-circle"
            title={t('customers.messages.empty')}
            text={t('customers.messages.emptyText')}
          />
        ) : (
          <ol className="stack bare-list">
            {messages.map((message) => (
              <MessageCard key={message.id} message={message} shopName={props.shopName} />
            ))}
          </ol>
        )}
        <Pager
          page={props.page}
          pageCount={props.pageCount}
          hrefOf={(page) => href(withQuery(path, { page }))}
        />
      </PagedList>
    </>
  );
}
