import { event as example } from "virtual:example";
import { useMemo } from "preact/hooks";
import { language } from "../../sync/language";
import { isSingleFile } from "../../sync/offline/single-file";
import { useAnswer } from "../../sync/useAnswer";
import { Lines } from "../base/parts";
import { text } from "./messages";

const EXAMPLE_PLAYERS = example.players.map(({ id }) => id);

/** The first tie of the example, worked out for its best player. */
function WorkedExample() {
  const event = useMemo(() => {
    const names = text().exampleNames;
    return {
      ...example,
      players: example.players.map((each, row) => ({ ...each, name: names[row] ?? each.name })),
    };
  }, [language.value]);
  const { value } = useAnswer("ranking.reasons", { event, workingOf: EXAMPLE_PLAYERS });
  const [tie] = value?.ties ?? [];
  const player = event.players.find(({ id }) => id === tie?.players[0]);
  const working = value?.working.find(({ id }) => id === player?.id)?.figures[0];
  if (!tie || !player || !working) return null;
  return (
    <>
      <p>{text().exampleOf(player.name)}</p>
      <Lines lines={working.lines} />
      <p class="formula">
        {working.name}: <span>{working.formula}</span>
      </p>
      <Lines lines={tie.steps.map((step) => step.text)} />
    </>
  );
}

export default function Help() {
  const t = text();
  return (
    <>
      <div class="topics">
        <section>
          <h2>{t.formula}</h2>
          <p>{t.purpose}</p>
          <p class="rule">{t.rule}</p>
          <p>{t.otherScoring}</p>
        </section>
        <section>
          <h2>{t.example}</h2>
          <WorkedExample />
        </section>
      </div>
      <section>
        <h2>{t.howTo}</h2>
        <div class="topics">
          <ol>
            {t.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <div>
            <Lines lines={t.more} />
          </div>
        </div>
      </section>
      <section>
        <h2>{t.questions}</h2>
        <div class="topics">
          {t.topics.map(([heading, ...paragraphs]) => (
            <div key={heading}>
              <h3>{heading}</h3>
              <Lines lines={paragraphs} />
            </div>
          ))}
        </div>
      </section>
      {!isSingleFile && (
        <nav aria-label={t.reference}>
          <h2>{t.reference}</h2>
          {Object.entries(t.pages).map(([page, title]) => (
            <a key={page} href={`reference/${language.value}/${page}.html`}>
              {title}
            </a>
          ))}
        </nav>
      )}
    </>
  );
}
