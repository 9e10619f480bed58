import type { ReactElement } from 'react';
import Cleanup from '../../islands/sign-in/Cleanup.island';
import { LinkButton } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from './EntryPage';

export function CleanupPage(): ReactElement {
  const { t, href } = useLocale();
  return (
    <EntryPage
      icon="circle-check"
      title={t('sign-in.cleanup.title')}
      intro={t('sign-in.cleanup.done')}
    >
      <p className="needs-js">{t('sign-in.cleanup.leaving')}</p>
      <LinkButton look="primary" className="without-js" href={href('/')}>
        {t('errors.goHome')}
      </LinkButton>
      <Cleanup />
    </EntryPage>
  );
}
