import { useEffect, useState } from 'react';
import type { Picture } from '../../src/common/images';
import { withQuery } from '../../src/common/paths';
import { CallFailure, call } from '../core/api';

export interface LinkSuggestion {
  id: number;
  name: string;
  /** With the language prefix. */
  url: string;
}

export interface ProductSuggestion extends LinkSuggestion {
  picture: Picture | null;
  /** Major units; the lowest of them when `hasPriceRange` is set. */
  price: number;
  hasPriceRange: boolean;
}

/** The answer of `GET /api/search/suggest`. */
export interface SuggestionsJson {
  products: ProductSuggestion[];
  categories: LinkSuggestion[];
  guides: LinkSuggestion[];
  /** All matching products, of which `products` are the first. */
  total: number;
}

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
      try {
        return { answer: await call<SuggestionsJson>(withQuery(SUGGEST_PATH, { q: text })) };
      } catch (error) {
        if (error instanceof CallFailure) return { failure: error.message };
        throw error;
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
