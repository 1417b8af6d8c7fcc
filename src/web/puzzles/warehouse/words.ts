import { counted, formatCount as number, translated } from "../../language";

export const words = translated({
  en: {
    name: "Warehouse",
    problem: "Forklift and crane",
    summary:
      "The forklift takes the containers of one letter that it can reach from outside. The crane takes them all.",
    rules: [
      "One letter, such as A, sends the forklift. It takes every A with a side that touches the outside, or an empty place that is joined to the outside.",
      "Reach is judged when the request arrives. An A that the request itself uncovers stays until a later one.",
      "A doubled letter, such as BB, sends the crane. It takes every B, wherever it is.",
      "A hole that the crane leaves inside is sealed. It gives no access until a path of empty places joins it to the outside.",
      "The answer is the number of containers left after all the requests.",
    ],
    answer: (answer: number) =>
      `The script’s requests leave ${counted(answer, "container")}. Step through them to see what each one takes, and why.`,
    score: "Containers left",
    finished: "The warehouse is empty",
    machine: "Machine",
    machines: { forklift: "Forklift", crane: "Crane" },
    instructions: "Point at a letter to see what would go. Click, or tap twice, to take it.",
    board: (rows: number, columns: number) => `Warehouse, ${rows} by ${columns}`,
    reachable: "Within reach",
    blocked: "Blocked",
    sealed: "Sealed hole",
    taken: "Just taken",
    stayed: "Stayed",
    preview: (machine: string, letter: string, count: number) =>
      `${machine} ${letter} takes ${counted(count, "container")}`,
    plan: (count: number, optimal: boolean) =>
      `The forklift alone can empty it in ${counted(count, "request")}. ` +
      (optimal ? "No plan is shorter." : "A shorter plan may exist."),
  },
  ko: {
    name: "창고",
    problem: "지게차와 크레인",
    summary: "지게차는 바깥에서 접근할 수 있는 컨테이너만, 크레인은 같은 알파벳의 컨테이너를 모두 꺼냅니다.",
    rules: [
      "A처럼 알파벳이 하나면 지게차 요청입니다. 한 면이 창고 외부나 외부와 이어진 빈칸에 닿은 A를 모두 꺼냅니다.",
      "접근 가능 여부는 요청이 들어온 순간에 정합니다. 그 요청 때문에 새로 드러난 A는 다음 요청 때까지 남습니다.",
      "BB처럼 같은 알파벳이 둘이면 크레인 요청입니다. 어디에 있든 B를 모두 꺼냅니다.",
      "크레인이 안쪽에 남긴 빈칸은 막혀 있습니다. 빈칸을 따라 외부와 이어지기 전에는 그쪽으로 접근할 수 없습니다.",
      "정답은 모든 요청을 마친 뒤 남은 컨테이너의 수입니다.",
    ],
    answer: (answer) =>
      `스크립트의 요청을 마치면 컨테이너 ${number(answer)}개가 남습니다. 한 수씩 진행하며 그 이유를 확인해 보세요.`,
    score: "남은 컨테이너",
    finished: "창고를 모두 비웠습니다",
    machine: "장비",
    machines: { forklift: "지게차", crane: "크레인" },
    instructions: "알파벳을 가리키면 꺼낼 컨테이너가 표시됩니다. 클릭하거나 두 번 탭해 꺼내세요.",
    board: (rows, columns) => `${rows}행 ${columns}열 창고`,
    reachable: "접근 가능",
    blocked: "접근 불가",
    sealed: "막힌 빈칸",
    taken: "방금 꺼냄",
    stayed: "못 꺼냄",
    preview: (machine, letter, count) => `${machine} ${letter}: 컨테이너 ${number(count)}개 출고`,
    plan: (count, optimal) =>
      `지게차만으로 ${number(count)}번 만에 비울 수 있습니다. ` +
      (optimal ? "이보다 짧은 방법은 없습니다." : "더 짧은 방법이 있을 수도 있습니다."),
  },
});
