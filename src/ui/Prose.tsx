import type { ReactElement } from 'react';

/** Rich text that was sanitised before it was stored. Nothing else may be rendered as HTML. */
export function Prose({ html }: { html: string }): ReactElement {
  return <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
