import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sheet } from "../../engine/operations/papers";
import { Lines, Table } from "../base/parts";
import { fitToPage } from "./fitToPage";
import "./print.css";

/** A sheet as it is printed, shrunk to the room that it has on the screen. */
export function Paper({ sheet, kind, isMain }: { sheet: Sheet; kind: string; isMain?: boolean }) {
  const { title, lines, parts, signatures, across } = sheet;
  const paper = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const refit = () => void (paper.current && fitToPage(paper.current));
    refit();
    document.documentElement.style.setProperty("--sheet-title", `"${CSS.escape(title)}"`);
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [sheet]);
  const classes = ["paper", `${kind}-sheet`, across && "across", signatures.length > 1 && "signed"];
  const Title = isMain ? "h1" : "h2";
  return (
    <div class="desk" tabIndex={isMain ? undefined : 0}>
      <article
        ref={paper}
        class={classes.filter(Boolean).join(" ")}
        style={{ "--rows": parts[0]?.grid?.rows.length }}
      >
        <header>
          <Title>{title}</Title>
          <Lines lines={lines} />
        </header>
        <div class="parts">
          {parts.map(({ heading, grid, lines: below }, index) => (
            <section key={index}>
              {heading && <h2>{heading}</h2>}
              {grid && <Table grid={grid} />}
              <Lines lines={below} />
            </section>
          ))}
        </div>
        {signatures.length > 0 && (
          <footer>
            <Signatures lines={signatures} />
          </footer>
        )}
      </article>
    </div>
  );
}

export const Signatures = ({ lines }: { lines: string[] }) => (
  <div class="signatures">
    <Lines lines={lines} />
  </div>
);
