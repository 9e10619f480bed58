import type { ReactElement } from 'react';
import type { CategoryChoices } from '../../../src/common/category-search';
import type { FormState } from '../../../src/common/forms';
import type { Attribute } from '../../../src/shop/catalog';
import type { WholeGuide } from '../../../src/shop/guides';
import { Alert } from '../../../src/ui/Alert';
import { DecimalField } from '../../../src/ui/DecimalField';
import { ChoiceField, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { DeleteButton, InEachLanguage, PageHead, Panel, PictureField } from '../core';
import { AttributeTicks, CategoryField, ProductCodesField, RichText } from '../fields';
import { GUIDES } from './GuidesPage';
import { WritingForm } from './WritingForm';
import { ShopLink, useContentFields } from './parts';

interface GuideEditorProps {
  title: string;
  guide?: WholeGuide;
  /** While visitors can open it. */
  publicPath?: string;
  state: FormState;
  categories: CategoryChoices;
  attributes: Attribute[];
  attachments: { id: number; name: string }[];
}

function Texts(): ReactElement {
  const { t } = useLocale();
  const { field, hinted } = useContentFields();
  return (
    <Panel title={t('admin-content.panel.texts')}>
      <InEachLanguage>
        {(language) => (
          <>
            <TextField {...field('title', language)} />
            <div className="short-text">
              <RichText {...hinted('short', language)} />
            </div>
            <RichText {...field('body', language)} />
            <TextField {...hinted('slug', language)} />
          </>
        )}
      </InEachLanguage>
    </Panel>
  );
}

function Supplies({ guide, attachments }: GuideEditorProps): ReactElement {
  const { t, href } = useLocale();
  const { field } = useContentFields();
  // Those that it has come first, so that a save keeps their order.
  const own = guide?.attachmentIds ?? [];
  const placeOf = (id: number): number => (own.includes(id) ? own.indexOf(id) : own.length);
  const options = attachments
    .toSorted((a, b) => placeOf(a.id) - placeOf(b.id))
    .map(({ id, name }) => ({ value: id, label: name }));
  const upload = (
    <a href={href('/admin/attachments/new')} target="_blank" rel="noreferrer">
      {t('admin-content.guide.upload')}
    </a>
  );
  return (
    <Panel title={t('admin-content.panel.supplies')}>
      <ProductCodesField {...field('materials')} withQuantities />
      <ChoiceField {...field('attachmentIds')} options={options} multiple className="long-choice" />
      <small>{upload}</small>
    </Panel>
  );
}

function Filters({ attributes, state }: GuideEditorProps): ReactElement {
  const { t } = useLocale();
  const chosen = [state.values.attributeValueIds].flat().map(Number);
  return (
    <Panel title={t('admin-content.panel.filters')} hint={t('admin-content.hint.filters')}>
      <div>
        {attributes.map(({ key, name, valuesById }) => (
          <AttributeTicks
            key={key}
            name="attributeValueIds"
            label={name}
            values={[...valuesById.values()]}
            chosen={chosen}
          />
        ))}
      </div>
    </Panel>
  );
}

function Access({ guide, state }: GuideEditorProps): ReactElement {
  const { t, href } = useLocale();
  const { field, hinted, options } = useContentFields();
  const productId = guide?.fields.product_id;
  const shownPrice = state.values.shown_price;
  return (
    <section className="card stack guide-access">
      <ChoiceField
        {...hinted('obtain_mode')}
        options={options('mode', ['open', 'free', 'points', 'purchase'])}
      />
      <TextField {...field('points_price')} inputMode="numeric" className="for-points" />
      <div className="stack tight for-purchase">
        <DecimalField {...hinted('price')} />
        {typeof shownPrice === 'string' && (
          <input type="hidden" name="shown_price" value={shownPrice} />
        )}
        {productId && (
          <a href={href(`/admin/products/${productId}`)}>{t('admin-content.guide.product')}</a>
        )}
      </div>
    </section>
  );
}

export function GuideEditor(props: GuideEditorProps): ReactElement {
  const { title, guide, publicPath, state, categories, attributes } = props;
  const { t, href } = useLocale();
  const { field, hinted, options } = useContentFields();
  const path = `${GUIDES}/${guide?.id ?? 'new'}`;
  return (
    <>
      <PageHead title={title} back={GUIDES}>
        {publicPath && <ShopLink path={publicPath} />}
        {guide && <DeleteButton action={`${path}/delete`} />}
      </PageHead>
      {categories.options.length === 0 && (
        <Alert tone="warning">
          <a href={href('/admin/categories/new?type=blog')}>
            {t('admin-content.guide.categoryFirst')}
          </a>
        </Alert>
      )}
      <WritingForm path={path} state={state} revision={guide?.revision} hasFiles>
        <div className="split">
          <div className="stack">
            <Texts />
            <Supplies {...props} />
          </div>
          <div className="stack">
            <Panel title={t('admin-content.panel.publishing')}>
              <SelectField {...field('state')} options={options('state', ['draft', 'published'])} />
              <TextField {...hinted('published_at')} type="datetime-local" />
              <CategoryField {...field('category_id')} choices={categories} isRequired />
            </Panel>
            <Access {...props} />
            {attributes.length > 0 && <Filters {...props} />}
            {/* Last, because the fields after a file that is too large never arrive. */}
            <section className="card">
              <PictureField {...field('picture')} picture={guide?.fields.picture} />
            </section>
          </div>
        </div>
      </WritingForm>
    </>
  );
}
