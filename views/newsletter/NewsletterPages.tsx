import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { Button, LinkButton } from '../../src/ui/Button';
import { type Fact, Facts } from '../../src/ui/Facts';
import { PostForm } from '../../src/ui/Form';
import type { IconName } from '../../src/ui/icon-names';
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
      <div className="card">
        <NewsletterForm shopName={props.shopName} state={props.state} />
      </div>
    </EntryPage>
  );
}

export interface MailLinkPageProps {
  icon?: IconName;
  title: string;
  text: string;
  facts?: Fact[];
  /** Mail scanners open every link, so only this button acts. */
  action?: { path: string; label: string; isMain?: boolean };
}

export function MailLinkPage(props: MailLinkPageProps): ReactElement {
  const { icon = 'mail', title, text, facts, action } = props;
  const { t, href } = useLocale();
  return (
    <EntryPage icon={icon} title={title} intro={text}>
      {facts && (
        <div className="card">
          <Facts facts={facts} />
        </div>
      )}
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
