import { type ComponentType, type ReactElement, type ReactNode, createContext, use } from 'react';
import { translateFrom } from '../../src/common/phrases';
import { LocaleContext, createLocale, useLocale } from '../../src/ui/locale';

/**
 * When an island hydrates, besides on the first interaction with it: once it is `visible`, or
 * when the browser is `idle`.
 */
export type Wake = 'visible' | 'idle';

export interface IslandOptions {
  /** Its file under `islands`, without `.island.tsx`. */
  name: string;
  wake?: Wake;
  /** The keys, or prefixes of keys, of every text that it uses. */
  texts?: readonly string[];
  /** Further keys that only someone signed in can meet, which a guest's page goes without. */
  accountTexts?: readonly string[];
}

/** What an island's markup carries to the browser. */
export interface IslandData {
  props: object;
  texts: Record<string, string>;
}

export type Island<Props> = ComponentType<Props> & { Inner: ComponentType<Props> };

const NO_TEXTS: readonly string[] = [];

export const IsGuestContext = createContext(false);

/**
 * Makes a component hydrate in the browser. Its props must survive JSON. Its `children` stay
 * server-rendered HTML, whose events bubble up to it: that is how a whole list shares one island.
 */
export function island<Props extends object>(
  Inner: ComponentType<Props>,
  { name, wake, texts: guestKeys = NO_TEXTS, accountTexts }: IslandOptions,
): Island<Props> {
  const allKeys = accountTexts ? [...guestKeys, ...accountTexts] : guestKeys;
  function Wrapper(allProps: Props): ReactElement {
    const outer = useLocale();
    const { children, ...props } = allProps as { children?: ReactNode };
    const texts = outer.selectTexts?.(use(IsGuestContext) ? guestKeys : allKeys) ?? {};
    const data: IslandData = { props, texts };
    // The island sees only its own texts here too, so a key that it forgot to list fails in tests.
    const locale = createLocale(outer.language, translateFrom(texts, outer.language));
    const slot = children && (
      <div data-slot="">
        <LocaleContext value={outer}>{children}</LocaleContext>
      </div>
    );
    return (
      <div data-island={name} data-wake={wake} data-props={JSON.stringify(data)}>
        <LocaleContext value={locale}>
          <Inner {...allProps}>{slot}</Inner>
        </LocaleContext>
      </div>
    );
  }
  return Object.assign(Wrapper, { Inner });
}
