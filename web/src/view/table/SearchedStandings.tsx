import type { ComponentProps } from "preact";
import { useMemo, useState } from "preact/hooks";
import { matcher, Search } from "../base/Search";
import { ExplainedStandings } from "../explanation";

export default function SearchedStandings({
  standings: all,
  ...rest
}: ComponentProps<typeof ExplainedStandings>) {
  const [sought, setSought] = useState("");
  const key = sought.trim();
  const shown = useMemo(() => {
    const matches = matcher(key);
    return key ? { ...all, rows: all.rows.filter(({ name }) => matches(name)) } : all;
  }, [all, key]);
  return (
    <>
      <Search value={sought} isFruitless={!shown.rows.length} onChange={setSought} />
      <ExplainedStandings standings={shown} {...rest} />
    </>
  );
}
