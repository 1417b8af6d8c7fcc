import { counted, formatNumber, translated } from "../../language";

export const words = translated({
  en: {
    name: "Claw",
    problem: "Crane doll game",
    rules: "Pick the top doll of a column and drop it in the basket. Two of a kind in a row pop, and both vanish.",
    score: "Dolls popped",
    finished: "The machine is empty",
    instructions: (columns: number) => `Click one of the ${counted(columns, "column")} to pick its top doll.`,
    board: "Claw machine",
    column: (column: number, doll: number | null) => `Column ${column}: ${doll === null ? "empty" : `doll ${doll}`}`,
    basket: "Basket",
    pop: "Pop!",
    popped: (doll: number) => `Pop! A pair of doll ${doll} vanished.`,
    dropped: (doll: number) => `Doll ${doll} went into the basket.`,
    missed: "That column was empty.",
    plan: (pops: number, optimal: boolean) =>
      `These columns pop ${counted(pops, "more doll")}. ${optimal ? "No plan pops more." : "A better plan may exist."}`,
    noPlan: (optimal: boolean): string => (optimal ? "No more dolls can pop." : "No way to pop more was found."),
  },
  ko: {
    name: "인형뽑기",
    problem: "크레인 인형뽑기 게임",
    rules: "맨 위의 인형을 집어 바구니에 담습니다. 같은 인형 두 개가 연달아 쌓이면 터지면서 사라집니다.",
    score: "터뜨린 인형",
    finished: "인형을 모두 뽑았습니다",
    instructions: (columns) => `${columns}개의 열 중 하나를 누르면 맨 위의 인형을 뽑습니다.`,
    board: "인형뽑기 기계",
    column: (column, doll) => `${column}열: ${doll === null ? "비어 있음" : `${doll}번 인형`}`,
    basket: "바구니",
    pop: "펑!",
    popped: (doll) => `펑! ${doll}번 인형 두 개가 사라졌습니다.`,
    dropped: (doll) => `${doll}번 인형을 바구니에 담았습니다.`,
    missed: "인형이 없는 열입니다.",
    plan: (pops, optimal) =>
      `이 순서로 뽑으면 인형 ${formatNumber(pops)}개를 더 터뜨립니다. ` +
      (optimal ? "이보다 많이 터뜨릴 수는 없습니다." : "더 나은 방법이 있을 수도 있습니다."),
    noPlan: (optimal) => (optimal ? "더 터뜨릴 수 있는 인형이 없습니다." : "더 터뜨릴 방법을 찾지 못했습니다."),
  },
});
