import type { ReactElement } from 'react';
import { Alert } from '../../../src/ui/Alert';
import { Button, LinkButton } from '../../../src/ui/Button';
import { type Fact, Facts } from '../../../src/ui/Facts';
import { PostForm } from '../../../src/ui/Form';
import { useLocale } from '../../../src/ui/locale';
import { PageHead } from '../core';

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
