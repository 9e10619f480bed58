import type { ReactElement } from 'react';
import FilterCount from '../../islands/guides/FilterCount.island';
import { GUIDE_FIELDS, type GuideChoice, guideListPath } from '../../src/common/guide-addresses';
import type { FilterGroup } from '../../src/shop/guides';
import { Badge } from '../../src/ui/Badge';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';

function Group({ group, ticked }: { group: FilterGroup; ticked: string[] }): ReactElement {
  return (
    <details open id={`filter-${group.key}`}>
      <summary>
        {group.name}
        <Icon name="chevron-down" />
      </summary>
      <fieldset aria-label={group.name}>
        {group.options.map(({ key, name }) => (
          <label key={key} className="check">
            <input
              type="checkbox"
              name={GUIDE_FIELDS.ticked}
              value={`${group.key}:${key}`}
              defaultChecked={ticked.includes(`${group.key}:${key}`)}
            />
            {name}
          </label>
        ))}
      </fieldset>
    </details>
  );
}

interface FilterCardProps {
  path: string;
  categoryId?: number;
  groups: FilterGroup[];
  choice: GuideChoice;
  total: number;
}

export function FilterCard({
  path,
  categoryId,
  groups,
  choice,
  total,
}: FilterCardProps): ReactElement {
  const { t, href } = useLocale();
  const { search, ticked } = choice;
  const cancelHref = href(guideListPath(path, { search, ticked: [] }));
  return (
    <details className="card guide-filter" id="filter" data-part="filter">
      <summary>
        <Icon name="sliders-horizontal" />
        {t('guides.filter.title')}
        {ticked.length > 0 && <Badge tone="accent">{ticked.length}</Badge>}
        <Icon name="chevron-down" />
      </summary>
      <FilterCount categoryId={categoryId} search={search} total={total} cancelHref={cancelHref}>
        {groups.map((group) => (
          <Group key={group.key} group={group} ticked={ticked} />
        ))}
      </FilterCount>
    </details>
  );
}
