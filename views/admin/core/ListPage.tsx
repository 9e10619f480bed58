import type { ReactElement, ReactNode } from 'react';
import { AdminList, type AdminListProps } from './AdminList';
import { PageHead } from './PageHead';

/** A page that is one list, headed by its caption. */
export function ListPage<Row>({
  actions,
  ...props
}: AdminListProps<Row> & { actions?: ReactNode }): ReactElement {
  return (
    <>
      <PageHead title={props.caption}>{actions}</PageHead>
      <AdminList {...props} />
    </>
  );
}
