import type { ReactElement } from 'react';
import { NEWSLETTER_PATHS } from '../../src/common/newsletter';
import { Button } from '../../src/ui/Button';
import { PostForm } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';

export interface NewsletterSwitchProps {
  isOn: boolean;
  consent: string;
}

export function NewsletterSwitch({ isOn, consent }: NewsletterSwitchProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <section className="card stack">
      <h2>{t('newsletter.title')}</h2>
      <p className="prose">{isOn ? t('newsletter.isOn') : consent}</p>
      <PostForm id="newsletter" action={href(NEWSLETTER_PATHS.account)}>
        {!isOn && <input type="hidden" name="subscribed" value="1" />}
        <Button icon="mail">{t(isOn ? 'newsletter.unsubscribe' : 'newsletter.subscribe')}</Button>
      </PostForm>
    </section>
  );
}
