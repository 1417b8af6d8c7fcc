import { counted, formatCount, translated } from "../../language";

export const words = translated({
  en: {
    name: "Claw",
    problem: "Crane doll game",
    summary: "Pick the top doll of a column and drop it in the basket. Two of a kind in a row pop, and both vanish.",
    rules: [
      "A move names a column, counted from 1, and puts its topmost doll in the basket. An empty column gives nothing, and still uses up the move.",
      "When a doll lands on one of its own kind, both vanish. The doll that was under them is then on top, and can be matched in its turn.",
      "The answer is the number of dolls that vanished, not of pairs.",
    ],
    answer: (answer: number) =>
      `The script’s moves pop ${counted(answer, "doll")}. Step through them to see which pairs meet in the basket.`,
    score: "Dolls popped",
    finished: "The machine is empty",
    instructions: "Click a column to pick its top doll. Or Tab to the columns, and use ←, → and Enter.",
    tapInstructions: "Tap a column or its number twice to pick its top doll.",
    board: "Claw machine",
    column: (column: number, doll: number | null) => `Column ${column}: ${doll === null ? "empty" : `doll ${doll}`}`,
    basket: "Basket",
    pop: "Pop!",
    plan: (pops: number, optimal: boolean) =>
      `These columns pop ${counted(pops, "more doll")}. ${optimal ? "No plan pops more." : "A better plan may exist."}`,
    noPlan: (optimal: boolean): string => (optimal ? "No more dolls can pop." : "No way to pop more was found."),
  },
  ko: {
    name: "인형뽑기",
    problem: "크레인 인형뽑기 게임",
    summary: "맨 위의 인형을 집어 바구니에 담습니다. 같은 인형 두 개가 연달아 쌓이면 터지면서 사라집니다.",
    rules: [
      "한 수는 1부터 세는 열 번호입니다. 그 열의 맨 위 인형을 바구니에 담으며, 빈 열을 고르면 아무것도 담지 않고 한 수만 씁니다.",
      "같은 인형 위에 놓이면 둘 다 사라집니다. 그 아래에 있던 인형이 다시 맨 위가 되어 다음 인형과 짝을 이룰 수 있습니다.",
      "정답은 사라진 쌍의 수가 아니라 사라진 인형의 수입니다.",
    ],
    answer: (answer) =>
      `스크립트대로 뽑으면 인형 ${formatCount(answer)}개가 사라집니다. 한 수씩 진행하며 어떤 인형이 만나는지 확인해 보세요.`,
    score: "터뜨린 인형",
    finished: "인형을 모두 뽑았습니다",
    instructions: "열을 누르면 맨 위의 인형을 뽑습니다. Tab으로 이동해 ←, →, Enter를 써도 됩니다.",
    tapInstructions: "열이나 위의 번호를 두 번 탭하면 맨 위의 인형을 뽑습니다.",
    board: "인형뽑기 기계",
    column: (column, doll) => `${column}열: ${doll === null ? "비어 있음" : `${doll}번 인형`}`,
    basket: "바구니",
    pop: "펑!",
    plan: (pops, optimal) =>
      `이 순서로 뽑으면 인형 ${formatCount(pops)}개를 더 터뜨립니다. ` +
      (optimal ? "이보다 많이 터뜨릴 수는 없습니다." : "더 나은 방법이 있을 수도 있습니다."),
    noPlan: (optimal) => (optimal ? "더 터뜨릴 수 있는 인형이 없습니다." : "더 터뜨릴 방법을 찾지 못했습니다."),
  },
});
