import {
  type ComponentProps,
  type ReactElement,
  createContext,
  use,
  useEffect,
  useId,
  useRef,
} from 'react';
import { FORM_KEY, type FormState, blankForm } from '../common/forms';
import { Icon } from './Icon';
import { classes } from './classes';
import { useCorrections } from './use-corrections';

interface FormScope {
  state: FormState;
  idOf: (name: string) => string;
  /** Filled by the fields as they render, for the summary to name them. */
  labels: Map<string, string>;
}

const FormContext = createContext<FormScope | undefined>(undefined);

export function useFormScope(): FormScope {
  const prefix = useId();
  const standalone = { state: blankForm(), idOf: () => prefix, labels: new Map<string, string>() };
  return use(FormContext) ?? standalone;
}

interface ErrorSummaryProps extends FormScope {
  /** The summary takes the focus for each new one, and not as its errors are corrected. */
  refusal: FormState;
}

function ErrorSummary({ state, idOf, labels, refusal }: ErrorSummaryProps): ReactElement {
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => summary.current?.focus(), [refusal]);
  const errors = Object.entries(state.fields);
  return (
    // `autoFocus` serves a page that comes back from the server; the effect serves an island.
    <div className="alert danger error-summary" role="alert" tabIndex={-1} autoFocus ref={summary}>
      <Icon name="circle-alert" />
      <div>
        <strong>{state.message}</strong>
        {errors.length > 0 && (
          <ul>
            {errors.map(([name, error]) => (
              <li key={name}>
                <a href={`#${idOf(name)}`}>
                  {labels.has(name) ? `${labels.get(name)}: ${error}` : error}
                </a>
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}

/** Every form that changes something. The server fills in the key as the page leaves. */
export function PostForm({ children, ...rest }: ComponentProps<'form'>): ReactElement {
  return (
    <form method="post" {...rest}>
      {children}
      <input type="hidden" name={FORM_KEY} suppressHydrationWarning />
    </form>
  );
}

export interface FormProps extends Omit<ComponentProps<'form'>, 'action'> {
  /** With the language prefix. */
  action: string;
  state?: FormState;
}

/** A posted form whose fields take their values and errors from `state`. */
export function Form({
  state = blankForm(),
  className,
  children,
  onInput,
  ...rest
}: FormProps): ReactElement {
  const generatedId = useId();
  const idOf = (name: string): string => `${rest.id ?? generatedId}-${name}`;
  const { shown, noteInput } = useCorrections(state);
  const scope = { state: shown, idOf, labels: new Map<string, string>() };
  return (
    <PostForm
      noValidate
      className={classes('form', className)}
      onInput={(event) => {
        noteInput(event);
        onInput?.(event);
      }}
      {...rest}
    >
      <FormContext value={scope}>
        {children}
        {/* Rendered after the fields, so that it knows their labels; the styles put it first. */}
        {shown.message && <ErrorSummary {...scope} refusal={state} />}
      </FormContext>
    </PostForm>
  );
}
