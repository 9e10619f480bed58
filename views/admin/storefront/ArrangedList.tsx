import type { ReactElement } from 'react';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, RecordLink } from '../core';

export interface ArrangedRow {
  id: number;
  name: string;
  note: string;
  visible: boolean;
  /** Shoppers see it now. */
  isShown: boolean;
}

export function rowButtonId(id: number, button: 'up' | 'down' | 'show'): string {
  return `${button}-${id}`;
}

/** Rows that the owner orders and hides. Its routes are `arrangingRoutes`. */
export function ArrangedList({ path, rows }: { path: string; rows: ArrangedRow[] }): ReactElement {
  const { t } = useLocale();
  return (
    <ol className="arranged bare-list">
      {rows.map(({ id, name, note, visible, isShown }, index) => (
        <li key={id}>
          <div className="arranged-name">
            <div className="row">
              <RecordLink path={path} id={id}>
                {name}
              </RecordLink>
              {!visible && <Badge tone="warning">{t('admin-storefront.row.hidden')}</Badge>}
              {visible && !isShown && (
                <Badge tone="neutral">{t('admin-storefront.row.empty')}</Badge>
              )}
            </div>
            {note && <small className="muted">{note}</small>}
          </div>
          {(
            [
              ['up', -1],
              ['down', 1],
            ] as const
          ).map(([way, step]) => (
            <ActionButton
              key={way}
              id={rowButtonId(id, way)}
              action={`${path}/${id}/move`}
              fields={{ step }}
              look="quiet"
              size="small"
              icon={`arrow-${way}`}
              label={t(`admin-storefront.row.${way}`, { name })}
              disabled={!rows[index + step]}
            />
          ))}
          <ActionButton
            id={rowButtonId(id, 'show')}
            action={`${path}/${id}/show`}
            fields={visible ? {} : { visible: 1 }}
            look="quiet"
            size="small"
            icon={visible ? 'eye' : 'eye-off'}
            label={t(`admin-storefront.row.${visible ? 'hide' : 'show'}`, { name })}
          />
        </li>
      ))}
    </ol>
  );
}
