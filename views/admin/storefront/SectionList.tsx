import type { ReactElement } from 'react';
import { SECTION_KINDS, SINGLE_KINDS } from '../../../src/common/home-sections';
import { withQuery } from '../../../src/common/paths';
import type { WholeSection } from '../../../src/shop/storefront';
import { useLocale } from '../../../src/ui/locale';
import { ShopLink } from '../content/parts';
import { PageHead, Panel, type RecordListProps } from '../core';
import { ArrangedList } from './ArrangedList';

type Row = WholeSection & { isShown: boolean };

export function SectionList({ path, list }: RecordListProps<Row>): ReactElement {
  const { t, href } = useLocale();
  const rows = list.items.map(({ id, fields: { kind, options, visible }, texts, isShown }) => {
    const kindName = t(`admin-storefront.kind.${kind}`);
    const usualName = options.source ? t(`admin-storefront.source.${options.source}`) : kindName;
    const name = texts.sk?.title || usualName;
    const note = name === kindName ? t(`admin-storefront.about.${kind}`) : kindName;
    return { id, name, note, visible, isShown };
  });
  const addable = SECTION_KINDS.filter(
    (kind) =>
      !SINGLE_KINDS.includes(kind) || list.items.every(({ fields }) => fields.kind !== kind),
  );
  return (
    <>
      <PageHead title={t('admin-storefront.section.title')}>
        <ShopLink path="/" />
      </PageHead>
      <div className="split">
        <Panel
          title={t('admin-storefront.section.list')}
          hint={t('admin-storefront.section.about')}
        >
          {rows.length > 0 ? (
            <ArrangedList path={path} rows={rows} />
          ) : (
            <p>{t('admin-storefront.section.none')}</p>
          )}
        </Panel>
        <div data-right="content:write">
          <Panel title={t('admin-storefront.section.new')}>
            <ul className="arranged bare-list">
              {addable.map((kind) => (
                <li key={kind}>
                  <div className="arranged-name">
                    <a href={href(withQuery(`${path}/new`, { kind }))}>
                      {t(`admin-storefront.kind.${kind}`)}
                    </a>
                    <small className="muted">{t(`admin-storefront.about.${kind}`)}</small>
                  </div>
                </li>
              ))}
            </ul>
          </Panel>
        </div>
      </div>
    </>
  );
}
