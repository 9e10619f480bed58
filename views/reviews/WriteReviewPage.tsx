import type { ReactElement } from 'react';
import { type FormState, blankForm } from '../../src/common/forms';
import type { Picture } from '../../src/common/images';
import { Badge } from '../../src/ui/Badge';
import { Button } from '../../src/ui/Button';
import { Form } from '../../src/ui/Form';
import { Image } from '../../src/ui/Image';
import { SelectField, TextAreaField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

/** A product, or with a null id the shop itself. */
export interface ReviewTopic {
  id: number | null;
  name: string;
  picture: Picture | null;
  isReviewed: boolean;
}

interface WriteReviewPageProps {
  action: string;
  topics: ReviewTopic[];
  authorName: string;
  state?: FormState;
}

function ReviewForm({
  action,
  topic,
  state,
}: {
  action: string;
  topic: ReviewTopic;
  state: FormState;
}): ReactElement {
  const { t, href } = useLocale();
  const unchosen = { value: '', label: '—' };
  const ratings = [5, 4, 3, 2, 1].map((value) => ({
    value,
    label: `${'★'.repeat(value)} ${t(`reviews.writing.stars.${value}`)}`,
  }));
  const verdicts = ['yes', 'no'].map((value) => ({ value, label: t(`ui.${value}`) }));
  return (
    <Form id={`review-${topic.id ?? 'shop'}`} action={href(action)} state={state}>
      <input type="hidden" name="product" value={topic.id ?? ''} />
      <div className="fields">
        <SelectField
          name="rating"
          label={t('reviews.writing.rating')}
          options={[unchosen, ...ratings]}
          required
        />
        <SelectField
          name="recommends"
          label={t('reviews.writing.recommends')}
          options={[unchosen, ...verdicts]}
        />
      </div>
      <TextAreaField name="text" label={t('reviews.writing.text')} rows={4} />
      <div className="fields">
        <TextAreaField name="pros" label={t('reviews.pros')} rows={2} />
        <TextAreaField name="cons" label={t('reviews.cons')} rows={2} />
      </div>
      <TextField
        name="name"
        label={t('reviews.writing.name')}
        hint={t('reviews.writing.nameHint')}
        required
      />
      <Button look="primary" icon="send">
        {t('reviews.writing.submit')}
      </Button>
    </Form>
  );
}

export function WriteReviewPage({
  action,
  topics,
  authorName,
  state,
}: WriteReviewPageProps): ReactElement {
  const { t } = useLocale();
  const refused = state && topics.find((topic) => String(topic.id ?? '') === state.values.product);
  const opened = refused ?? topics.find((topic) => !topic.isReviewed);
  return (
    <div className="container narrow page stack">
      <h1>{t('reviews.writing.title')}</h1>
      <p className="muted">{t('reviews.notice.text')}</p>
      {topics.map((topic) => (
        <section key={topic.id} className="card stack">
          <div className="row">
            {topic.picture && <Image picture={topic.picture} alt="" width={56} className="thumb" />}
            <h2>{topic.name}</h2>
            {topic.isReviewed && <Badge tone="success">{t('reviews.writing.reviewed')}</Badge>}
          </div>
          {!topic.isReviewed && (
            <details open={topic === opened}>
              <summary>{t('reviews.writing.open')}</summary>
              <ReviewForm
                action={action}
                topic={topic}
                state={topic === refused && state ? state : blankForm({ name: authorName })}
              />
            </details>
          )}
        </section>
      ))}
    </div>
  );
}
