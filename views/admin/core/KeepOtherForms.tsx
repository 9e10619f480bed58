import type { ReactElement } from 'react';

/** On a page of several forms, so that sending one keeps what was typed in the others. */
export function KeepOtherForms({ record }: { record: string }): ReactElement {
  return <div hidden data-script="admin/core/other-forms" data-record={record} />;
}
