import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';

type Values = Record<string, string | undefined>;

export interface Typed {
  /** Spread on the form. */
  watch: Pick<ComponentProps<'form'>, 'ref' | 'onInput' | 'onBlur' | 'onReset'>;
  values: Values;
  /** False on the server, whose form must work without scripts. */
  isLive: boolean;
  /** Props that show a field's fault, once the visitor has typed in it and moved on. */
  faultOf: (name: string, fault: string | false, isFinished?: boolean) => { hint?: ReactNode };
}

/** Follows a form's uncontrolled inputs. `refused` holds the faults that the server has named. */
export function useTyped(refused: Record<string, string>): Typed {
  const ref = useRef<HTMLFormElement>(null);
  const [values, setValues] = useState<Values>();
  const [left, setLeft] = useState<Record<string, boolean>>({});

  function read(): void {
    if (ref.current) setValues(Object.fromEntries(new FormData(ref.current)) as Values);
  }
  useEffect(read, []);

  return {
    watch: {
      ref,
      onInput: read,
      onBlur({ target }) {
        const name = target.getAttribute('name');
        if (name && values?.[name]) setLeft({ ...left, [name]: true });
      },
      onReset() {
        setValues({});
        setLeft({});
      },
    },
    values: values ?? {},
    isLive: values !== undefined,
    faultOf(name, fault, isFinished) {
      if (!fault || refused[name] === fault || !(left[name] || isFinished)) return {};
      return {
        'aria-invalid': true,
        hint: (
          <span className="fault" role="alert">
            {fault}
          </span>
        ),
      };
    },
  };
}
