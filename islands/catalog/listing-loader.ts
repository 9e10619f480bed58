import { fetchFragment, showFailure } from '../core/api';
import { swapParts } from './swap-parts';

export interface LoadOptions {
  /** Whether the new address is a step that Back can undo. */
  isNewStep?: boolean;
  keepsTyped?: boolean;
}

export type LoadListing = (url: string, options?: LoadOptions) => Promise<void>;

export const TYPING_PAUSE = 300;

/** A quicker answer would only make the skeletons flash. */
const SKELETON_DELAY = 150;

export function currentAddress(): string {
  return location.pathname + location.search;
}

export function formAddress(form: HTMLFormElement): string {
  return `${form.action}?${new URLSearchParams([...new FormData(form)] as [string, string][])}`;
}

/** The clicked link, unless a key asks for another tab or window. */
export function linkOpenedHere(event: MouseEvent): HTMLAnchorElement | null {
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  return opensElsewhere ? null : (event.target as Element).closest('a');
}

function parseListing(html: string): HTMLElement | null {
  const template = Object.assign(document.createElement('template'), { innerHTML: html });
  return template.content.querySelector('[data-listing]');
}

/**
 * Shows the list at another address. Of several loads under way, only the latest counts.
 * What `accepts` turns down is opened as a whole page.
 */
export function createListingLoader(
  root: HTMLElement,
  accepts: (fresh: HTMLElement) => boolean = () => true,
): LoadListing {
  let latest = 0;
  const showSkeletons = (isShown: boolean): void =>
    root.querySelector('[data-part=products]')?.setAttribute('aria-busy', String(isShown));

  return async (url, { isNewStep = false, keepsTyped = false } = {}) => {
    const turn = ++latest;
    // Without the sheet, the old cards simply stay until the new ones come.
    import('./skeletons.lazy.css').catch(() => undefined);
    const marketLinks = import('./market-links').catch(() => undefined);
    const timer = setTimeout(() => turn === latest && showSkeletons(true), SKELETON_DELAY);
    try {
      const [html, links] = await Promise.all([fetchFragment(url), marketLinks]);
      const fresh = parseListing(html);
      if (turn !== latest) return;
      if (!fresh || !accepts(fresh)) return location.assign(url);
      const { address } = fresh.dataset;
      if (isNewStep && address !== currentAddress()) history.pushState(null, '', address);
      else history.replaceState(null, '', address);
      links?.pointMarketLinksAt(currentAddress());
      swapParts(root, fresh, keepsTyped);
    } catch (error) {
      if (turn === latest) showFailure(error);
    } finally {
      clearTimeout(timer);
      if (turn === latest) showSkeletons(false);
    }
  };
}
