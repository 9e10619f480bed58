import { type SyntheticEvent, useState } from 'react';
import type { FormState } from '../common/forms';

interface Corrections {
  /** The state without the errors of fields that have been changed since. */
  shown: FormState;
  noteInput: (event: SyntheticEvent) => void;
}

export function useCorrections(state: FormState): Corrections {
  const [corrected, setCorrected] = useState({ of: state.fields, names: [] as string[] });
  const names = corrected.of === state.fields ? corrected.names : [];
  const left = Object.entries(state.fields).filter(([name]) => !names.includes(name));
  const isAllCorrected = names.length > 0 && left.length === 0;
  return {
    shown: {
      ...state,
      fields: Object.fromEntries(left),
      message: isAllCorrected ? undefined : state.message,
    },
    noteInput({ target }) {
      const { name } = target as HTMLInputElement;
      if (!left.some(([faulty]) => faulty === name)) return;
      // One event may follow another before a render, as when a browser fills in an address.
      setCorrected((before) => ({
        of: state.fields,
        names: [...(before.of === state.fields ? before.names : []), name],
      }));
    },
  };
}
