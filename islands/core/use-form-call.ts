import { type SubmitEvent, useRef, useState } from 'react';
import { type FormState, blankForm } from '../../src/common/forms';
import { CallFailure, call } from './api';

export interface FormCall {
  state: FormState;
  busy: boolean;
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
}

export interface FormCallOptions<Answer> {
  /** The JSON twin of the form's action. */
  path: string;
  initial?: FormState;
  onDone(answer: Answer, form: HTMLFormElement): void | Promise<void>;
  onRefused?(failure: CallFailure, form: HTMLFormElement): void | Promise<void>;
}

/** Sends a `Form` to its call instead of posting it, and shows a refusal in the same way. */
export function useFormCall<Answer>(options: FormCallOptions<Answer>): FormCall {
  const [state, setState] = useState(options.initial ?? blankForm());
  const [busy, setBusy] = useState(false);
  // It outlasts a failure, since a call whose answer was lost may well have been carried out.
  const key = useRef<string>(undefined);

  async function send(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
    setBusy(true);
    try {
      key.current ??= crypto.getRandomValues(new Uint32Array(8)).join('-');
      const body = new FormData(form, submitter);
      const answer = await call<Answer>(options.path, body, 'POST', key.current);
      key.current = undefined;
      setState(blankForm(state.values));
      await options.onDone(answer, form);
    } catch (error) {
      if (!(error instanceof CallFailure)) throw error;
      setState({ ...state, message: error.message, fields: error.refusal.fields });
      await options.onRefused?.(error, form);
    } finally {
      setBusy(false);
    }
  }

  return {
    state,
    busy,
    onSubmit(event) {
      event.preventDefault();
      if (!busy) void send(event.currentTarget, event.nativeEvent.submitter);
    },
  };
}
