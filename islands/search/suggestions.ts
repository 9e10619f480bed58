import { useEffect, useState } from 'react';
import { withQuery } from '../../src/common/paths';
import type { SuggestionsJson } from '../../src/web/search/answers';
import { CallFailure, call } from '../core/api';

export type LinkSuggestion = SuggestionsJson['guides'][number];

export const SUGGEST_PATH = '/api/search/suggest';
const SHORTEST_SUGGESTED = 2;
const TYPING_PAUSE = 200;

interface Outcome {
  answer?: SuggestionsJson;
  failure?: string;
}

/** Asks once typing pauses. The last answer stays until the next, and a late one is dropped. */
export function useSuggestions(text: string): Outcome {
  const [outcome, setOutcome] = useState<Outcome>({});
  useEffect(() => {
    let isCurrent = true;
    const ask = async (): Promise<Outcome> => {
      if (text.length < SHORTEST_SUGGESTED) return {};
      // Without their styles the suggestions are still a usable list.
      const styled = import('./suggestions.lazy.css').catch(() => undefined);
      try {
        return { answer: await call<SuggestionsJson>(withQuery(SUGGEST_PATH, { q: text })) };
      } catch (error) {
        if (error instanceof CallFailure) return { failure: error.message };
        throw error;
      } finally {
        await styled;
      }
    };
    const timer = setTimeout(
      () => void ask().then((next) => isCurrent && setOutcome(next)),
      TYPING_PAUSE,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text]);
  return text.length < SHORTEST_SUGGESTED ? {} : outcome;
}
