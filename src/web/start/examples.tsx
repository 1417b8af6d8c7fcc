import type { ResultOf } from "gql.tada";
import type { VNode } from "preact";
import { graphql } from "../api/graphql";
import { send } from "../api/send";
import { views } from "../puzzles/views";
import { Store } from "../store";
import { Button } from "../ui/button";
import { LoadFailure } from "../ui/notice";
import { useLoad } from "../ui/use-load";
import { start } from "./start";
import { words } from "./words";

const ListExamples = graphql(`
  query ListExamples {
    examples {
      id
      puzzle {
        kind
      }
    }
  }
`);

const lastListed = new Store<ResultOf<typeof ListExamples> | undefined>(undefined);

export function Examples(): VNode {
  const listed = useLoad(() => send(ListExamples, {}), [], lastListed);

  return (
    <>
      <LoadFailure of={listed} />
      <div class="puzzle-cards">
        {views.map((view) => (
          <section key={view.kind} class="card stack" aria-label={view.words.name}>
            <div class="picture">
              <view.Emblem />
            </div>
            <h2>{view.words.name}</h2>
            <p class="muted">{view.words.summary}</p>
            <div class="row">
              {listed.value?.examples
                .filter(({ puzzle }) => puzzle.kind === view.kind)
                .map(({ id }, index) => {
                  const label = words.example(index + 1);
                  return <Button key={id} label={label} onClick={() => start(view.kind, label, { example: id })} />;
                })}
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
