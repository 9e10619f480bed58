import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { PATHS } from '../../src/common/paths';
import { Button } from '../../src/ui/Button';
import { useLocale } from '../../src/ui/locale';
import { island } from '../core/island';
import { SuggestionList, optionsOf } from './SuggestionList';
import { useSuggestions } from './suggestions';

const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

function SearchBox({ query }: { query: string }): ReactElement {
  const locale = useLocale();
  const { t, href } = locale;
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [activeUrl, setActiveUrl] = useState<string>();
  const { answer, failure } = useSuggestions(text);
  const options = isOpen && answer ? optionsOf(answer, text, locale) : [];
  const position = options.findIndex((option) => option.url === activeUrl);
  const active = options[position];
  const hasOptions = options.length > 0;
  const notice = isOpen && !hasOptions && (failure ?? (answer && t('search.box.none')));

  function open(field: HTMLInputElement): void {
    setText(field.value.trim());
    setActiveUrl(undefined);
    setOpen(true);
  }

  // The click that woke the island came before its handlers.
  useEffect(() => {
    if (input.current?.matches(':focus')) input.current.click();
  }, []);

  /** The field itself is a stop between the last option and the first. */
  function move(step: number): void {
    const stops = options.length + 1;
    setActiveUrl(options[(position + step + stops) % stops]?.url);
  }

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    const step = STEPS[event.key];
    if (step && hasOptions) move(step);
    else if (step) open(event.currentTarget);
    else if (event.key === 'Enter' && active) location.assign(active.url);
    else if (event.key === 'Escape' && (hasOptions || notice)) setOpen(false);
    else return;
    event.preventDefault();
  }

  return (
    <form
      className="search-box"
      role="search"
      method="post"
      action={href(PATHS.search)}
      data-native
    >
      <input
        ref={input}
        type="search"
        name="q"
        defaultValue={query}
        placeholder={t('search.box.placeholder')}
        autoComplete="off"
        enterKeyHint="search"
        role="combobox"
        aria-label={t('search.box.label')}
        aria-autocomplete="list"
        aria-expanded={hasOptions}
        aria-controls={hasOptions ? listId : undefined}
        aria-activedescendant={active && `${listId}-${position}`}
        onInput={(event) => open(event.currentTarget)}
        onClick={(event) => open(event.currentTarget)}
        onKeyDown={handleKey}
        onBlur={() => setOpen(false)}
      />
      <Button look="quiet" icon="search" label={t('search.box.submit')} />
      {hasOptions && (
        <SuggestionList
          id={listId}
          label={t('search.box.list')}
          options={options}
          active={active}
        />
      )}
      <p role="status" className={notice ? 'suggestions muted' : 'visually-hidden'}>
        {hasOptions ? t('search.box.count', { number: options.length - 1 }) : notice}
      </p>
    </form>
  );
}

export default island(SearchBox, {
  name: 'search/SearchBox',
  texts: ['search.box'],
});
