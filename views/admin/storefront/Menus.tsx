import type { ReactElement } from 'react';
import type { CategoryChoices } from '../../../src/common/category-search';
import { LINK_KINDS, MENUS, type Menu } from '../../../src/common/menus';
import { withQuery } from '../../../src/common/paths';
import { LinkButton } from '../../../src/ui/Button';
import { CheckboxField, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ShopLink } from '../content/parts';
import {
  InEachLanguage,
  NO_CHOICE,
  PageHead,
  Panel,
  RecordForm,
  type RecordListProps,
  type RecordProps,
  useFieldNames,
} from '../core';
import { CategoryField } from '../fields';
import { ArrangedList, type ArrangedRow } from './ArrangedList';

export type LinkRow = ArrangedRow & { menu: Menu };

export function MenuList({ path, list }: RecordListProps<LinkRow>): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={t('admin-storefront.link.title')}>
        <ShopLink path="/" />
      </PageHead>
      {MENUS.map((menu) => (
        <Panel
          key={menu}
          title={t(`admin-storefront.menu.${menu}`)}
          hint={t(`admin-storefront.menuHint.${menu}`)}
          actions={
            <LinkButton size="small" icon="plus" href={href(withQuery(`${path}/new`, { menu }))}>
              {t('admin-storefront.link.new')}
            </LinkButton>
          }
        >
          <ArrangedList path={path} rows={list.items.filter((row) => row.menu === menu)} />
        </Panel>
      ))}
    </div>
  );
}

interface LinkFormProps extends RecordProps {
  categories: CategoryChoices;
  pages: { id: number; title: string }[];
}

export function LinkForm(props: LinkFormProps): ReactElement {
  const { t } = useLocale();
  const { field, hinted, options } = useFieldNames('admin-storefront');
  const pages = props.pages.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <RecordForm {...props}>
      <div className="stack link-target">
        <Panel title={t('admin-storefront.field.url')} hint={t('admin-storefront.link.about')}>
          <div className="fields">
            <SelectField {...field('menu')} options={options('menu', MENUS)} />
            <SelectField {...field('kind')} options={options('target', LINK_KINDS)} />
          </div>
          <div className="for-category">
            <CategoryField {...field('category')} name="category_id" choices={props.categories} />
          </div>
          <SelectField {...field('page_id')} className="for-page" options={[NO_CHOICE, ...pages]} />
          <CheckboxField {...field('visible')} />
        </Panel>
        <Panel title={t('admin-content.panel.texts')} hint={t('admin-storefront.link.naming')}>
          <InEachLanguage emptyNote="">
            {(language) => (
              <>
                <TextField {...field('name', language)} name={`title_${language}`} maxLength={40} />
                <TextField {...hinted('url', language)} className="for-address" inputMode="url" />
                <CheckboxField {...field('hidden', language)} />
              </>
            )}
          </InEachLanguage>
        </Panel>
      </div>
    </RecordForm>
  );
}
