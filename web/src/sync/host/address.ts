/** The one host that this page may publish to. `berger host` and `berger site --host` name it in the page. */

const named = document.querySelector<HTMLMetaElement>("meta[name=berger-host]")?.content;

export const hostAddress: string | undefined = named && new URL(named, location.href).href;
