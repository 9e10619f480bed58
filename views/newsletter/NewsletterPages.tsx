import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { Button, LinkButton } from '../../src/ui/Button';
import { PostForm } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from '../sign-in/EntryPage';
import { NewsletterForm } from './NewsletterBox';

export function SubscribePage(props: {
  shopName: string;
  intro: string;
  state?: FormState;
}): ReactElement {
  const { t } = useLocale();
  return (
    <EntryPage icon="mail" title={t('newsletter.title')} intro={props.intro}>
      <NewsletterForm shopName={props.shopName} state={props.state} />
    </EntryPage>
  );
}

export interface MailLinkPageProps {
  title: string;
  text: string;
  /** Mail scanners open every link, so only this button acts. */
  action?: { path: string; label: string; isMain?: boolean };
}

export function MailLinkPage({ title, text, action }: MailLinkPageProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <EntryPage icon="mail" title={title} intro={text}>
      {action && (
        <PostForm id="answer" action={href(action.path)} className="form">
          <Button look={action.isMain ? 'primary' : undefined}>{action.label}</Button>
        </PostForm>
      )}
      {!action?.isMain && (
        <LinkButton look="quiet" href={href('/')}>
          {t('newsletter.toShop')}
        </LinkButton>
      )}
    </EntryPage>
  );
}
