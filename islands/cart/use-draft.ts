import { type SyntheticEvent, useEffect, useRef } from 'react';

const TYPING_PAUSE_MS = 600;

/** An `onInput` that keeps the form on the server: after a pause, and before the page is left. */
export function useDraft(url: string): (event: SyntheticEvent<HTMLFormElement>) => void {
  const unsaved = useRef<{ form: HTMLFormElement; timer: ReturnType<typeof setTimeout> }>(
    undefined,
  );

  function save(): void {
    if (!unsaved.current) return;
    const { form, timer } = unsaved.current;
    clearTimeout(timer);
    unsaved.current = undefined;
    navigator.sendBeacon(url, new URLSearchParams([...new FormData(form)] as [string, string][]));
  }

  useEffect(() => {
    addEventListener('beforeunload', save);
    return () => removeEventListener('beforeunload', save);
  });

  return (event) => {
    clearTimeout(unsaved.current?.timer);
    unsaved.current = { form: event.currentTarget, timer: setTimeout(save, TYPING_PAUSE_MS) };
  };
}
