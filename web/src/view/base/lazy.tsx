import { signal } from "@preact/signals";
import type { Attributes, ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "./Button";
import { common } from "./messages";
import { Notice } from "./Notice";

const unfetched: (() => Promise<unknown>)[] = [];

/** Fetches every view now, those that the others bring along too. It stops at the first failure. */
export async function fetchViews(): Promise<void> {
  while (unfetched.length) await unfetched.shift()?.();
}

/** A component whose code is fetched when it is first shown. */
export function lazy<P>(load: () => Promise<{ default: ComponentType<P> }>): FunctionComponent<P> {
  const state = signal<{ Loaded?: ComponentType<P>; hasFailed?: boolean }>({});
  unfetched.push(load);
  return function Lazy(props) {
    const { Loaded, hasFailed } = state.value;
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (module) => (state.value = { Loaded: module.default }),
        () => (state.value = { hasFailed: true }),
      );
    }, []);
    if (Loaded) return <Loaded {...(props as P & Attributes)} />;
    if (!hasFailed) return null;
    // Browsers remember a failed import, so only a reload can fetch it again.
    return (
      <Notice kind="error" actions={<Button onClick={() => location.reload()}>{common().reload}</Button>}>
        {common().loadFailed}
      </Notice>
    );
  };
}
