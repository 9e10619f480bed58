import { type ReactElement, type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { GUIDE_FIELDS, groupTicked } from '../../src/common/guide-addresses';
import { Badge } from '../../src/ui/Badge';
import { Button, LinkButton } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { call, showFailure } from '../core/api';
import { island } from '../core/island';

interface FilterCountProps {
  categoryId?: number;
  search: string;
  /** How many guides the page's own filter finds. */
  total: number;
  cancelHref: string;
  /** The groups of checkboxes. */
  children: ReactNode;
}

/** The filter's buttons, with the number of guides that the ticked boxes would find. */
function FilterCount(props: FilterCountProps): ReactElement {
  const { t } = useLocale();
  const [count, setCount] = useState<number | undefined>(props.total);
  const lastAsked = useRef(0);

  async function recount(event: SyntheticEvent): Promise<void> {
    const form = event.currentTarget.closest('form') ?? undefined;
    const ticked = new FormData(form).getAll(GUIDE_FIELDS.ticked) as string[];
    const filter = Object.fromEntries(groupTicked(ticked));
    const body = { category: props.categoryId, q: props.search, filter };
    const asked = ++lastAsked.current;
    const answer = await call<{ count: number }>('/api/blog/filter-count', body).catch(showFailure);
    // Answers may overtake each other, and after a failure no number is better than an old one.
    if (asked === lastAsked.current) setCount(answer?.count);
  }

  return (
    <div className="stack" onInput={(event) => void recount(event)}>
      {props.children}
      <div className="row between">
        <LinkButton look="quiet" href={props.cancelHref}>
          {t('ui.cancel')}
        </LinkButton>
        <Button look="primary">
          {t('guides.filter.apply')}
          <span className="needs-js" aria-live="polite">
            {count !== undefined && <Badge tone="accent">{count}</Badge>}
          </span>
        </Button>
      </div>
    </div>
  );
}

export default island(FilterCount, {
  name: 'guides/FilterCount',
  texts: ['ui.cancel', 'guides.filter.apply'],
});
