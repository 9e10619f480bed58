import type { ReactElement, ReactNode } from 'react';
import type { CategoryChoices } from '../../../src/common/category-search';
import {
  BENEFIT_ICONS,
  BENEFIT_SLOTS,
  PRODUCT_SOURCES,
  type SectionKind,
} from '../../../src/common/home-sections';
import { DEFAULT_LANGUAGE, type Language } from '../../../src/common/markets';
import type { SectionOptions } from '../../../src/shop/storefront';
import { CheckboxField, ChoiceField, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  InEachLanguage,
  Panel,
  PictureField,
  RecordForm,
  type RecordProps,
  translatedField,
  useFieldNames,
} from '../core';
import { CategoryField, ProductCodesField, RichText } from '../fields';

interface SectionProps {
  kind: SectionKind;
  stored: SectionOptions;
  categories: CategoryChoices;
}

function BenefitTexts({ language }: { language: Language }): ReactNode {
  const { t } = useLocale();
  const { field, options } = useFieldNames('admin-storefront');
  return BENEFIT_SLOTS.map((slot) => {
    const named = (part: string): ReturnType<typeof translatedField> =>
      translatedField(`benefit${slot}_${part}`, field(part).label, language);
    return (
      <fieldset key={slot} className="benefit-fields">
        <legend>{t('admin-storefront.section.benefit', { number: slot + 1 })}</legend>
        {language === DEFAULT_LANGUAGE && (
          <SelectField
            {...field('icon')}
            name={`icon${slot}`}
            options={options('icon', BENEFIT_ICONS)}
          />
        )}
        <TextField {...named('title')} maxLength={60} />
        <TextField {...named('text')} maxLength={160} />
      </fieldset>
    );
  });
}

function Texts({ kind, language }: { kind: SectionKind; language: Language }): ReactElement {
  const { field, hinted } = useFieldNames('admin-storefront');
  const title = field('title', language);
  if (kind === 'picture') {
    return <TextField {...hinted('description', language)} name={title.name} maxLength={160} />;
  }
  const hasUsualTitle = !['text', 'benefits', 'categories'].includes(kind);
  const isHinted = hasUsualTitle && language === DEFAULT_LANGUAGE;
  return (
    <>
      <TextField {...(isHinted ? hinted('title', language) : title)} maxLength={160} />
      {['welcome', 'newsletter', 'parcel'].includes(kind) && (
        <TextField {...field('text', language)} maxLength={240} />
      )}
      {kind === 'text' && (
        <>
          <RichText {...field('text', language)} />
          <TextField {...field('button', language)} maxLength={40} />
        </>
      )}
      {kind === 'benefits' && <BenefitTexts language={language} />}
    </>
  );
}

function Options({ kind, stored, categories }: SectionProps): ReactNode {
  const { t, href } = useLocale();
  const { field, hinted, options } = useFieldNames('admin-storefront');
  const count = <TextField {...field('count')} inputMode="numeric" className="for-count" />;
  switch (kind) {
    case 'products':
      return (
        <div className="stack shelf-source">
          <ChoiceField {...field('source')} options={options('source', PRODUCT_SOURCES)} />
          <div className="for-category">
            <CategoryField {...field('category')} choices={categories} />
          </div>
          <div className="for-chosen">
            <ProductCodesField {...field('products')} />
          </div>
          {count}
        </div>
      );
    case 'categories':
      return <CategoryField {...field('categories')} choices={categories} multiple />;
    case 'guides':
    case 'reviews':
      return count;
    case 'picture':
    case 'text':
      return (
        <>
          <PictureField {...field('picture')} picture={stored.picture} />
          {kind === 'picture' ? (
            <PictureField {...hinted('phonePicture')} picture={stored.phonePicture} />
          ) : (
            <CheckboxField {...field('isPictureLast')} />
          )}
          <TextField {...hinted('url')} inputMode="url" />
        </>
      );
    case 'banners':
      return <a href={href('/admin/banners')}>{t('admin-storefront.section.editBanners')}</a>;
    default:
      return null;
  }
}

export function SectionForm(props: RecordProps & SectionProps): ReactElement {
  const { t } = useLocale();
  const { field } = useFieldNames('admin-storefront');
  const { kind } = props;
  // Without Slovak words of the owner's, each language shows its usual ones.
  const hasOwnWords = Object.entries(props.state.values).some(
    ([name, value]) => name.endsWith(`_${DEFAULT_LANGUAGE}`) && value,
  );
  return (
    <RecordForm {...props} title={t(`admin-storefront.kind.${kind}`)} hasFiles>
      <input type="hidden" name="kind" value={kind} />
      <Panel
        title={t('admin-storefront.section.contents')}
        hint={t(`admin-storefront.about.${kind}`)}
      >
        <Options {...props} />
        <CheckboxField {...field('visible')} />
      </Panel>
      {kind !== 'banners' && (
        <Panel title={t('admin-content.panel.texts')}>
          <InEachLanguage emptyNote={hasOwnWords ? undefined : ''}>
            {(language) => <Texts kind={kind} language={language} />}
          </InEachLanguage>
        </Panel>
      )}
    </RecordForm>
  );
}
