import type { ReactElement } from 'react';
import { AdminList, type AdminListProps } from './AdminList';
import { PageHead } from './PageHead';

/** A page that is one list, headed by its caption. */
export function ListPage<Row>(props: AdminListProps<Row>): ReactElement {
  return (
    <>
      <PageHead title={props.caption} />
      <AdminList {...props} />
    </>
  );
}
