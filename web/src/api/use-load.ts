import { useEffect, useState } from "preact/hooks";
import { asFailure, type Failure } from "./client";

export interface Load<T> {
  /** The last result stays while the next one loads. */
  value?: T;
  failure?: Failure;
  loading: boolean;
  reload: () => void;
}

/** A whole class may ask for reviews at once, so a busy coach is asked again a few times. */
async function patiently<T>(work: (signal: AbortSignal) => Promise<T>, signal: AbortSignal): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await work(signal);
    } catch (error) {
      if (asFailure(error).status !== 429 || tries === 4) throw error;
      await new Promise((wake) => setTimeout(wake, 2000));
      if (signal.aborted) throw error;
    }
  }
}

/** Runs work when the inputs change. An answer that comes late is dropped, and `signal` lets the server stop looking for it. */
export function useLoad<T>(work: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Load<T> {
  const [round, setRound] = useState(0);
  const asked = JSON.stringify([round, inputs]);
  const [state, setState] = useState<{ value?: T; failure?: Failure; answered?: string }>({});
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    patiently(work, signal).then(
      (value) => signal.aborted || setState({ value, answered: asked }),
      (error: unknown) => signal.aborted || setState({ failure: asFailure(error), answered: asked }),
    );
    return () => asking.abort();
  }, [asked]);
  const loading = state.answered !== asked;
  return {
    value: state.value,
    failure: loading ? undefined : state.failure,
    loading,
    reload: () => setRound((n) => n + 1),
  };
}
