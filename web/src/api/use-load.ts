import { useEffect, useState } from "preact/hooks";
import { asFailure, type Failure } from "./client";

export interface Load<T> {
  /** The last result stays while the next one loads. */
  value?: T;
  failure?: Failure;
  loading: boolean;
  reload: () => void;
}

/** Runs work when the inputs change. An answer that comes late is dropped. */
export function useLoad<T>(work: () => Promise<T>, inputs: unknown[]): Load<T> {
  const [round, setRound] = useState(0);
  const asked = JSON.stringify([round, inputs]);
  const [state, setState] = useState<{ value?: T; failure?: Failure; answered?: string }>({});
  useEffect(() => {
    let current = true;
    work().then(
      (value) => current && setState({ value, answered: asked }),
      (error: unknown) => current && setState({ failure: asFailure(error), answered: asked }),
    );
    return () => {
      current = false;
    };
  }, [asked]);
  const loading = state.answered !== asked;
  return {
    value: state.value,
    failure: loading ? undefined : state.failure,
    loading,
    reload: () => setRound((n) => n + 1),
  };
}
