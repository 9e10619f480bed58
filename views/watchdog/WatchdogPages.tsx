import type { ReactElement } from 'react';
import WatchdogForm from '../../islands/watchdog/WatchdogForm.island';
import type { FormState } from '../../src/common/forms';
import { Button } from '../../src/ui/Button';
import { PostForm } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';
import { EntryPage } from '../sign-in/EntryPage';

/** Where a refused form comes back without scripts. */
export function WatchdogFormPage(props: {
  name: string;
  productId: number;
  state: FormState;
}): ReactElement {
  const { t } = useLocale();
  return (
    <EntryPage icon="bell" title={t('watchdog.title')} intro={props.name}>
      <WatchdogForm productId={props.productId} initial={props.state} />
    </EntryPage>
  );
}

interface WatchdogPageProps {
  /** Nothing once it has fired or been cancelled. */
  watched?: { name: string; isConfirmed: boolean };
  path: string;
}

export function WatchdogPage({ watched, path }: WatchdogPageProps): ReactElement {
  const { t, href } = useLocale();
  const state = watched?.isConfirmed ? 'watching' : 'waiting';
  const intro = watched
    ? t(`watchdog.page.${state}`, { name: watched.name })
    : t('watchdog.page.gone');
  return (
    <EntryPage icon="bell" title={t('watchdog.title')} intro={intro}>
      {watched && (
        <PostForm id="manage" action={href(path)} className="row">
          {!watched.isConfirmed && (
            <Button look="primary">{t('watchdog.mail.confirm.button')}</Button>
          )}
          <Button name="cancel" value="1">
            {t('watchdog.mail.started.button')}
          </Button>
        </PostForm>
      )}
    </EntryPage>
  );
}
