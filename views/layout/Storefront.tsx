import type { ReactElement, ReactNode } from 'react';
import { useLocale } from '../../src/ui/locale';
import { OverlayMessages } from '../content/OverlayMessages';
import { Footer } from './Footer';
import { CategoryBar, Header } from './Header';
import type { Frame } from './frame';

interface StorefrontProps {
  frame: Frame;
  children: ReactNode;
}

export function Storefront({ frame, children }: StorefrontProps): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <a className="skip-link button primary" href="#content">
        {t('layout.skip')}
      </a>
      <Header frame={frame} />
      <CategoryBar frame={frame} />
      {frame.isDemo && (
        <aside className="demo-notice" aria-label={t('layout.demo.title')}>
          <strong>{t('layout.demo.title')}</strong> {t('layout.demo.text')}
        </aside>
      )}
      <main id="content">{children}</main>
      <OverlayMessages overlays={frame.overlays} />
      <Footer frame={frame} />
    </>
  );
}
