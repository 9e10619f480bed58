import type { ReactElement, ReactNode } from 'react';
import { Alert } from '../../../src/ui/Alert';

interface PreviewProps {
  note: string;
  noteLanguage: string;
  children: ReactNode;
}

/** Stands in the storefront, so it uses none of the back office's styles. */
export function Preview({ note, noteLanguage, children }: PreviewProps): ReactElement {
  return (
    <>
      <div lang={noteLanguage}>
        <Alert tone="warning">{note}</Alert>
      </div>
      {children}
    </>
  );
}
