import { print } from "graphql";
import { graphql } from "../api/graphql";

interface Tab {
  readonly query: string;
  readonly variables?: string;
}

const Start = graphql(`
  mutation Start {
    createSession(puzzle: { example: "warehouse-1" }) {
      session {
        id
        puzzle {
          answer
        }
        state {
          score
          text
        }
      }
    }
  }
`);

const Step = graphql(`
  mutation Step($sessionId: ID!) {
    playScript(sessionId: $sessionId, count: 1) {
      event {
        version
        state {
          score
          text
        }
      }
    }
  }
`);

const Watch = graphql(`
  subscription Watch($sessionId: ID!) {
    sessionChanged(sessionId: $sessionId) {
      event {
        __typename
        version
        state {
          score
          text
        }
      }
    }
  }
`);

export function tabsForSession(sessionId: string): Tab[] {
  const variables = JSON.stringify({ sessionId }, null, 2);
  return [
    { query: `# Run this, then play in another window.\n${print(Watch)}`, variables },
    { query: `# Plays the next move of the script.\n${print(Step)}`, variables },
  ];
}

export const firstTabs: Tab[] = [
  { query: `# Run this, then copy the id into\n# the variables of the other tabs.\n${print(Start)}` },
  ...tabsForSession("the id that Start gave"),
];
