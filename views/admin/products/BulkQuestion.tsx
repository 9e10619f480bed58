import type { ReactElement } from 'react';
import { PRODUCT_FILTERS } from '../../../src/common/bulk-actions';
import type { FormState } from '../../../src/common/forms';
import { Alert } from '../../../src/ui/Alert';
import { Button, LinkButton } from '../../../src/ui/Button';
import { type Fact, Facts } from '../../../src/ui/Facts';
import { Form, PostForm } from '../../../src/ui/Form';
import { useLocale } from '../../../src/ui/locale';
import { KeptField, PageHead } from '../core';
import { type BulkChoices, BulkFields } from './BulkFields';

export interface BulkQuestionProps {
  total: number;
  /** What will be done. */
  change: Fact;
  /** The number that was agreed to is no longer right. */
  isRecounted: boolean;
  fields: Record<string, string | number | undefined>;
  back: string;
}

export function BulkQuestion(props: BulkQuestionProps): ReactElement {
  const { t, href } = useLocale();
  const { total, back } = props;
  const fields = { ...props.fields, agreed: total, back };
  return (
    <>
      <PageHead title={t('admin-products.bulk.question')} />
      <PostForm id="question" className="card stack" action={href('/admin/products/bulk')}>
        {props.isRecounted && <Alert tone="warning">{t('admin-products.bulk.recounted')}</Alert>}
        <Facts facts={[props.change, { label: t('admin-products.bulk.count'), value: total }]} />
        {Object.entries(fields).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value ?? ''} />
        ))}
        <div className="row">
          <Button look="primary">{t('admin-products.bulk.confirm', { total })}</Button>
          <LinkButton href={back}>{t('admin.back')}</LinkButton>
        </div>
      </PostForm>
    </>
  );
}

export function BulkCorrection({
  state,
  back,
  ...choices
}: BulkChoices & { state: FormState; back: string }): ReactElement {
  const { t, href } = useLocale();
  const ids = state.values.scope === 'all' ? [] : [state.values.ids].flat().map(Number);
  return (
    <>
      <PageHead title={t('admin-products.bulk.action')} />
      <Form
        id="correction"
        className="card record bulk-fields"
        action={href('/admin/products/bulk')}
        state={state}
      >
        {ids.length > 0 && (
          <Facts facts={[{ label: t('admin-products.bulk.chosen'), value: ids.length }]} />
        )}
        <BulkFields {...choices} />
        {['scope', 'q', ...PRODUCT_FILTERS].map((name) => (
          <KeptField key={name} name={name} />
        ))}
        {ids.map((id) => (
          <input key={id} type="hidden" name="ids" value={id} />
        ))}
        <input type="hidden" name="back" value={back} />
        <div className="row">
          <Button look="primary">{t('admin-products.bulk.apply')}</Button>
          <LinkButton href={back}>{t('admin.back')}</LinkButton>
        </div>
      </Form>
    </>
  );
}
