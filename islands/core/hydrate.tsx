import { type ReactElement, type ReactNode, useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { translateFrom } from '../../src/common/phrases';
import { LocaleContext, createLocale } from '../../src/ui/locale';
import type { Island, IslandData } from './island';
import { pageLanguage } from './page';

/** One element for ever, so that React never touches the server's HTML inside it. */
const SLOT = <div data-slot="" dangerouslySetInnerHTML={{ __html: '' }} suppressHydrationWarning />;

function Committed({
  onCommit,
  children,
}: {
  onCommit: () => void;
  children: ReactNode;
}): ReactNode {
  useEffect(onCommit, [onCommit]);
  return children;
}

function hasSlot(root: HTMLElement): boolean {
  return root.querySelector('[data-slot]') !== null;
}

let hydratedCount = 0;

/** Resolves once the island's handlers are attached. */
export function hydrate(
  root: HTMLElement,
  { Inner }: Island<{ children?: ReactElement }>,
): Promise<void> {
  const { props, texts } = JSON.parse(root.dataset.props ?? '') as IslandData;
  const locale = createLocale(pageLanguage(), translateFrom(texts, pageLanguage()));
  hydratedCount += 1;
  return new Promise((resolve, reject) => {
    const tree = (
      <Committed onCommit={resolve}>
        <LocaleContext value={locale}>
          <Inner {...props}>{hasSlot(root) ? SLOT : undefined}</Inner>
        </LocaleContext>
      </Committed>
    );
    const onUncaughtError = (error: unknown): void => {
      reportError(error);
      reject(error as Error);
    };
    hydrateRoot(root, tree, { identifierPrefix: `island${hydratedCount}`, onUncaughtError });
  });
}
