import type { ReactElement } from 'react';
import { Button, LinkButton } from '../../src/ui/Button';
import { PostForm } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from './EntryPage';

interface ConfirmPageProps {
  title: string;
  text: string;
  button: string;
  /** Where the button posts, with the language prefix. */
  action: string;
}

export function ConfirmPage({ title, text, button, action }: ConfirmPageProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <EntryPage icon="shield-check" title={title} intro={text}>
      <PostForm id="confirm" action={action} className="row">
        <Button look="primary">{button}</Button>
        <LinkButton href={href('/')}>{t('ui.cancel')}</LinkButton>
      </PostForm>
    </EntryPage>
  );
}
