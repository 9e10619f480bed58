import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { NEWSLETTER_PATHS } from '../../src/common/newsletter';
import { FormButton } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

interface NewsletterFormProps {
  /** The sentence of consent names the shop. */
  shopName: string;
  state?: FormState;
}

export function NewsletterForm({ shopName, state }: NewsletterFormProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <Form action={href(NEWSLETTER_PATHS.box)} state={state}>
      <TextField
        name="email"
        type="email"
        label={t('newsletter.email')}
        hint={t('newsletter.consent', { shop: shopName })}
        autoComplete="email"
        required
      />
      <FormButton look="primary" icon="mail">
        {t('newsletter.subscribe')}
      </FormButton>
    </Form>
  );
}

/** For the home page, which is cached: it needs no script and no second style sheet. */
export function NewsletterBox(props: {
  shopName: string;
  title?: string;
  text?: string;
}): ReactElement {
  const { t } = useLocale();
  return (
    <section className="card row home-newsletter">
      <div>
        <h2>{props.title || t('newsletter.title')}</h2>
        <p className="muted">{props.text || t('newsletter.intro')}</p>
      </div>
      <NewsletterForm shopName={props.shopName} />
    </section>
  );
}
