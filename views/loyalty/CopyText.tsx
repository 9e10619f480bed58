import type { ReactElement } from 'react';
import { Button } from '../../src/ui/Button';

/** The button works inside the `Rewards` island. Without scripts one click selects the text. */
export function CopyText({ text, label }: { text: string; label: string }): ReactElement {
  return (
    <div className="copy-text">
      <code>{text}</code>
      <Button type="button" look="quiet" icon="copy" label={label} data-copy="" />
    </div>
  );
}
