import { useCallback, useEffect, useRef, useState } from 'react';
import type { BranchJson, PickerSetup } from '../../src/common/pickup';
import { fetchBranch, fetchBranches } from './branch-service';

const DEBOUNCE_MS = 300;

export interface Found {
  /** Undefined until the first answer. */
  branches?: BranchJson[];
  /** What they were searched by. */
  search?: string;
  failure?: string;
}

export function useDebounced(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** An answer that arrives after a newer question is dropped. */
export function useBranches(
  setup: PickerSetup,
  search: string,
  bbox: string | undefined,
  isReady: boolean,
): Found & { retry: () => void } {
  const [found, setFound] = useState<Found>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!isReady) return undefined;
    let isCurrent = true;
    fetchBranches(setup, search, bbox).then(
      (branches) => isCurrent && setFound({ branches, search }),
      (error: Error) => isCurrent && setFound({ failure: error.message }),
    );
    return () => void (isCurrent = false);
  }, [setup, search, bbox, isReady, attempt]);
  return { ...found, retry: () => setAttempt(attempt + 1) };
}

export interface Selection {
  branch?: BranchJson;
  failure?: string;
  /** Loads the branch's detail; no id clears the selection. */
  select: (id?: BranchJson['id']) => void;
}

export function useSelection(setup: PickerSetup): Selection {
  const [state, setState] = useState<Omit<Selection, 'select'>>({});
  const wanted = useRef<BranchJson['id']>(undefined);
  const select = useCallback(
    (id?: BranchJson['id']): void => {
      wanted.current = id;
      if (id === undefined) return setState({});
      fetchBranch(setup, id).then(
        (branch) => wanted.current === id && setState({ branch }),
        (error: Error) => wanted.current === id && setState({ failure: error.message }),
      );
    },
    [setup],
  );
  useEffect(() => select(setup.chosenId), [select, setup]);
  return { ...state, select };
}
