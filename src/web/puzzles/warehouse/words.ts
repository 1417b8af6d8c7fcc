import { counted, formatNumber, translated } from "../../language";

export const words = translated({
  en: {
    name: "Warehouse",
    problem: "Forklift and crane",
    rules: "The forklift takes the containers of one letter that it can reach from outside. The crane takes them all.",
    score: "Containers left",
    finished: "The warehouse is empty",
    machine: "Machine",
    machines: { forklift: "Forklift", crane: "Crane" },
    instructions: "Point at a letter to see what would go. Click, or tap twice, to take it.",
    board: (rows: number, columns: number) => `Warehouse, ${rows} by ${columns}`,
    reachable: "Within reach",
    blocked: "Blocked",
    outside: "Outside",
    sealed: "Sealed hole",
    preview: (machine: string, letter: string, count: number) =>
      `${machine} ${letter} takes ${counted(count, "container")}`,
    took: (count: number) => (count === 0 ? "Nothing was taken." : `Took ${counted(count, "container")}.`),
    plan: (count: number, optimal: boolean) =>
      `The forklift alone can empty it in ${counted(count, "request")}. ` +
      (optimal ? "No plan is shorter." : "A shorter plan may exist."),
  },
  ko: {
    name: "창고",
    problem: "지게차와 크레인",
    rules: "지게차는 바깥에서 접근할 수 있는 컨테이너만, 크레인은 같은 알파벳의 컨테이너를 모두 꺼냅니다.",
    score: "남은 컨테이너",
    finished: "창고를 모두 비웠습니다",
    machine: "장비",
    machines: { forklift: "지게차", crane: "크레인" },
    instructions: "알파벳을 가리키면 꺼낼 컨테이너가 표시됩니다. 클릭하거나 두 번 탭해 꺼내세요.",
    board: (rows, columns) => `${rows}행 ${columns}열 창고`,
    reachable: "접근 가능",
    blocked: "접근 불가",
    outside: "창고 외부",
    sealed: "막힌 빈칸",
    preview: (machine, letter, count) => `${machine} ${letter}: 컨테이너 ${formatNumber(count)}개 출고`,
    took: (count) => (count === 0 ? "꺼낸 컨테이너가 없습니다." : `컨테이너 ${formatNumber(count)}개를 꺼냈습니다.`),
    plan: (count, optimal) =>
      `지게차만으로 ${formatNumber(count)}번 만에 비울 수 있습니다. ` +
      (optimal ? "이보다 짧은 방법은 없습니다." : "더 짧은 방법이 있을 수도 있습니다."),
  },
});
